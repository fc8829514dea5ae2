"""The controls of a game whose seats muster their own fleets: players, teams and budgets."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from battledeck.board import Shape
from battledeck.core.dice import Dice, fresh_seed
from battledeck.core.ruleset import HUMAN, Ruleset
from battledeck.files.library import Library
from battledeck.fleet.contest import Muster
from battledeck.fleet.design import SHIP
from battledeck.fleet.gathering import Entrant, gathering, muster_of
from battledeck.fleet.tuning import catalogue_of
from battledeck.rulesets import RULESETS
from battledeck_qt.fleet.maker import Budget, Styles
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, chooser, column, label, row
from battledeck_qt.shell.makers import shape_buttons
from battledeck_qt.shell.mode import Maker
from battledeck_qt.shell.seats import SeatChoice, usual_opponent

_HANDICAPS = (-40, -30, -20, -10, 0, 10, 20, 30, 50)
_NAMES = ("Dawn Fleet", "Dusk Fleet", "Noon Fleet", "Night Fleet")


class _SeatRow(QWidget):
    def __init__(
        self,
        ruleset: Ruleset,
        seat: int,
        changed: Callable[[], object],
        *,
        human: bool,
        teams: bool,
    ) -> None:
        super().__init__()
        self._name = QLineEdit(_NAMES[seat], maxLength=24)
        self._name.setAccessibleName(f"Name of seat {seat + 1}")
        self._name.textEdited.connect(lambda: changed())
        self._team = chooser(
            f"Team of seat {seat + 1}", [f"Team {t}" for t in "ABCD"], seat, lambda _: changed()
        )
        shares = [f"{share:+}%" if share else "Even" for share in _HANDICAPS]
        self._handicap = chooser(
            f"Handicap of seat {seat + 1}", shares, _HANDICAPS.index(0), lambda _: changed()
        )
        self._handicap.setToolTip("A handicap: this seat gets so many more points, or fewer.")
        player = HUMAN if human else usual_opponent(ruleset)
        self.choice = SeatChoice(ruleset, f"seat {seat + 1}", player, lambda _: changed())
        terms = self._name, self.choice, self._team, self._handicap
        opponent = row(21, self.choice.opponent, gap=0)
        self.setLayout(column(row(widgets.side_mark(seat), *terms, gap=5), opponent, gap=4))
        self._team.setVisible(teams)

    @property
    def entrant(self) -> Entrant:
        return Entrant(
            self._name.text(), self._team.currentIndex(), _HANDICAPS[self._handicap.currentIndex()]
        )


class Gatherer(Maker):
    """A subclass adds its own controls to `terms` and `options`, and makes the setup."""

    def __init__(self, library: Library, ruleset: Ruleset, *, most_seats: int, humans: int) -> None:
        super().__init__()
        self.designs, self.catalogue = dict(library.every(SHIP)), catalogue_of(library)
        self._budget = Budget(list(self.designs.values()), self.catalogue, self.changed.emit)
        self.terms = row(self._budget)
        self.setLayout(self.terms)
        self._rows = [
            _SeatRow(ruleset, seat, self.changed.emit, human=seat < humans, teams=most_seats > 2)
            for seat in range(most_seats)
        ]
        heading = row(label("SEATS", "caption"), None)
        if most_seats > 2:
            counts = [f"{seats} seats" for seats in range(2, most_seats + 1)]
            heading.addWidget(chooser("Seats", counts, 0, lambda index: self._seat(2 + index)))
        self.options = column(heading, *self._rows, margin=10, gap=6)
        self.panel = widgets.frame(self.options, "box")
        self._seat(2)

    def _seat(self, seats: int) -> None:
        self._seats = self._rows[:seats]
        for line in self._rows:
            line.setVisible(line in self._seats)
        self.changed.emit()

    @property
    def choices(self) -> list[SeatChoice]:
        return [line.choice for line in self._seats]

    def players(self) -> tuple[str, ...]:
        return tuple(choice.player for choice in self.choices)

    @property
    def entrants(self) -> list[Entrant]:
        return [line.entrant for line in self._seats]

    @property
    def muster(self) -> Muster:
        return muster_of(self.entrants, self.designs, self.catalogue, self._budget.points)


class MusteredBattle(Gatherer):
    def __init__(self, library: Library, *, humans: int) -> None:
        super().__init__(library, RULESETS["fleet"], most_seats=4, humans=humans)
        self._seed, self._styles = fresh_seed(), Styles(self.changed.emit)
        self._shape: Shape = "hex"
        self._ordnance = button("Ordnance", self.changed.emit, "missile")
        self._ordnance.setCheckable(True)
        self._ordnance.setToolTip("Missiles and fighters cross the board as counters.")
        shapes = shape_buttons(self, partial(self._set, "_shape"))
        reroll = button("Other map", lambda: self._set("_seed", fresh_seed()), "dice")
        self.options.addWidget(label("MAP", "caption"))
        self.options.addLayout(row(*shapes, self._styles, reroll, None, gap=6))
        self.terms.addWidget(self._ordnance)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.changed.emit()

    def setup(self) -> Any:
        dice, ordnance = Dice(self._seed, "terrain"), self._ordnance.isChecked()
        title = "Hotseat battle" if self.players().count(HUMAN) > 1 else "Pitched battle"
        return gathering(
            self.entrants,
            self.muster,
            self.catalogue,
            self._shape,
            dice,
            ordnance=ordnance,
            style=self._styles.chosen,
            title=title,
        )
