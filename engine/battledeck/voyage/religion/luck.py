"""Each ship's luck, which is fixed in advance for every turn and is in no view."""

from battledeck.core.dice import Dice
from battledeck.voyage.religion.records import ODDS, Luck
from battledeck.voyage.state import Career, Secret, World

_HUNDRED = [luck for luck, share in ODDS.items() for _ in range(share)]


def prophecy_of(world: World, seat: int, ship: int, turn: int) -> Secret | None:
    """Any that a captain holds about one ship and turn."""
    about = (s for s in world.secrets if s.kind == "religious" and s.until == turn)
    return next((s for s in about if s.subject == ship and seat in s.holders), None)


def foreseen(world: World, seat: int) -> Luck:
    """A captain's own luck this turn, as far as they know."""
    return told.luck if (told := prophecy_of(world, seat, seat, world.turn)) else "neutral"


def luck_of(career: Career, ship: int, turn: int) -> Luck:
    """A prophecy comes true in a rehearsal too, whose dice are its own."""
    if "religion" not in career.setup.systems:
        return "neutral"
    if told := prophecy_of(career.world, ship, ship, turn):
        return told.luck
    return Dice(career.seed, "luck", ship, turn).choice(_HUNDRED)
