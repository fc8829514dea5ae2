"""Doom secrets: an invading fleet's position, and each raider's weakness."""

from battledeck.core.dice import Dice
from battledeck.voyage.events import Learnt
from battledeck.voyage.intrigue import holding
from battledeck.voyage.play import Turn
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import FOR_EVER, Secret, World

POSITION = 0
"""In place of a raider's number."""


def foreknown(world: World, seat: int) -> set[int]:
    """The raiders whose weaknesses a captain knows, with `POSITION` if they know that."""
    return {secret.raider for secret in world.secrets_of(seat) if secret.kind == "doom"}


def divine(record: Turn, seat: int, dice: Dice) -> bool:
    """The position comes first. False if there is nothing to learn."""
    world = record.state.world
    if (invasion := world.invasion) is None or world.turn < invasion.omens:
        return False
    known = foreknown(world, seat)
    unknown = [each.number for each in invasion.raiders if each.number not in known]
    if not invasion.raiders or (POSITION in known and not unknown):
        return False
    raider = dice.choice(unknown) if POSITION in known else POSITION
    if found := [s for s in world.secrets if s.kind == "doom" and s.raider == raider]:
        holding.tell(record, seat, found[0])
    else:
        secret = Secret(world.serial, "doom", EARTH, (seat,), FOR_EVER, raider=raider)
        record.emit(Learnt(seat, secret))
    return True
