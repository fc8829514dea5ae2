"""Doom secrets: an invading fleet's position, and each raider's weakness."""

from battledeck.core.dice import Dice
from battledeck.voyage.events import Learnt
from battledeck.voyage.play import Turn
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import FOR_EVER, UNSEEN, Secret, World, sky_of

POSITION = 0
"""In place of a raider's number."""


def foreknown(world: World, seat: int) -> set[int]:
    """The raiders whose weaknesses a captain knows, with `POSITION` if they know that."""
    return {secret.raider for secret in world.secrets_of(seat) if secret.kind == "doom"}


def divine(record: Turn, seat: int, dice: Dice, reach: int | None = None) -> bool:
    """The position comes first. False if there is nothing to learn.

    A Scan has a `reach`, and finds a weakness only in a raider that has come within it.
    """
    world, sky = record.state.world, sky_of(record.state)
    if (invasion := world.invasion) is None or world.turn < invasion.omens:
        return False
    known, here = foreknown(world, seat), world.captains[seat].star

    def studied(star: int) -> bool:
        come = invasion.arrives <= world.turn and star != UNSEEN
        return reach is None or (come and sky.distance(here, star) <= reach)

    unknown = [r.number for r in invasion.raiders if r.number not in known and studied(r.star)]
    if not invasion.raiders or (POSITION in known and not unknown):
        return False
    raider = dice.choice(unknown) if POSITION in known else POSITION
    # Always a new one, or its id would tell the finder that another captain knew it already.
    record.emit(Learnt(seat, Secret(world.serial, "doom", EARTH, (seat,), FOR_EVER, raider=raider)))
    return True
