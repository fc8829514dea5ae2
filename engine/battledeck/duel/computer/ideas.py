"""Sensible plans for one ship, made up by dice, and small changes to them."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from battledeck.duel.computer.steps import Plan, Step, Steps
from battledeck.duel.computer.temperaments import RANGES
from battledeck.duel.pairing import power
from battledeck.duel.state import Range
from battledeck.fleet.cards import Capture, Card, Deck, Fire, Prime, SetRange, Special, Wait
from battledeck.fleet.ship import Ship

_LONGEST = 16
"""Steps in a plan."""


def deck_of(steps: Steps, plan: Plan) -> Deck:
    """Without any card that the ship does not hold, or a second from one officer."""
    held = [module.held for module in steps.ship.modules]
    officers, deck = set(), list[Card]()
    for card in (card for step in plan for card in step):
        if isinstance(card, Prime):
            held[card.module] -= 1
            if held[card.module] < 0:
                continue
        elif isinstance(card, Special):
            if steps.cards[card.id].officer in officers:
                continue
            officers.add(steps.cards[card.id].officer)
        deck.append(card)
    return tuple(_without_blanks(steps.ship, deck))


def _without_blanks(ship: Ship, deck: list[Card]) -> Iterator[Card]:
    """Leaves out any attack that has nothing primed before it."""
    loaded = {module.type.role for module in ship.modules if module.primed}
    for card in deck:
        if isinstance(card, Prime):
            loaded.add(ship.modules[card.module].type.role)
        if not isinstance(card, Fire | Capture) or _role(card) in loaded:
            yield card


def _role(attack: Fire | Capture) -> str:
    return "weapon" if isinstance(attack, Fire) else "troops"


def fresh(steps: Steps) -> Plan:
    """An opening, some volleys, and then readiness for the next turn."""
    plan = _opening(steps)
    distance = _range_after(steps, plan)
    if steps.chance(0.35):
        plan += steps.barrage(plan, distance)
    else:
        for _ in range(steps.dice.choice((0, 1, 2, 3, 3, 4, 4, 5, 6, 7))):
            plan.append(steps.volley(plan, distance))
    if steps.chance(0.6):
        plan.append(steps.finisher(plan, distance))
    plan += [steps.defence() for _ in range(steps.dice.below(3))]
    if steps.chance(0.6):
        plan += [steps.treatment(), steps.special("reload", "purge")]
    return tuple(filter(None, plan))


def _opening(steps: Steps) -> list[Step]:
    """What is loaded, an officer's card, the range and a defence, each if dice say so."""
    now, liked = _range_after(steps, []), steps.liked_range()
    plan = [steps.discharge(now)] * steps.chance(0.85)
    if steps.chance(0.5):
        plan.append(steps.special("boost", "stall", "haste"))
    if (not power(steps.ship, now) or steps.chance(0.6)) and (ranging := steps.ranging(liked)):
        # Loading first leaves the enemy no time between the new range and the volley.
        cards = steps.load(plan, liked, steps.dice.below(4), keep=True, role="weapon")
        early = cards * (now != liked)
        plan += [early, ranging, (steps.attack("weapon"),) if early else steps.discharge(liked)]
    if steps.chance(0.5 if steps.temperament.wary else 0.2):
        plan.append(steps.defence())
    return plan


def varied(steps: Steps, plan: Plan) -> Plan:
    """With one step added, dropped, moved or changed. Early steps matter most."""
    dice, new = steps.dice, list(plan)
    place = dice.below(len(plan) + 1)
    place = dice.below(place + 1) if steps.chance(0.4) else place
    if len(plan) < _LONGEST and (place == len(plan) or steps.chance(0.25)):
        new.insert(place, _any_step(steps, new, place))
        return tuple(new)
    step, change = new.pop(min(place, len(plan) - 1)), dice.below(6)
    if change == 1:
        new.insert(dice.below(len(plan)), step)
    elif change > 1:
        new.insert(place, _altered(steps, step, new, place))
    return tuple(filter(None, new))


def _any_step(steps: Steps, plan: Plan, place: int) -> Step:
    distance, anywhere = _range_after(steps, plan[:place]), steps.dice.choice(RANGES)
    makers: list[Callable[[], Step]] = [
        *[lambda: steps.volley(plan, distance)] * 3,
        *[steps.defence, steps.special] * 2,
        lambda: steps.finisher(plan, distance),
        lambda: steps.load(plan, anywhere, 1 + steps.dice.below(3), keep=False),
        lambda: steps.ranging(anywhere),
        lambda: steps.discharge(distance),
        steps.treatment,
        steps.precaution,
    ]
    return next(filter(None, (make() for make in steps.dice.shuffled(makers))), (Wait(),))


def _altered(steps: Steps, step: Step, others: Plan, place: int) -> Step:
    *cards, last = step
    if isinstance(last, SetRange):
        return steps.ranging(last.to)
    if not isinstance(last, Fire | Capture):
        return _any_step(steps, others, place)
    distance, role = _range_after(steps, others[:place]), _role(last)
    match steps.dice.below(5):
        case 0:
            return (*cards, replace(last, when=steps.condition(cards)))
        case 1 if len(cards) > 1:
            return step[1:]
        case 2:
            return (*steps.load([*others, step], distance, 1, keep=False, role=role), *step)
        case 3:
            return steps.volley(others, distance)
    return (*cards, replace(steps.attack(role), when=last.when))


def _range_after(steps: Steps, plan: Plan) -> Range:
    """If the enemy lets the plan have its way."""
    distance: Range = steps.bout.range or "short"
    for card in (step[-1] for step in plan if step):
        if isinstance(card, SetRange):
            distance = card.to
        elif isinstance(card, Prime) and steps.ship.modules[card.module].is_a("sensor"):
            distance = steps.bout.range or "long"
    return distance
