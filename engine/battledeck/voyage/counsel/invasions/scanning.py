"""A Scan for a raider's weakness."""

from battledeck.core.words import percent
from battledeck.fleet.cards import Prime
from battledeck.voyage import ships, tasks
from battledeck.voyage.cards import Scan
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.counsel.invasions.threat import Foe
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.forecast import forecast
from battledeck.voyage.invasions.advance import raging
from battledeck.voyage.state import CareerView, sky_of
from battledeck.voyage.travel import scan_reach

_HEADS = (1, 2, 3)
"""A Scan hears nothing without one, and more than these are too rare to offer it for."""
_LEARNS = "It learns one secret: the fleet's position, or else the weakness of a raider in reach."


def scanning(view: CareerView, orders: Commit, foe: Foe) -> Order | None:
    """From where the deck ends. None if the raider is out of reach, or there is no need."""
    if foe.weak or not (foe.seen and raging(view)):
        return None
    captain, offer = forecast(view, orders).captain, offers.job(view, orders, Scan())
    levels = ships.levels(
        captain, [each.module for each in offer.bundle if isinstance(each, Prime)]
    )
    distance = sky_of(view).distance(captain.star, foe.raider.star)
    for heads in (each for each in _HEADS if scan_reach(view, levels, each) >= distance):
        chance = percent(tasks.scan(view, captain, levels).reaches(heads))
        help = f"A Scan has a {chance} chance of reaching it.\n{_LEARNS}"
        return Order(f"Scan {foe.name}", "scan", Scan(), help, chance, offer.fault)
    return None
