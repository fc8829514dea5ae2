"""Suggested orders with the reason for them, and warnings about a player's own."""

from msgspec.structs import replace

from battledeck.core.words import count, series
from battledeck.fleet.ship import Ship
from battledeck.variants.passes import systems
from battledeck.variants.passes.approach import lead
from battledeck.variants.passes.commands import Approach, Attack, Orders
from battledeck.variants.passes.computer import hard
from battledeck.variants.passes.exchange import target_order
from battledeck.variants.passes.forecast import Forecast, forecast
from battledeck.variants.passes.state import Craft, PassView, Run, facing
from battledeck.variants.passes.wording import at

_SPARING = ", and leaves capacity for its defences"


def suggest(view: PassView, ship: Ship, seed: int) -> tuple[Orders, str]:
    orders = hard.plan(view, ship, seed, "")
    ahead, (_, craft, enemy) = forecast(view, orders), facing(view, ship)
    if isinstance(orders, Approach):
        if (orders.course, orders.cloak) == ("intercept", "slip") and lead(craft, enemy) > 0:
            orders = replace(orders, cloak="off")  # There will be no fly-by to slip away from.
        return orders, _why_approach(craft, enemy, ahead)
    if not orders.launches:
        return orders, "It holds its fire, and keeps its stores and capacity for better things."
    first, cards = orders.launches[0].round, sum(launch.cards for launch in orders.launches)
    target = enemy.ship.modules[target_order(enemy, orders.targets)[0]].name
    kept = "" if warning(craft, orders, ahead) or not _parries(ahead, ship) else _SPARING
    opening = f"opening {at(ahead.run[first - 1])} on the enemy's {target}"
    return orders, f"It launches {count(cards, 'card')}, {opening}{kept}."


def _parries(ahead: Forecast, ship: Ship) -> bool:
    return any(p.cards for r in ahead.flight.rounds for p in r.accounts[ship.seat].parries)


def _why_approach(craft: Craft, enemy: Craft, ahead: Forecast) -> str:
    """What the run does for the ship, which is not always anything."""
    ours, theirs = _openings(craft, ahead.run), _openings(enemy, ahead.run)
    armed = [craft.ship.modules[index] for index in systems.weapons(craft)]
    gains = []
    if ours and not theirs:
        gains.append(f"keeps out of {enemy.ship.name}'s reach")
    elif ours and ours[0] < theirs[0]:
        gains.append(f"lets {craft.ship.name} fire first")
    elif len(ours) > len(theirs):
        gains.append(f"gives {craft.ship.name} more rounds in reach")
    if "contact" in ahead.run and any(module.type.troops and module.cards for module in armed):
        gains.append("brings the boarders to contact")
    if not gains:
        return f"Of all the approaches, this did best against {enemy.ship.name}'s likely plans."
    return f"This run {series(gains)}."


def _openings(craft: Craft, run: Run) -> list[int]:
    """The rounds in which it could launch something."""
    stocked = [m for index in systems.weapons(craft) if (m := craft.ship.modules[index]).cards]
    return [n for n, range in enumerate(run) if any(systems.reaches(m, range) for m in stocked)]


def warning(craft: Craft, orders: Attack, ahead: Forecast) -> str:
    """The first thing that the forecast finds amiss with an attack."""
    modules, rounds = craft.ship.modules, ahead.flight.rounds
    for crossed in rounds:
        account = crossed.accounts[craft.ship.seat]
        for held in account.withheld:
            name = f"In round {crossed.number}, {modules[held.module].name}"
            if held.why == "shut":
                return f"{name} would already have shut down. Launch it sooner."
            if held.why == "capacity":
                return f"{name} would be {count(held.cards, 'card')} short of capacity."
        if account.salvos and (
            idle := [modules[p.module].name for p in account.parries if p.starved]
        ):
            return f"In round {crossed.number}, your launches leave too little for {series(idle)}."
    late = any(launch.round > len(rounds) for launch in orders.launches)
    left = late and not ahead.settled and ahead.flight.parted.leavers
    return f"The enemy would break contact after round {len(rounds)}." if left else ""
