"""A nested battle, seen as a game of its own, so that whatever serves a game serves it."""

from collections.abc import Sequence
from typing import Any

from battledeck.core.game import Moment, Step, Turn
from battledeck.core.history import History
from battledeck.core.nesting import Battle, Closed, Host, Leave, Nested, battle_in
from battledeck.core.players import Player
from battledeck.core.ruleset import Outcome
from battledeck.files.games import Location, Match
from battledeck.files.saves import Seating


class Bout(Match):
    """It keeps nothing of its own: steps, drafts and players are all the whole game's.

    Its seats and steps are numbered as the battle numbers them. Undo and redo stop at its edges.
    """

    def __init__(self, whole: Match, step: int) -> None:
        """The battle that was on after a step. One that the game has left can only be read."""
        assert isinstance(whole.ruleset, Host)
        self.whole, self.first = whole, _first_step(whole, step)
        battle = whole.state_at(step).battle
        self.seats: tuple[int, ...] = battle.seats
        self.ruleset, _ = whole.ruleset.inside(battle)
        self.rejudged = whole.ruleset.guests[self.ruleset.name].rejudged
        self.history = _Stretch(whole, self.first)
        self._nest = type(battle.state)
        self._listeners = {}

    @property
    def seating(self) -> Seating:
        players, seed = self.whole.seating.players, self.whole.seating.seed
        ours = (Player(*players[seat].split(":")) for seat in self.seats)
        return Seating(tuple(str(each.within(self.ruleset.temperaments)) for each in ours), seed)

    @seating.setter
    def seating(self, seating: Seating) -> None:
        players = dict(enumerate(self.whole.seating.players))
        players.update(zip(self.seats, seating.players, strict=True))
        self.whole.seating = Seating(tuple(players.values()), seating.seed)

    def state_at(self, step: int) -> Any:
        return self.whole.state_at(self.first + step).battle.state.inner

    def work_out(self, turns: Sequence[Turn], name: str = "") -> Step:
        return self.whole.work_out([(self.seats[seat], each) for seat, each in turns], name)

    def take(self, worked_out: Step) -> None:
        self.whole.take(worked_out)

    def seat_of(self, seat: int) -> int:
        """For one of the whole game's."""
        battle: Battle[Any] = self.whole.state_at(self.first).battle
        return battle.seat_of(seat)

    @property
    def verdict(self) -> Outcome | None:
        """As the whole game will count it, once the battle is over."""
        assert isinstance(self.whole.ruleset, Host)
        return self.whole.ruleset.verdict(self.whole.state_at(self.first + self.history.cursor))

    def leave(self) -> None:
        """Goes on with the whole game, once the battle is over."""
        self.whole.submit(self.seats[0], Leave())

    def draft(self, seat: int) -> Any | None:
        nested = self.whole.draft(self.seats[seat]) if seat >= 0 else None
        return nested.inner if nested else None

    def keep_draft(self, seat: int, command: Any) -> None:
        if seat >= 0:
            nested = None if command is None else self._nest(command)
            self.whole.keep_draft(self.seats[seat], nested)

    def save(self, path: Location) -> None:
        self.whole.save(path)


class _Stretch(History[Moment]):
    """The steps of a history from the one that opens a battle to the last that is fought in it."""

    def __init__(self, whole: Match, first: int) -> None:
        self._game, self._whole, self._first = whole, whole.history, first
        closed = self._closing(first)
        self._last = closed - 1 if closed <= whole.history.cursor else None
        """If the game has gone on beyond it."""

    def _closing(self, after: int) -> int:
        steps = range(after + 1, len(self._whole))
        return next((n for n in steps if Closed() in self._whole[n].events), len(self._whole))

    @property
    def cursor(self) -> int:
        return (self._last or self._whole.cursor) - self._first

    @cursor.setter
    def cursor(self, step: int) -> None:
        self._whole.cursor = self._first + step

    def __len__(self) -> int:
        return self._closing(self._first + self.cursor) - self._first

    def __getitem__(self, index: int) -> Moment:
        events = self._whole[self._first + index].events if index else ()
        state = self._game.state_at(self._first + index).battle.state.inner
        return Moment(tuple(event.inner for event in events if isinstance(event, Nested)), state)

    def name(self, index: int) -> str:
        return self._whole.name(self._first + index)

    def forget_redo(self) -> None:
        self._whole.forget_redo()


def battle_at(game: Match, step: int) -> Battle[Any] | None:
    return battle_in(game.ruleset, game.state_at(step))


def _first_step(game: Match, step: int) -> int:
    while battle_at(game, step - 1) and Closed() not in game.history[step].events:
        step -= 1
    return step


def in_play(game: Match, known: Match | None = None) -> Match:
    """The battle that seats are fighting in person, or else the game. `known`, if it is that."""
    battle = battle_at(game, step := game.history.cursor)
    if not battle or battle.delegated:
        return game
    same = isinstance(known, Bout) and known.first == _first_step(game, step)
    return known if known and same else Bout(game, step)


def fought(game: Match) -> list[Bout | None]:
    """Every battle that a game has left behind. None is one that a program played in one step."""
    return [_left(game, *closing) for closing in _closings(game)]


def past_battle(game: Match, number: int) -> Bout | None:
    """One of those `fought`, found without rebuilding the states of the rest."""
    return _left(game, *_closings(game)[number])


def _closings(game: Match) -> list[tuple[int, int]]:
    """For each battle, the step before the one that closes it, and how many that closes first."""
    return [
        (step, earlier)
        for step in range(game.history.cursor)
        for earlier in range(game.history[step + 1].events.count(Closed()))
    ]


def _left(game: Match, step: int, earlier: int) -> Bout | None:
    return Bout(game, step) if not earlier and battle_at(game, step) else None


def whole_of(game: Match) -> Match:
    return game.whole if isinstance(game, Bout) else game
