"""How secrets are found out: by a Scan, as a pod's boon, or by an office's spies."""

from battledeck.core.dice import Dice
from battledeck.voyage import finds
from battledeck.voyage.intrigue import holding, relics
from battledeck.voyage.invasions import omens
from battledeck.voyage.peoples.records import Boon
from battledeck.voyage.play import Turn
from battledeck.voyage.state import Secret, sky_of


def uncover(record: Turn, seat: int, kind: Boon, dice: Dice) -> None:
    """With no rumour going, it is a navigation secret."""
    if kind == "archaeological":
        relics.advance(record, seat)
    elif not (kind == "rumour" and _rumour(record, seat, dice)):
        star = finds.nearby(record.state, record.state.world.captains[seat].star, dice)
        finds.learn_of(record, seat, star, kind, dice)


def _rumour(record: Turn, seat: int, dice: Dice, reach: int | None = None) -> bool:
    """Of an invasion, or else of a crime. It is of anywhere, or within some parsecs."""
    if omens.divine(record, seat, dice, reach):
        return True
    world, sky = record.state.world, sky_of(record.state)

    def near(crime: Secret) -> bool:
        return reach is None or sky.distance(world.captains[seat].star, crime.star) <= reach

    crimes = [s for s in world.secrets if s.kind == "political" and seat not in s.holders]
    if crimes := [*filter(near, crimes)]:
        holding.tell(record, seat, dice.choice(crimes))
    return bool(crimes)


def overhear(record: Turn, seat: int, reach: int, heads: int, dice: Dice) -> None:
    """A Scan with a head hears any rumour. With two and no rumour, it finds the Others' trail."""
    if "secrets" not in record.state.setup.systems or not heads:
        return
    heard = _rumour(record, seat, dice, reach)
    if heads > 1 and not (heard or holding.link_of(record.state.world, seat)):
        relics.advance(record, seat)
