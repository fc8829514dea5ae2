"""Whole plans, made quickly: by a list of priorities, at random, or by a small change."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.duel.computer.temperaments import TEMPERAMENTS
from battledeck.duel.pairing import power
from battledeck.duel.state import Range, opponent
from battledeck.fleet.officers import FIELDS, Field
from battledeck.fleet.ship import Ship
from battledeck.variants.effort import orders
from battledeck.variants.effort.commands import Effort, Order, Plan
from battledeck.variants.effort.forecast import only_bout
from battledeck.variants.effort.plans import dealt, leaders, posted, taken_back
from battledeck.variants.effort.state import EffortDuel

Wish = tuple[Order, int]
"""An order, and the most cards for it."""
ALL = 99
ATTACKS: tuple[Order, ...] = ("beams", "strike", "board")
DEFENCES: tuple[Order, ...] = ("shields", "screens", "intercept", "repel", "stations", "hospital")
SEEKING: dict[Range, tuple[Order, Order]] = {
    "long": ("recon", "evade"),
    "short": ("ambush", "close"),
}
"""For the first round, and for the second."""
_THREATS: dict[Order, tuple[Order, ...]] = {
    "screens": ("beams",),
    "intercept": ("strike", "board"),
    "repel": ("board",),
}


def enemy_of(duel: EffortDuel, ship: Ship) -> Ship:
    enemy = opponent(duel, ship.id)
    assert enemy is not None
    return enemy


def favourite(duel: EffortDuel, ship: Ship) -> Range:
    """The range at which it most outguns its enemy."""
    enemy = enemy_of(duel, ship)
    lead = {at: power(ship, at) - power(enemy, at) for at in SEEKING}
    return "long" if lead["long"] > lead["short"] else "short"


def likely_range(duel: EffortDuel, ship: Ship, wanted: Range) -> Range:
    """For this round, if the ship does what it can to get the one that it wants."""
    can_open = wanted == "long" and orders.sources(ship, "recon")
    return only_bout(duel).range or ("long" if can_open else "short")


def worthwhile(duel: EffortDuel, ship: Ship) -> list[Order]:
    """Its orders, but for defences against what the enemy does not have."""
    theirs = orders.open_to(enemy_of(duel, ship), duel.round)
    return [
        order
        for order in orders.open_to(ship, duel.round)
        if any(threat in theirs for threat in _THREATS.get(order, theirs))
        and (order != "prolong" or "retreat" in theirs)
    ]


def drafted(duel: EffortDuel, ship: Ship, wishes: Iterable[Wish], at: Range) -> Plan:
    """Each wish in turn gets the best cards that reach, and officers go where they add most."""
    figures, able = duel.setup.tuning.effort, worthwhile(duel, ship)
    left, room = [module.cards for module in ship.modules], orders.allowance(figures, ship)
    points = [orders.effort_of(figures, module, at) for module in ship.modules]
    hands: dict[Order, list[int]] = {}
    for order, most in wishes:
        barred = orders.OPPOSITE.get(order) in hands or (order == "board" and at == "long")
        if room and order in able and not barred:
            places = sorted(orders.sources(ship, order), key=lambda place: -points[place])
            cards = [n for n in places if points[n] for _ in range(left[n])][: min(most, room)]
            for place in cards:
                left[place], room = left[place] - 1, room - 1
                hands.setdefault(order, []).append(place)
    posts = _posts(ship, {order: sum([points[n] for n in hand]) for order, hand in hands.items()})
    given = (order for order in orders.ORDERS if order in hands)
    return Plan(ship.id, tuple([Effort(o, tuple(sorted(hands[o])), posts.get(o)) for o in given]))


def _posts(ship: Ship, efforts: dict[Order, int]) -> dict[Order, Field]:
    posts: dict[Order, Field] = {}
    for order in sorted(efforts, key=lambda order: -efforts[order]):
        if free := [field for field in leaders(ship, order) if field not in posts.values()]:
            posts[order] = free[0]
    return posts


def by_strength(duel: EffortDuel, ship: Ship, among: Iterable[Order], at: Range) -> list[Wish]:
    """All the cards for each, starting with the order that has the best card."""
    figures = duel.setup.tuning.effort

    def best(order: Order) -> int:
        modules = (ship.modules[place] for place in orders.sources(ship, order))
        return max((orders.effort_of(figures, module, at) for module in modules), default=0)

    return [(order, ALL) for order in sorted(among, key=best, reverse=True)]


def all_out(duel: EffortDuel, ship: Ship) -> Plan:
    """Every weapon that will reach, and defences with what is left."""
    at = likely_range(duel, ship, wanted := favourite(duel, ship))
    opening: list[Wish] = [("recon", 1)] if at == "long" else []
    attack = by_strength(duel, ship, ATTACKS, at)
    rest: list[Wish] = [*((order, ALL) for order in DEFENCES), (SEEKING[wanted][1], ALL)]
    return drafted(duel, ship, [*opening, *attack, *rest], at)


def at_random(duel: EffortDuel, ship: Ship, dice: Dice, temperament: str = "") -> Plan:
    """One that hangs together, though it may not be good."""
    liked = TEMPERAMENTS[temperament].favourite(ship) or favourite(duel, ship)
    wanted = liked if dice.below(4) else dice.choice(list(SEEKING))
    at, (opening, ranging) = likely_range(duel, ship, wanted), SEEKING[wanted]
    bids: list[Wish] = [(opening, 1 + dice.below(3)), (ranging, dice.below(4))]
    if not dice.below(3):
        bids.append((dice.choice(orders.PARTING), 1 + dice.below(2)))
    attack = by_strength(duel, ship, ATTACKS, at)
    mixed = [(order, dice.choice((0, 2, 3, 5, ALL))) for order in dice.shuffled(ATTACKS + DEFENCES)]
    lead = [(attack[0][0], dice.choice((0, 4, 5, 7, ALL)))]
    wishes = [*bids, *lead, *mixed, *attack, *((order, ALL) for order in DEFENCES)]
    return _aimed(duel, ship, drafted(duel, ship, wishes, at), dice)


def _aimed(duel: EffortDuel, ship: Ship, plan: Plan, dice: Dice) -> Plan:
    def likely(target: Ship) -> str:
        types = orders.types_aboard(target) or [""]
        return types[min(dice.below(len(types)), dice.below(len(types)))]

    tend = likely(ship) if plan.effort("hospital").cards else ""
    return replace(plan, aim=likely(enemy_of(duel, ship)), tend=tend)


def varied(duel: EffortDuel, ship: Ship, plan: Plan, dice: Dice) -> Plan:
    """With a new aim, an officer moved, or a few cards moved."""
    able, change = worthwhile(duel, ship), dice.below(6)
    if not (able and plan.efforts and change):
        return _aimed(duel, ship, plan, dice)
    source, order = dice.choice(plan.efforts), dice.choice(able)
    if change == 1:
        fields = [field for field in FIELDS if field in leaders(ship, source.order)]
        return posted(plan, source.order, dice.choice(fields)) if fields else plan
    moved = dice.shuffled(source.cards)[: dice.choice((1, 1, 2, 3, ALL))]
    for place in moved:
        plan = taken_back(plan, source.order, place)
    for each in (order, source.order):
        with suppress(Refused):
            while True:
                places = orders.sources(ship, each)
                plan = dealt(duel, ship, plan, each, dice.choice(places) if change == 2 else None)
    return plan
