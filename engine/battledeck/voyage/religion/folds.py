"""What the events of religion do to the world."""

from battledeck.voyage.folds import Folds, changed
from battledeck.voyage.religion import events as ev
from battledeck.voyage.religion.records import CREEDS
from battledeck.voyage.state import World


def _graced(world: World, event: ev.Graced) -> World:
    mana = world.captains[event.seat].mana
    totals = {creed: mana.get(creed, 0) + event.changes.get(creed, 0) for creed in CREEDS}
    return changed(world, event.seat, mana={creed: n for creed, n in totals.items() if n})


FOLDS: Folds = {
    ev.Graced: _graced,
    ev.Ordained: lambda world, event: changed(world, event.seat, prophet=event.creed),
}
