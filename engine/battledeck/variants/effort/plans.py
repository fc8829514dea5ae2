"""What a plan may hold, and the edits that keep it so."""

from collections import Counter

from msgspec.structs import replace

from battledeck.core.errors import Refused, suggestion
from battledeck.core.words import count
from battledeck.fleet.officers import Field
from battledeck.fleet.ship import Ship
from battledeck.variants.effort.commands import Effort, Order, Plan
from battledeck.variants.effort.orders import (
    OPPOSITE,
    ORDERS,
    allowance,
    effort_of,
    fed_by,
    sources,
)
from battledeck.variants.effort.state import Scene
from battledeck.variants.state import bout_of


def check_plan(scene: Scene, ship: Ship, plan: Plan) -> None:
    orders = [effort.order for effort in plan.efforts]
    officers = [effort.officer for effort in plan.efforts if effort.officer]
    for effort in plan.efforts:
        _check_effort(scene, ship, effort)
        name = ORDERS[effort.order].name
        if orders.count(effort.order) > 1:
            raise Refused(f"{ship.name} has been given {name} twice.")
        if (opposite := OPPOSITE.get(effort.order)) and opposite in orders:
            raise Refused(f"{ship.name} cannot both {name} and {ORDERS[opposite].name}.")
        if officers.count(effort.officer) > 1:  # type: ignore[arg-type]
            raise Refused(f"The {effort.officer} officer may lead only one order in a round.")
    for place, dealt in Counter(plan.cards).items():
        if dealt > (module := ship.modules[place]).cards:
            raise Refused(f"{module.name} has only {count(module.cards, 'card')}.")
    if len(plan.cards) > (most := allowance(scene.setup.tuning.effort, ship)):
        raise Refused(f"{ship.name} may deal only {count(most, 'card')} this round.")
    for kind in (plan.aim, plan.tend):
        if kind and kind not in (known := scene.setup.catalogue.modules):
            raise Refused(f'There is no type of module "{kind[:40]}". {suggestion(kind, known)}')


def _check_effort(scene: Scene, ship: Ship, effort: Effort) -> None:
    about = ORDERS[effort.order]
    if effort.order in OPPOSITE and scene.round > 1:
        raise Refused(f"{about.name} is an order for the first round only.")
    if not effort.cards:
        raise Refused(f"{about.name} needs at least one card.")
    for place in effort.cards:
        if not 0 <= place < len(ship.modules):
            raise Refused(f"{ship.name} has no module {place}.")
        if effort.order not in fed_by(ship.modules[place]):
            raise Refused(f"{about.name} takes no cards from {ship.modules[place].name}.")
    if effort.officer and not ship.design.officers.rank(effort.officer):
        raise Refused(f"{ship.name} has no {effort.officer} officer.")
    if effort.officer not in (None, *about.officers):
        raise Refused(f"{about.name} is led by the {' or '.join(about.officers)} officer.")


def standing(scene: Scene, ship: Ship) -> Plan:
    """What a ship does if it is given no plan: what is left of its last."""
    bout = bout_of(scene.arena, ship.id)
    last = next((plan for plan in bout.plans if plan.ship == ship.id), None) if bout else None
    if last is None:
        return Plan(ship.id)
    going_on = tuple(effort for effort in last.efforts if effort.order not in OPPOSITE)
    most = allowance(scene.setup.tuning.effort, ship)
    return trimmed(ship, replace(last, efforts=going_on), most)


def has_standing(scene: Scene, ship: Ship) -> bool:
    return bool(standing(scene, ship).efforts)


def trimmed(ship: Ship, plan: Plan, most: int) -> Plan:
    """Without the cards that the ship no longer has, or any past the first so many."""
    left, efforts = [module.cards for module in ship.modules], []
    for effort in plan.efforts:
        kept = []
        for place in effort.cards:
            if left[place] and most:
                left[place], most = left[place] - 1, most - 1
                kept.append(place)
        if kept:
            efforts.append(Effort(effort.order, tuple(kept), effort.officer))
    return replace(plan, efforts=tuple(efforts))


def with_effort(plan: Plan, effort: Effort) -> Plan:
    """In place of that order's. Efforts stand in the order of the round."""
    efforts = {each.order: each for each in (*plan.efforts, effort)}
    kept = [efforts[order] for order in ORDERS if order in efforts and efforts[order].cards]
    return replace(plan, efforts=tuple(kept))


def spare(ship: Ship, plan: Plan, place: int) -> int:
    return ship.modules[place].cards - plan.cards.count(place)


def dealt(scene: Scene, ship: Ship, plan: Plan, order: Order, place: int | None = None) -> Plan:
    """With one more card on an order: a module's, or else the best that is spare.

    The opposite order is called off. An idle officer who can lead a new order does.
    """
    figures = scene.setup.tuning.effort
    if order in OPPOSITE:
        plan = with_effort(plan, Effort(OPPOSITE[order], ()))
    places = [n for n in sources(ship, order) if place in (None, n) and spare(ship, plan, n)]
    if not places:
        whose = ORDERS[order].name if place is None else ship.modules[place].name
        raise Refused(f"There is no spare card for {whose}.")
    if len(plan.cards) >= (most := allowance(figures, ship)):
        raise Refused(f"All {most} cards are dealt. Take one back first.")
    bout, effort = bout_of(scene.arena, ship.id), plan.effort(order)
    at = bout.range if bout else None
    best = max(places, key=lambda n: effort_of(figures, ship.modules[n], at))
    officer = effort.officer if effort.cards else next(iter(idle(ship, plan, order)), None)
    return with_effort(plan, Effort(order, tuple(sorted((*effort.cards, best))), officer))


def taken_back(plan: Plan, order: Order, place: int | None = None) -> Plan:
    """With one card fewer on an order: a module's, or else the last."""
    effort = plan.effort(order)
    cards = list(effort.cards)
    if not cards or place not in (None, *cards):
        raise Refused(f"{ORDERS[order].name} has no such card to take back.")
    cards.remove(cards[-1] if place is None else place)
    return with_effort(plan, replace(effort, cards=tuple(cards)))


def leaders(ship: Ship, order: Order) -> list[Field]:
    """The officers aboard who would add something to it, the best first."""
    officers = ship.design.officers
    able = [field for field in ORDERS[order].officers if officers.rank(field) > 1]
    return sorted(able, key=officers.rank, reverse=True)


def idle(ship: Ship, plan: Plan, order: Order) -> list[Field]:
    busy = [effort.officer for effort in plan.efforts]
    return [field for field in leaders(ship, order) if field not in busy]


def posted(plan: Plan, order: Order, officer: Field | None) -> Plan:
    """With an officer on an order, and so off any other."""
    if not plan.effort(order).cards:
        raise Refused(f"Deal a card to {ORDERS[order].name} first.")
    efforts = (
        replace(effort, officer=officer if effort.order == order else None)
        if effort.order == order or effort.officer == officer
        else effort
        for effort in plan.efforts
    )
    return replace(plan, efforts=tuple(efforts))


def with_next_officer(ship: Ship, plan: Plan, order: Order) -> Plan:
    """Each who could lead the order in turn, and then nobody."""
    turns: list[Field | None] = [*leaders(ship, order), None]
    if len(turns) == 1:
        raise Refused(f"No officer of {ship.name} would add anything to {ORDERS[order].name}.")
    now = plan.effort(order).officer
    return posted(plan, order, turns[(turns.index(now) + 1) % len(turns) if now in turns else 0])


def dealt_up_to(scene: Scene, ship: Ship, plan: Plan, order: Order, place: int, cards: int) -> Plan:
    """With so many of one module's cards on an order, or as many as there is room for."""
    while plan.effort(order).cards.count(place) > cards:
        plan = taken_back(plan, order, place)
    for number in range(cards - plan.effort(order).cards.count(place)):
        try:
            plan = dealt(scene, ship, plan, order, place)
        except Refused:
            if not number:
                raise
    return plan
