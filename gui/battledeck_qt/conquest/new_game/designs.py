"""Lets a realm bring designs from the library, each at its price in tokens."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QPushButton, QWidget

from battledeck.conquest.founding import Tender, tenders, with_designs
from battledeck.conquest.scenario_file import MOST_DESIGNS
from battledeck.conquest.state import Setup
from battledeck.core.words import count
from battledeck.files.library import Library, built_in_library
from battledeck.fleet.design import SHIP, Design
from battledeck_qt.conquest.pieces.tokens import paint_coin
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.rows import PaintedRows
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.lettering import paint_tick, start_of
from battledeck_qt.shell.mode import Maker

_ABOUT = (
    "The realm can build these beside its own hulls. Each is priced by its points. "
    "Draw new ones in the Shipyard."
)


class DesignsDialog(QDialog):
    """The player's own designs come first. A click or the space bar takes one, or puts it back."""

    def __init__(
        self, parent: QWidget, side: str, offered: Mapping[str, Tender], chosen: Collection[str]
    ) -> None:
        super().__init__(parent)
        built_in = built_in_library().every(SHIP)
        self._own = {id for id, each in offered.items() if built_in.get(id) != each.design}
        self._ids = sorted(offered, key=lambda id: (id not in self._own, offered[id].points))
        self._offered, self._tally = offered, label(look="muted")
        self._done = button("Done", self.accept, look="primary")
        self._done.setDefault(True)
        self._list = QListWidget()
        self._list.setAccessibleName("Designs")
        self._list.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self._list.setItemDelegate(PaintedRows(self._list, self._paint_row, theme.scaled(42)))
        for id in self._ids:
            design, points, cost, *_ = offered[id]
            words = (
                f"{design.name}, {points} points, {count(cost, 'token')}, {_figures(offered[id])}"
            )
            item = QListWidgetItem(words, self._list)
            item.setToolTip(widgets.tip(design.text))
            item.setSelected(id in chosen)
        self._list.itemSelectionChanged.connect(self._count)
        foot = row(self._tally, None, button("Cancel", self.reject), self._done)
        head = label(f"Designs for {side}", "heading", wrap=True), label(_ABOUT, "muted", wrap=True)
        self.setLayout(column(*head, self._list, foot, margin=16))
        self.setWindowTitle("Bring designs")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(theme.scaled(560), 600)
        self._list.setFocus()
        self._count()

    @property
    def chosen(self) -> list[str]:
        return [id for place, id in enumerate(self._ids) if self._list.item(place).isSelected()]

    def _count(self) -> None:
        fits = (number := len(self.chosen)) <= MOST_DESIGNS
        self._tally.setText(f"{number} chosen, of at most {MOST_DESIGNS}")
        widgets.set_look(self._tally, "muted" if fits else "warning")
        self._done.setEnabled(fits)

    def _paint_row(self, painter: QPainter, rect: QRectF, place: int) -> None:
        id, high, middle = self._ids[place], rect.height(), rect.center().y()
        (design, points, cost, *_), text = self._offered[id], theme.colour("text")
        if place == self._list.currentRow() and self._list.hasFocus():
            paint.box(painter, rect.adjusted(0.5, 0, -0.5, 0), None, text, 5)
        paint_tick(painter, start_of(rect, 17), 16, ticked=self._list.item(place).isSelected())
        picture = QRectF(rect.left() + 33, rect.top() + 2, high - 4, high - 4)
        art.draw(painter, f"ships/{design.outline}", picture, theme.colour(design.colour))
        paint_coin(painter, QPointF(rect.right() - 22, middle), 12, str(cost))
        line = QRectF(picture.right() + 8, rect.top(), rect.right() - picture.right() - 52, high)
        paint.text(painter, line, f"{points} points", theme.font(), text, paint.RIGHT)
        line.adjust(0, 2, -theme.scaled(80), -high / 2)
        paint.text(painter, line, design.name, theme.font(bold=True), text)
        notes = [f"{design.colour.title()} {design.ship_class}", _figures(self._offered[id])]
        notes += ["needs the technology"] * (design.ship_class == "deathmoon")
        notes += ["your own"] * (id in self._own)
        line.translate(0, high / 2 - 3)
        paint.text(painter, line, " · ".join(notes), theme.font("small"), theme.colour("muted"))


def _figures(tender: Tender) -> str:
    return f"{count(tender.speed, 'step')}, strength {tender.strength}"


class Outfitter(Maker):
    """Adds to a setup the designs that each realm brings."""

    def __init__(self, library: Library, bare: Callable[[], Setup]) -> None:
        """`bare` gives the setup without them."""
        super().__init__()
        self._designs, self._bare = dict(library.every(SHIP)), bare
        self._brought: dict[int, dict[str, Design]] = {}

    def setup(self) -> Setup:
        setup = self._bare()
        for seat in range(len(setup.sides)):
            setup = with_designs(setup, seat, self._brought.get(seat, {}))
        return setup

    def control_for(self, seat: int) -> QPushButton:
        bring = button("Bring designs…", partial(self._ask, seat), "shipyard", "slim")
        bring.setAccessibleName(f"Bring designs for seat {seat + 1}")
        bring.setToolTip("Add ships from your library to those that this realm can build.")
        return bring

    def _ask(self, seat: int) -> None:
        setup = self._bare()
        offered = tenders(setup, seat, self._designs)
        dialog = DesignsDialog(self, setup.sides[seat], offered, self._brought.get(seat, {}))
        dialog.accepted.connect(lambda: self._bring(seat, dialog.chosen))
        dialog.open()

    def _bring(self, seat: int, ids: Collection[str]) -> None:
        self._brought[seat] = {id: self._designs[id] for id in ids}
        self.changed.emit()


def outfitter(setup: Setup) -> Maker:
    """For a scenario."""
    return Outfitter(Library(), lambda: setup)
