"""A game's computer seats. Each thinks in another process, and its orders are held here."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.driver import bot_for, choices, wanted
from battledeck.core.errors import Refused
from battledeck.core.game import Turn
from battledeck.core.nesting import all_at_once
from battledeck.core.players import simpler
from battledeck.core.ruleset import DEFAULT_LEVEL, Record, Status
from battledeck.files.games import Match
from battledeck_qt.shell.interlude import Interlude, Plan
from battledeck_qt.shell.jobs import Errand
from battledeck_qt.shell.seats import introduce

FEW = 4
"""So many seats have a job each. A crowd shares two, since each job takes a copy of the setup."""


def people_to_act(game: Match, status: Status) -> list[int]:
    return wanted(status, game.seating.players)


class Opponents(QObject):
    decided = Signal()
    faltered = Signal(str)
    """Says that a simpler level has taken a move."""

    def __init__(self, game: Match) -> None:
        super().__init__()
        self._game = game
        self._errands: dict[int, Errand] = {}
        """By the first seat of each job."""
        self._interlude = Interlude(self)
        self._interlude.decided.connect(self.decided)
        self._orders: dict[int, Sequence[Any]] = {}
        self._asked: tuple[Any, Any] = None, None
        """The state and the seating that the errands and the orders are for."""

    @property
    def _current(self) -> bool:
        return self._asked[0] is self._game.state and self._asked[1] == self._game.seating

    @property
    def undecided(self) -> list[int]:
        """The computer seats that the game is waiting for, and that have no orders yet."""
        status, orders = self._game.status, self._orders if self._current else {}
        people = people_to_act(self._game, status)
        return [seat for seat in status.to_act if seat not in people and seat not in orders]

    @property
    def turns(self) -> list[Turn]:
        return list(self._orders.items()) if self._current else []

    @property
    def resolving(self) -> bool:
        return self._interlude.busy

    def plan(self, turns: list[Turn], name: str) -> Plan | None:
        """For the next step. It is None while the computer works out any that go with it."""
        if all_at_once((game := self._game).ruleset, game.state):
            return self._interlude.plan(game, turns, name)
        return Plan(game.work_out(turns, name), [])

    def introduce(self, name: str) -> tuple[str, str]:
        return introduce(self._game.ruleset, name)

    def attend(self, game: Match) -> None:
        """Turns to another part of a game that holds battles."""
        self.stop()
        self._game = game

    def follow(self) -> None:
        """Drops any thought about another position, and starts on this one."""
        if self._current:
            return
        self.stop()
        game = self._game
        # With more people still to act, each one's commit would change the view again.
        if len(people_to_act(game, game.status)) < 2:
            self._asked = game.state, game.seating
            seats = self.undecided
            jobs = len(seats) if len(seats) <= FEW else 2
            for first in range(jobs):
                self._ask(seats[first::jobs])

    def stop(self) -> None:
        for errand in self._errands.values():
            errand.cancel()
        self._interlude.stop()
        self._orders, self._asked = {}, (None, None)

    def _ask(self, seats: list[int]) -> None:
        if seats[0] not in self._errands:
            self._errands[seats[0]] = Errand(self)
            self._errands[seats[0]].arrived.connect(self._take)
        game, own, stand_ins = self._game, [], []
        ruleset, seed = game.ruleset, game.seating.seed
        for seat in seats:
            view = game.view(seat)
            name = DEFAULT_LEVEL if view.status.delegated else game.seating.players[seat]
            lesser = simpler(name, ruleset.bots, ruleset.temperaments)
            own.append((seat, bot_for(ruleset, name, seed, seat), view))
            stand_ins.append((seat, bot_for(ruleset, lesser, seed, seat), view))
        vet = partial(self._vet, game.state)
        self._errands[seats[0]].start(partial(choices, own), partial(choices, stand_ins), vet)

    def _vet(self, state: Any, turns: list[Turn]) -> None:
        ruleset = self._game.ruleset
        for seat, commands in turns:
            if not commands:
                raise Refused("The computer gave no orders.")
            record, (*earlier, last) = Record(state, ruleset.apply), commands
            for command in earlier:
                ruleset.check(record.state, seat, command)
                ruleset.execute(record, seat, command)
            ruleset.check(record.state, seat, last)

    def _take(self, turns: list[Turn], stood_in: bool) -> None:
        self._orders.update(turns)
        if stood_in:
            names = self.naming([seat for seat, _ in turns])
            self.faltered.emit(f"The computer was cut short, so a simpler level moves for {names}.")
        self.decided.emit()

    def naming(self, seats: Sequence[int]) -> str:
        names = [self._game.status.seats[seat] for seat in seats]
        return " and ".join(names) if len(names) < FEW else f"{len(names)} rivals"
