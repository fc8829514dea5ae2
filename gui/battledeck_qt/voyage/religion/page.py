"""The Religion page."""

from PySide6.QtWidgets import QWidget

from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.religion.records import Creed
from battledeck_qt.look.widgets import column, row, scrolling, shared_out
from battledeck_qt.sheets.touchable import Snug
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.religion.almanac import AlmanacSheet
from battledeck_qt.voyage.religion.gauges import Gauges
from battledeck_qt.voyage.religion.prophets import Prophets
from battledeck_qt.voyage.religion.temples import Temples

_ALMANAC = 270
"""The most height that it takes."""
_SHARES = (310, 305, 205)
"""Of the page's width."""


class ReligionPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self._wanted: Creed | None = None
        self.almanac, self.gauges = AlmanacSheet(helm), Gauges(helm, self._choose)
        self.temples, self.prophets = Temples(helm), Prophets(helm)
        below = row(*map(scrolling, (self.gauges, self.temples, self.prophets)), gap=0)
        whole = column(Snug(self.almanac, _ALMANAC), shared_out(below, *_SHARES), margin=2, gap=0)
        self.setLayout(shared_out(whole, 0, 1))
        self.setAccessibleName("Religion")
        self.setProperty("topic", "Luck")

    def refresh(self) -> None:
        creed = mana.favoured(self._helm.view, self._wanted)
        for sheet in (self.almanac, self.gauges, self.temples):
            sheet.show_creed(creed)
        self.prophets.refresh()

    def attend(self, subject: object) -> None:
        """To a temple, by its pod's id."""
        self.temples.choose(subject)

    def _choose(self, creed: Creed) -> None:
        if mana.users(self._helm.view, creed):
            self._wanted = creed
            self.refresh()
        else:
            self._helm.refused.emit(f"None of your officers uses {creed.title()} mana.")
