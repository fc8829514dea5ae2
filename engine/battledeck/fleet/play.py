"""One card taking effect, and the rules that a ruleset sets the shared clock to."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from battledeck.board import Quadrant
from battledeck.core.dice import Dice
from battledeck.core.ruleset import Outcome, Record
from battledeck.core.value import Value
from battledeck.fleet.cards import Card
from battledeck.fleet.contest import AnyContest
from battledeck.fleet.modules import Band
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle

State = TypeVar("State", bound=AnyContest)
AnyRecord = Record[Any, Any]


class Bearings(NamedTuple):
    """How two ships stand to each other."""

    range: int
    band: Band | None
    ours: Quadrant = "fore"
    theirs: Quadrant = "fore"


class Play(Value, Generic[State], frozen=True):
    record: Record[State, Any]
    rules: "Rules"
    before: State
    """The state before this tick, from which targets are chosen."""
    tick: int
    id: int
    card: Card

    @property
    def ship(self) -> Ship:
        """As it is now."""
        return self.record.state.ships[self.id]

    def dice(self, purpose: str) -> Dice:
        return Dice(self.before.seed, purpose, self.before.round, self.tick, self.id)


AnyPlay = Play[Any]
BattlePlay = Play[Battle]
Effects = Mapping[type, Callable[[AnyPlay, Any], object]]


def _nothing(*_: object) -> None:
    return None


def _no_ranges(_: Any, __: Ship, others: Sequence[Ship]) -> list[int]:
    return [0] * len(others)


class Rules(NamedTuple):
    """All that differs between one contest of decks and another."""

    apply: Callable[[Any, Any], Any]
    arena: object
    """As it is before `open`."""
    effects: Effects
    """Every card that may be played, in the order that they take within a tick."""
    aftermath: Callable[[AnyRecord, int, Sequence[AnyPlay]], bool]
    """Ends a tick. False if the contest cannot have been decided on it."""
    foes: Callable[[Any, Ship], list[Ship]]
    """The ships that one may attack."""
    bearings: Callable[[Any, Ship, Ship], Bearings]
    length: Callable[[Any], float]
    """Of a round, given the setup."""
    outcome: Callable[[Any], Outcome | None]
    """At any moment."""
    close: Callable[[AnyRecord], Outcome | None]
    """At the end of a round's clock."""
    open: Callable[[AnyRecord], None] = _nothing
    """Once the ships are known."""
    pulse: Callable[[Any, int], int | None] = _nothing
    """The next tick on which the arena acts by itself, if there is one."""
    check_card: Callable[[Any, Ship, Card], None] = _nothing
    """Is not asked about module cards, which are the same in every contest."""
    ranges: Callable[[Any, Ship, Sequence[Ship]], list[int]] = _no_ranges
    """From one ship to each of some others."""
