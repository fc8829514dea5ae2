"""What the contract suite needs of effort duels."""

from contextlib import suppress

from msgspec.structs import replace

from battledeck import Refused
from battledeck.fleet import Commit, Concede, Deploy, Pick
from battledeck.fleet.contest import mustering
from battledeck.variants.effort import Effort, Exert, Plan, plans
from battledeck.variants.effort.orders import open_to, sources
from battledeck.variants.state import engaged
from tests.engine.duel import random_play as duel
from tests.engine.fleet import random_play as fleet

mustered = duel.mustered
with_other_secrets = fleet.with_other_secrets


def commands(view, random):
    if mustering(view):
        return fleet.commands(view, random)
    if random.random() < 0.01:
        return [Concede()]
    ships = [ship for ship in engaged(view, view.seat) if random.random() < 0.9]
    return [Exert(tuple(plan(view, ship, random) for ship in ships))]


def refusable(view):
    if mustering(view):
        return [Exert(), *fleet.refusable(view)]
    own, rival = (engaged(view, seat)[0].id for seat in (view.seat, 1 - view.seat))
    bad = (Plan(rival), Plan(own, (Effort("beams", (99,)),)), Plan(own, aim="no-such"))
    return [Commit(), Deploy((Pick("tack"),)), *(Exert((each,)) for each in bad)]


def plan(view, ship, random):
    """Legal, but senseless."""
    made, kinds = Plan(ship.id), ["", *view.setup.catalogue.modules]
    orders = open_to(ship, view.round)
    for order in random.choices(orders, k=random.randrange(8) * bool(orders)):
        with suppress(Refused):
            place = random.choice(sources(ship, order))
            made = plans.dealt_up_to(view, ship, made, order, place, random.randint(1, 5))
            if random.random() < 0.3:
                made = plans.with_next_officer(ship, made, order)
    return replace(made, aim=random.choice(kinds), tend=random.choice(kinds))
