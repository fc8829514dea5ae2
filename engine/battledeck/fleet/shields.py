"""A ship's layered shield: taking damage, and being mended."""

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.dice import Dice
from battledeck.core.value import Value
from battledeck.fleet.events import Cards
from battledeck.fleet.ship import Layer, Ship
from battledeck.mechanics import shield_damage

EMERGENCY_CARDS = 2


class Soaked(Value, frozen=True):
    layer: Layer
    through: int
    cancelled: int = 0
    drained: Cards = ()


def soak(ship: Ship, quadrant: Quadrant, damage: int, spare: Cards = ()) -> Soaked:
    """Damage on one quadrant. `spare` are the shield cards that emergency power may drain."""
    shield, (burnouts, wear) = ship.design.shield, ship.layer(quadrant)
    value, layers = shield.value, shield.layers_in(quadrant) - burnouts
    if not layers:
        return Soaked(Layer(burnouts, 0), damage)
    cancelled = drained = 0
    while wear + damage - cancelled > value and len(spare) - drained >= EMERGENCY_CARDS:
        cancelled += min(value, damage - cancelled)
        drained += EMERGENCY_CARDS
    total = wear + damage - cancelled
    popped, through = shield_damage(total, value, layers)
    wear = total - popped * value - through
    return Soaked(Layer(burnouts + popped, wear), through, cancelled, spare[:drained])


def shield_cards(ship: Ship, leaving_out: Cards = ()) -> Cards:
    """The ship's shield cards in the order they are drained: from the fullest module first."""
    cards = [
        (-left, module.tech, index)
        for index, module in enumerate(ship.modules)
        if module.is_shield
        for left in range(1, module.cards - leaving_out.count(index) + 1)
    ]
    return tuple([index for _, _, index in sorted(cards)])


def total_wear(ship: Ship) -> int:
    return sum(layer.wear for layer in ship.shields)


def replenished(ship: Ship, points: int, dice: Dice) -> tuple[Layer, ...]:
    """Clears points from the current layers, the most worn first."""
    wear = [layer.wear for layer in ship.shields]
    order = dice.shuffled(range(len(wear)))
    for _ in range(min(points, sum(wear))):
        wear[max(order, key=wear.__getitem__)] -= 1
    return _with_wear(ship, wear)


def rebalanced(ship: Ship, quadrant: Quadrant, dice: Dice) -> tuple[Layer, ...]:
    """Moves one quadrant's wear to the least worn of the others, popping none."""
    source, value = QUADRANTS.index(quadrant), ship.design.shield.value
    wear = [layer.wear for layer in ship.shields]
    others = dice.shuffled(
        index
        for index, other in enumerate(QUADRANTS)
        if index != source and ship.layers_left(other)
    )
    while wear[source] and (room := [index for index in others if wear[index] < value]):
        wear[min(room, key=wear.__getitem__)] += 1
        wear[source] -= 1
    return _with_wear(ship, wear)


def _with_wear(ship: Ship, wear: list[int]) -> tuple[Layer, ...]:
    return tuple(Layer(old.burnouts, new) for old, new in zip(ship.shields, wear, strict=True))
