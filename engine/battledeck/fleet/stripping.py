"""Hits that fall on modules, and take their cards."""

from battledeck.core.dice import Dice
from battledeck.fleet.events import Cards
from battledeck.fleet.ship import Ship


def aimed_at(ship: Ship, aim: int | str) -> list[int]:
    """The modules that an aim takes in, of those that have cards to lose."""
    return [
        index
        for index, module in enumerate(ship.modules)
        if (module.is_a(aim) if type(aim) is str else index == aim) and not module.broken
    ]


def stripped(ship: Ship, aim: int | str, dice: Dice, *, hits: int = 0, cards: int = 0) -> Cards:
    """The cards lost to so many hits, a module's tech level for each; or else so many cards.

    They fall on random modules, in amounts that remove whole cards. Any remainder is wasted.
    """
    left = {index: ship.modules[index].cards for index in aimed_at(ship, aim)}
    prices = {index: 1 if cards else ship.modules[index].tech for index in left}
    budget, lost = cards or hits, []
    while options := [index for index in left if left[index] and prices[index] <= budget]:
        index = dice.choice(options)
        budget -= prices[index]
        left[index] -= 1
        lost.append(index)
    return tuple(lost)
