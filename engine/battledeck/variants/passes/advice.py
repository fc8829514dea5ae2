"""Suggested orders with the reason for them, and warnings about a player's own."""

from battledeck.core.words import count, series
from battledeck.fleet.ship import Ship
from battledeck.variants.passes import systems
from battledeck.variants.passes.commands import Approach, Attack, Orders
from battledeck.variants.passes.computer import hard
from battledeck.variants.passes.exchange import target_order
from battledeck.variants.passes.forecast import Forecast, forecast
from battledeck.variants.passes.state import Craft, PassView, facing
from battledeck.variants.passes.wording import at


def suggest(view: PassView, ship: Ship, seed: int) -> tuple[Orders, str]:
    orders = hard.plan(view, ship, seed, "")
    ahead, (_, craft, enemy) = forecast(view, orders), facing(view, ship)
    if isinstance(orders, Approach):
        return orders, _why_approach(craft, enemy, ahead)
    if not orders.launches:
        return orders, "It holds its fire, and keeps its stores and capacity for better things."
    first, cards = orders.launches[0].round, sum(launch.cards for launch in orders.launches)
    target = enemy.ship.modules[target_order(enemy, orders.targets)[0]].name
    parried = any(p.cards for r in ahead.flight.rounds for p in r.accounts[ship.seat].parries)
    return orders, (
        f"It launches {count(cards, 'card')}, opening {at(ahead.run[first - 1])} on the enemy's "
        f"{target}{', and leaves capacity for its defences' * parried}."
    )


def _why_approach(craft: Craft, enemy: Craft, ahead: Forecast) -> str:
    def opening(side: Craft) -> str:
        stocked = [m for i in systems.weapons(side) if (m := side.ship.modules[i]).cards]
        rounds = enumerate(ahead.run, 1)
        reaching = [n for n, range in rounds if any(systems.reaches(m, range) for m in stocked)]
        if not reaching:
            return f"{side.ship.name} cannot fire"
        return f"{side.ship.name} can fire in {len(reaching)}, from round {reaching[0]}"

    expected = count(len(ahead.run), "round")
    return f"This run tested best. Of its {expected}, {opening(craft)}; {opening(enemy)}."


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
