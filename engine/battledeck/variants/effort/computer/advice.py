"""What the computer tells a player: guesses at the enemy's plan, a suggestion, and cautions."""

from typing import NamedTuple

from battledeck.core.words import capital, count
from battledeck.fleet.ship import Ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.commands import Plan
from battledeck.variants.effort.computer import levels
from battledeck.variants.effort.computer.drafts import (
    ALL,
    ATTACKS,
    DEFENCES,
    Wish,
    all_out,
    by_strength,
    drafted,
    enemy_of,
    likely_range,
)
from battledeck.variants.effort.forces import Fight
from battledeck.variants.effort.forecast import alone, only_bout
from battledeck.variants.effort.orders import allowance, open_to, sources, type_meant
from battledeck.variants.effort.plans import idle, spare, standing
from battledeck.variants.effort.state import EffortDuel, EffortView
from battledeck.variants.effort.verdict import harms
from battledeck.variants.effort.wording import named, partly
from battledeck.variants.standings import Standing, prospect

_OPENINGS = {"recon": "open at long range", "ambush": "open at short range"}
_ENDINGS = {
    "retreat": "leave",
    "prolong": "stop a retreat",
    "evade": "draw off",
    "close": "close in",
}


class Guess(NamedTuple):
    name: str
    plan: Plan


def guesses(view: EffortView, enemy: Ship) -> list[Guess]:
    """Different plans that a ship might have. They rest on nothing secret."""
    duel = alone(view, enemy.id)
    attack = by_strength(duel, enemy, ATTACKS, at := likely_range(duel, enemy, "short"))
    guard: list[Wish] = [(order, ALL) for order in DEFENCES]
    found = [
        Guess("Shrewd", levels.normal(view, enemy, 0)),
        Guess("All out", all_out(duel, enemy)),
        Guess("On guard", drafted(duel, enemy, [*guard, *attack], at)),
    ]
    if view.round > 1:
        found.append(Guess("As before", standing(view, enemy)))
    elif sources(enemy, "recon"):
        far = by_strength(duel, enemy, ATTACKS, "long")
        found.append(Guess("Far off", drafted(duel, enemy, [("recon", 3), *far, *guard], "long")))
    if view.round == 1 and sources(enemy, "ambush"):
        found.append(Guess("Ambush", drafted(duel, enemy, [("ambush", 3), *attack, *guard], at)))
    if at == "short" and sources(enemy, "board"):
        found.append(Guess("Boarding", drafted(duel, enemy, [("board", 4), *attack, *guard], at)))
    plans = [guess.plan for guess in found]
    return [guess for place, guess in enumerate(found) if guess.plan not in plans[:place]]


def prospect_of(after: EffortDuel, ship: Ship) -> Standing:
    """By harm, in a duel of its one bout."""
    harm = harms(after, bout := only_bout(after))
    return prospect(ship, harm[~ship.seat] - harm[ship.seat], over=bout.over, winner=bout.winner)


def suggest(view: EffortView, ship: Ship, seed: int) -> tuple[Plan, str]:
    plan = levels.hard(view, ship, seed)
    enemy, given = enemy_of(alone(view, ship.id), ship), [e.order for e in plan.efforts]
    aim = view.setup.catalogue.modules.get(type_meant(enemy, plan.aim))
    attacks, defences = (named(o for o in given if o in kind) for kind in (ATTACKS, DEFENCES))
    parts = (
        *(words for order, words in _OPENINGS.items() if order in given),
        f"attack its {aim.name} with {attacks}" if aim and attacks else "",
        f"guard with {defences}" if defences else "",
        *(words for order, words in _ENDINGS.items() if order in given),
    )
    return plan, f"{capital('; '.join(filter(None, parts))) or 'Nothing is left to deal'}."


def next_step(view: EffortView, ship: Ship, plan: Plan, outlook: Fight) -> tuple[str, bool]:
    """What most needs doing to a plan, given its forecast; and whether that is a warning."""
    if not plan.efforts:
        return (
            "Click an order to deal it a card, or press Suggest. Right-click takes one back.",
            False,
        )
    for event in outlook.events:
        if isinstance(event, ev.Hindered) and event.ships[0] == ship.id:
            why = "is out of reach" if event.by == "range" else f"is stopped by {event.by}"
            name, part = named(event.orders), partly(event, outlook.state)
            lost = f"{event.score} of {name}" if part else f"{name} {event.score}"
            return f"Against this guess, {lost} {why}.", True
    for effort in plan.efforts:
        if not effort.officer and (free := idle(ship, plan, effort.order)):
            return f"The {free[0]} officer is idle, and could lead {named([effort.order])}.", True
    room = allowance(view.setup.tuning.effort, ship) - len(plan.cards)
    places = {place for order in open_to(ship, view.round) for place in sources(ship, order)}
    if left := min(room, sum(spare(ship, plan, place) for place in places)):
        return f"{count(left, 'more card')} can be dealt.", False
    return "Try the plan against each guess, and then Commit.", False
