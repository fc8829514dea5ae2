"""Each ship's luck, which is fixed in advance for every turn and is in no view."""

from functools import cache

from battledeck.core.dice import Dice
from battledeck.voyage.laws import Fortunes
from battledeck.voyage.religion.records import LUCKS, Luck
from battledeck.voyage.state import Career, Secret, World


@cache
def _hundred(fortunes: Fortunes) -> list[Luck]:
    return [luck for luck in LUCKS for _ in range(fortunes.share(luck))]


def _about(world: World, ship: int, turn: int) -> list[Secret]:
    return [
        s for s in world.secrets if s.until == turn and (s.kind, s.subject) == ("religious", ship)
    ]


def prophecy_of(world: World, seat: int, ship: int, turn: int) -> Secret | None:
    """Any that a captain holds about one ship and turn."""
    return next((each for each in _about(world, ship, turn) if seat in each.holders), None)


def foreseen(world: World, seat: int) -> Luck:
    """A captain's own luck this turn, as far as they know."""
    return told.luck if (told := prophecy_of(world, seat, seat, world.turn)) else "neutral"


def luck_of(career: Career, ship: int, turn: int) -> Luck:
    """A prophecy comes true in a rehearsal too, whose dice are its own."""
    if "religion" not in career.setup.systems:
        return "neutral"
    if told := _about(career.world, ship, turn):
        return told[0].luck
    return Dice(career.seed, "luck", ship, turn).choice(_hundred(career.setup.laws.religion.luck))
