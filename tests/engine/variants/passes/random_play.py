"""What the contract suite needs of the pass."""

from contextlib import suppress

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.fleet import Commit, Concede
from battledeck.fleet.contest import mustering
from battledeck.rulesets import RULESETS
from battledeck.variants.passes import Approach, Attack, Fly, Launch
from battledeck.variants.passes.check import check_launches
from battledeck.variants.passes.commands import COURSES, RANGES, STEALTHS
from battledeck.variants.passes.editing import with_cards
from battledeck.variants.passes.state import facing
from battledeck.variants.passes.systems import weapons
from battledeck.variants.state import engaged
from tests.engine.duel import random_play as duel
from tests.engine.fleet import random_play as fleet


def mustered():
    return RULESETS["pass"].adopt(duel.mustered())


def commands(view, random):
    if mustering(view):
        return fleet.commands(view, random)
    if random.random() < 0.01:
        return [Concede()]
    ships = [ship for ship in engaged(view, view.seat) if random.random() < 0.9]
    return [Fly(tuple(_orders(view, ship, random) for ship in ships))]


def _orders(view, ship, random):
    bout, craft, enemy = facing(view, ship)
    if not bout.run:
        return Approach(ship.id, *map(random.choice, (COURSES, (None, *RANGES), STEALTHS)))
    orders = Attack(ship.id, targets=tuple(random.sample(enemy.working, random.randint(0, 1))))
    for _ in range(12):
        more = with_cards(
            orders, random.randint(1, len(bout.run)), random.choice(weapons(craft)), 1
        )
        with suppress(Refused):
            check_launches(craft, bout.run, more.launches)
            orders = more
    return orders


def refusable(view):
    if mustering(view):
        return [*fleet.refusable(view), Fly()]
    own = engaged(view, view.seat)[0].id
    rival = next(ship.id for ship in view.ships if ship.seat != view.seat)
    wrong = Approach(rival), Attack(own, (Launch(99, 0),)), Approach(own, "ram")
    return [Commit(), Fly((Approach(own), Attack(own))), *(Fly((orders,)) for orders in wrong)]


def with_other_secrets(contest, seat):
    sealed = tuple(
        orders if other == seat or orders is None else (*orders, Attack(0, targets=(1,)))
        for other, orders in enumerate(contest.sealed)
    )
    return replace(fleet.with_other_secrets(contest, seat), sealed=sealed)
