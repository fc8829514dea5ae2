"""A game's computer seats. Each thinks in another process, and its orders are held here."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.driver import seat_bots
from battledeck.core.errors import Refused
from battledeck.core.game import Turn
from battledeck.core.players import simpler
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN, Record, Status
from battledeck.files.games import Match
from battledeck_qt.shell.jobs import Errand
from battledeck_qt.shell.seats import introduce


def people_to_act(game: Match, status: Status) -> list[int]:
    """The seats at which a game is waiting for a person."""
    players = game.seating.players
    return [] if status.delegated else [seat for seat in status.to_act if players[seat] == HUMAN]


class Opponents(QObject):
    decided = Signal()
    faltered = Signal(str)
    """Says that a simpler level has taken a move."""

    def __init__(self, game: Match) -> None:
        super().__init__()
        self._game = game
        self._errands: dict[int, Errand] = {}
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
            for seat in self.undecided:
                self._ask(seat)

    def stop(self) -> None:
        for errand in self._errands.values():
            errand.cancel()
        self._orders, self._asked = {}, (None, None)

    def _ask(self, seat: int) -> None:
        if seat not in self._errands:
            self._errands[seat] = Errand(self)
            self._errands[seat].arrived.connect(partial(self._take, seat))
        game, view = self._game, self._game.view(seat)
        player = DEFAULT_LEVEL if view.status.delegated else game.seating.players[seat]
        own, stand_in = (
            partial(seat_bots(game, [name], game.seating.seed)[seat].choose, view)
            for name in (player, simpler(player, game.ruleset.bots, game.ruleset.temperaments))
        )
        self._errands[seat].start(own, stand_in, partial(self._vet, game.state, seat))

    def _vet(self, state: Any, seat: int, commands: Sequence[Any]) -> None:
        if not commands:
            raise Refused("The computer gave no orders.")
        ruleset, (*earlier, last) = self._game.ruleset, commands
        record = Record(state, ruleset.apply)
        for command in earlier:
            ruleset.check(record.state, seat, command)
            ruleset.execute(record, seat, command)
        ruleset.check(record.state, seat, last)

    def _take(self, seat: int, commands: Sequence[Any], stood_in: bool) -> None:
        self._orders[seat] = commands
        if stood_in:
            name = self._game.status.seats[seat]
            self.faltered.emit(f"The computer was cut short, so a simpler level moves for {name}.")
        self.decided.emit()
