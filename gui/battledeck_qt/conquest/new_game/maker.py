"""The controls of a new conquest: its galaxy, its turn limit and its realms."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from battledeck.board import Shape
from battledeck.conquest.catalogue import MOST_SEATS, Catalogue, catalogue_of
from battledeck.conquest.founding import TURN_LIMIT, with_names
from battledeck.conquest.state import Setup
from battledeck.core.dice import fresh_seed
from battledeck.core.errors import BattledeckError
from battledeck.core.ruleset import HUMAN
from battledeck.files.library import Library
from battledeck.fleet.design import COLOURS, Colour
from battledeck.rulesets import RULESETS
from battledeck_qt.conquest.new_game.charts import Charts
from battledeck_qt.conquest.new_game.designs import Outfitter
from battledeck_qt.conquest.new_game.showcase import showcase
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.widgets import button, chooser, column, row
from battledeck_qt.shell.briefing import preview
from battledeck_qt.shell.makers import shape_buttons
from battledeck_qt.shell.seats import SeatChoice, usual_opponent

_LIMITS = (15, 20, 30, TURN_LIMIT, 60, None)
_RULESET = RULESETS["conquest"]


class _SeatRow(QWidget):
    def __init__(
        self,
        catalogue: Catalogue,
        seat: int,
        recoloured: Callable[[Colour], object],
        changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self._catalogue, self._seat, title = catalogue, seat, f"seat {seat + 1}"
        self.name = QLineEdit(maxLength=24)
        self.name.setAccessibleName(f"Name of {title}")
        self.name.setToolTip("The realm's name. Type another if you like.")
        self.name.textEdited.connect(lambda: changed())
        styles = [f"{each.title()}: {catalogue.colours[each].style}" for each in COLOURS]
        self._colours = chooser(f"Colour of {title}", styles, 0, lambda n: recoloured(COLOURS[n]))
        self._colours.setToolTip("Each has its own cards and hulls. One that is taken is swapped.")
        for index, colour in enumerate(COLOURS):
            motto = widgets.tip(catalogue.colours[colour].text)
            self._colours.setItemData(index, motto, Qt.ItemDataRole.ToolTipRole)
        player = usual_opponent(_RULESET) if seat else HUMAN
        self.choice = SeatChoice(_RULESET, title, player, lambda _: changed())
        first = row(widgets.Drawing(self._paint_mark, (16, 16)), self.name, self._colours, gap=5)
        first.addWidget(self.choice)
        self.setLayout(column(first, row(21, self.choice.opponent, gap=0), gap=4))
        self.wear(COLOURS[seat])

    def wear(self, colour: Colour) -> None:
        self.colour = colour
        self._colours.setCurrentIndex(COLOURS.index(colour))
        self.name.setPlaceholderText(self._catalogue.colours[colour].name)
        self.update()

    def _paint_mark(self, painter: QPainter, rect: QRectF) -> None:
        paint.side_mark(painter, rect.center(), 6, self._seat, theme.colour(f"realm-{self.colour}"))


class NewConquest(Outfitter):
    def __init__(self, library: Library) -> None:
        super().__init__(library, self._generated)
        catalogue = catalogue_of(library)
        self._charts = Charts(self, library)
        self._charts.arrived.connect(self.changed)
        self._seed, self._shown = fresh_seed(), 0
        self._shape: Shape = "hex"
        self._rows = [
            _SeatRow(catalogue, seat, partial(self._recolour, seat), self.changed.emit)
            for seat in range(MOST_SEATS)
        ]
        self._tabs = [
            button("", partial(self._show, seat), look="slim") for seat in range(MOST_SEATS)
        ]
        for seat, tab in enumerate(self._tabs):
            tab.setAccessibleName(f"Cards and hulls of seat {seat + 1}")
            tab.setToolTip("Show this realm's cards and hulls.")
        widgets.one_of(self, self._tabs)
        self._brings = [self.control_for(seat) for seat in range(MOST_SEATS)]
        self._case = QWidget()
        self._holder = column(self._case)
        self.setLayout(row(*self._terms(), gap=6))
        seats = column(*self._rows, margin=8, gap=6)
        head = row(*self._tabs, None, *self._brings, gap=2)
        colours = column(head, self._holder, margin=8, gap=4)
        self.panel = widgets.frame(column(*(widgets.frame(p, "box") for p in (seats, colours))))
        self.changed.connect(self._refresh)
        self._refresh()

    def _terms(self) -> list[widgets.Part]:
        counts = [f"{seats} realms" for seats in range(2, MOST_SEATS + 1)]
        self._count = chooser("Realms", counts, 0, lambda _: self.changed.emit())
        self._count.setToolTip("Every realm has the same start, and the same way to go.")
        limits = [f"{turns} turns" if turns else "No limit" for turns in _LIMITS]
        usual = _LIMITS.index(TURN_LIMIT)
        self._limit = chooser("Turn limit", limits, usual, lambda _: self.changed.emit())
        self._limit.setToolTip("If nobody has won by then, the realm worth the most does.")
        another = button("New map", self._reroll, "dice")
        another.setToolTip("Another galaxy of this shape.")
        return [self._count, self._limit, 8, *shape_buttons(self, self._reshape), 8, another]

    @property
    def _seats(self) -> list[_SeatRow]:
        return self._rows[: 2 + self._count.currentIndex()]

    def players(self) -> tuple[str, ...]:
        return tuple(line.choice.player for line in self._seats)

    def _generated(self) -> Setup:
        colours = tuple(line.colour for line in self._seats)
        setup = self._charts.setup_for((self._shape, colours, self._seed))
        named = with_names(setup, [line.name.text() for line in self._seats])
        return replace(named, turn_limit=_LIMITS[self._limit.currentIndex()])

    def _reshape(self, shape: Shape) -> None:
        self._shape = shape
        self.changed.emit()

    def _reroll(self) -> None:
        self._seed = fresh_seed()
        self.changed.emit()

    def _recolour(self, seat: int, colour: Colour) -> None:
        former = next(line for line in self._rows if line.colour == colour)
        former.wear(self._rows[seat].colour)
        self._rows[seat].wear(colour)
        self._shown = seat
        self.changed.emit()

    def _show(self, seat: int) -> None:
        self._shown = seat
        self._refresh()

    def _refresh(self) -> None:
        seats = len(self._seats)
        self._shown = self._shown if self._shown < seats else 0
        for seat, (line, tab) in enumerate(zip(self._rows, self._tabs, strict=True)):
            line.setHidden(seat >= seats)
            tab.setHidden(seat >= seats)
            tab.setText(line.colour.title())
            self._brings[seat].setHidden(seat != self._shown)
        self._tabs[self._shown].setChecked(True)
        self._brings[self._shown].setEnabled(self._show_cards())

    def _show_cards(self) -> bool:
        """False while there is no galaxy. The page says why."""
        try:
            case = showcase(preview(_RULESET, self.setup()), self._shown)
        except BattledeckError:
            return False
        self._holder.replaceWidget(self._case, case)
        self._case.hide()
        self._case.deleteLater()
        self._case = case
        return True
