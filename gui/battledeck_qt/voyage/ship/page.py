"""Fitting modules."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from battledeck_qt.look.widgets import column, frame, label, row, scrolling
from battledeck_qt.sheets.touchable import Snug
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.parts import part_title
from battledeck_qt.voyage.ship.bench import Bench
from battledeck_qt.voyage.ship.bunkers import Bunkers
from battledeck_qt.voyage.ship.hull import Hull
from battledeck_qt.voyage.ship.rack import Rack

_HULL = 240
"""The most height that the picture and figures take."""
_SHARES = (318, 546)
"""Of the page's width."""


class ShipPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.hull, self.rack, self.bunkers = Hull(helm), Rack(helm), Bunkers(helm)
        self.bench = Bench(self.rack)
        self.rack.picked.connect(self.bench.refresh)
        left = column(Snug(self.hull, _HULL), scrolling(self.bunkers), gap=0)
        left.setStretch(1, 1)
        columns = row(left, column(scrolling(self.rack), self.bench, gap=2), gap=0)
        for place, share in enumerate(_SHARES):
            columns.setStretch(place, share)
        self._sheet, self._nobody = frame(columns), label("This seat has no ship.", "muted")
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._sheet, self._nobody, margin=4))
        self.setAccessibleName("Ship")
        self.setProperty("topic", "Fitting modules")

    def refresh(self) -> None:
        aboard = self._helm.captain is not None
        self._sheet.setVisible(aboard)
        self._nobody.setVisible(not aboard)
        for part in (self.hull, self.rack, self.bunkers, self.bench) if aboard else ():
            part.refresh()

    def attend(self, subject: object) -> None:
        if isinstance(subject, int) and self._helm.captain:
            self.rack.choose(subject)
            if part := self.rack.part:
                self.rack.scroll_to(part_title(self._helm.view.setup, part))
