"""The few enemies that a ship takes into account, and how much it wants to attack each."""

from collections.abc import Container
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.fleet.computer import missions
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.ship import Ship

_RIVALS = 4
_FOCUS = 1.5
"""How much better a target is once another ship of the fleet has chosen it."""


class Rival(NamedTuple):
    ship: Ship
    distance: int
    toughness: float
    appeal: float
    """The fire that destroying it would silence, for the fire that it would cost. 1 at best."""


def rivals_of(
    figures: Assessment, ship: Ship, chosen: Container[object], dice: Dice
) -> list[Rival]:
    """The nearest first. `chosen` holds the targets that other ships of the fleet have picked."""
    apart, found = figures.grid.range, []
    near = sorted(
        [
            (apart(ship.cell, e.cell), n, e.id, e)
            for n, e in enumerate(dice.shuffled(figures.enemies))
        ]
    )
    for distance, _, id, enemy in near[:_RIVALS]:
        toughness = figures.toughness(enemy, ship)
        silenced = 1 if figures.temper.predatory else 1 + figures[enemy].fire.salvo
        appeal = silenced / toughness * missions.appeal(figures.view, enemy)
        found.append((appeal * (_FOCUS if id in chosen else 1), id, enemy, distance, toughness))
    most = max(found)[0]
    return [Rival(enemy, far, tough, appeal / most) for appeal, _, enemy, far, tough in found]
