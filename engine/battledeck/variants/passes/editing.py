"""Small changes to a ship's attack."""

from contextlib import suppress

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.variants.passes.check import check_launches
from battledeck.variants.passes.commands import Attack, Launch
from battledeck.variants.passes.state import Craft, Run


def cards_in(orders: Attack, round: int, module: int) -> int:
    return sum(go.cards for go in orders.launches if (go.round, go.module) == (round, module))


def with_cards(orders: Attack, round: int, module: int, more: int) -> Attack:
    """So many more of a weapon's cards in one round, or fewer."""
    launches = [go for go in orders.launches if (go.round, go.module) != (round, module)]
    if (cards := cards_in(orders, round, module) + more) > 0:
        launches.append(Launch(round, module, cards))
    return replace(orders, launches=tuple(sorted(launches)))


def with_first_target(orders: Attack, module: int) -> Attack:
    return replace(orders, targets=(module, *(each for each in orders.targets if each != module)))


def with_all_of(orders: Attack, craft: Craft, run: Run, module: int) -> Attack:
    """As many more of a weapon's cards as will go, each as early as it can."""
    for round in range(1, len(run) + 1):
        with suppress(Refused):
            while True:
                check_launches(craft, run, (more := with_cards(orders, round, module, 1)).launches)
                orders = more
    return orders
