"""One card of a turn's deck taking effect."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.core.ruleset import Record
from battledeck.fleet.modules import Role
from battledeck.mechanics.coins import LONGEST_RUN, runs
from battledeck.voyage import ships
from battledeck.voyage.events import Roll, Scored
from battledeck.voyage.religion.luck import luck_of
from battledeck.voyage.religion.records import tries_with
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import Captain, Career
from battledeck.voyage.tasks import Task

T = TypeVar("T")
Turn = Record[Career, Any]
Toss = Callable[[Task, Dice], Roll]


def toss(task: Task, dice: Dice) -> Roll:
    heads = runs(tries_with(task.fate, task.tries), dice)
    if task.fate == "doomed":
        heads = (0,) * len(heads)
    elif task.fate == "blessed":
        heads = max(heads[0], min(LONGEST_RUN, task.difficulty)), *heads[1:]
    return Roll(task.difficulty, heads, task.fate)


def fated(career: Career, seat: int, task: Task) -> Task:
    """With the ship's true luck, whatever its captain knows of it."""
    return task._replace(fate=luck_of(career, seat, career.world.turn))


def given(career: Career, kind: type[T]) -> list[tuple[int, T]]:
    """This turn's business of one kind, with the seat that gave each."""
    sealed = ((seat, orders) for seat, orders in enumerate(career.sealed) if orders)
    return [(seat, b) for seat, orders in sealed for b in orders.business if isinstance(b, kind)]


def score(record: Turn, seat: int, table: Speciality, amount: int) -> None:
    if amount:
        record.emit(Scored(seat, table, amount))


class Play(NamedTuple):
    record: Turn
    seat: int
    tick: int
    place: int
    """In the deck."""
    toss: Toss = toss
    """A forecast has its own, in which every roll is made."""

    @property
    def career(self) -> Career:
        return self.record.state

    @property
    def captain(self) -> Captain:
        return self.record.state.world.captains[self.seat]

    @property
    def stamp(self) -> tuple[int, int, int]:
        """The first fields of the card's event."""
        return self.seat, self.tick, self.place

    def dice(self, purpose: str) -> Dice:
        return Dice(self.career.seed, purpose, self.career.world.turn, self.seat, self.place)

    def roll(self, task: Task, purpose: str = "roll") -> Roll:
        return self.toss(fated(self.career, self.seat, task), self.dice(purpose))

    def primed(self, role: Role) -> tuple[tuple[int, ...], int]:
        """The cards of a role that an action would spend, and their levels."""
        if not (cards := ships.primed_cards(self.career.setup, self.captain, role)):
            raise Futile(f"no {role.replace('-', ' ')} card is primed")
        return cards, ships.levels(self.captain, cards)
