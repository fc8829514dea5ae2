"""A ship's own card, as its realm's cards have refitted it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from battledeck.conquest.hulls import design_of
from battledeck.conquest.state import ConquestView, System, Vessel
from battledeck.conquest.wares import refits
from battledeck.fleet.design import Design
from battledeck.fleet.legends import terms_under
from battledeck_qt.look import paint, widgets
from battledeck_qt.look.explained import Explained
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.poker import frame
from battledeck_qt.poker.ship import paint_ship


class _ShipCard(Explained):
    def __init__(self, view: ConquestView, design: Design) -> None:
        super().__init__()
        self._terms, self._design = terms_under(view.setup.catalogue.fleet), design
        self.setAccessibleName(f"The card of {design.name}")
        self.setFixedSize(360, 504)

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter, frame.placed(painter, QRectF(self.rect())) as page:
            paint_ship(page, self._terms, self._design, b"")
        self.notes = page.notes


def inspect_vessel(owner: QWidget, view: ConquestView, vessel: Vessel) -> None:
    inspect(owner, view, vessel.seat, vessel.hull, view.galaxy.system_at(vessel.cell))


def inspect(
    owner: QWidget, view: ConquestView, seat: int, hull: str, at: System | None = None
) -> None:
    """`at` is the system that it would fight at, since some cards help only there."""
    design, dialog = design_of(view, seat, hull, at), QDialog(owner)
    names = ", ".join(card.name for card in refits(view, seat, hull, at))
    words = label(
        f"Refitted by {names}." if names else "No card has refitted it.", "muted", wrap=True
    )
    close = row(words, widgets.button("Close", dialog.accept))
    close.setStretch(0, 1)
    dialog.setWindowTitle(f"{design.name}, of {view.setup.sides[seat]}")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(column(_ShipCard(view, design), close, margin=12))
    dialog.open()
