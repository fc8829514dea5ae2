"""A quick guess at a battle, with no dice, for the computer to plan by.

A ship's might is its points, which are the root of its offence times its defence. The defence is
counted afresh for the battle in hand: damage takes from the hull but not from the shield, a shield
is worth more against light fire, and tunnellers pass shields and deflectors. The odds go as a
power of the ratio of the sides' might, and the power grows with the number of ships.
"""

from collections.abc import Hashable, Sequence
from math import log, sqrt, tanh
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.conquest.battles import Engagement, opening_damage
from battledeck.conquest.hulls import design_of
from battledeck.conquest.state import Scene, System, Vessel
from battledeck.core.memory import remembered
from battledeck.fleet.computer.firepower import firepower
from battledeck.fleet.design import Design, Shield
from battledeck.fleet.points import price
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import Catalogue
from battledeck.mechanics.toughness import pass_chance

# Of the built-in ships. They only keep might on the scale of points.
_USUAL_FIRE = 55
_USUAL_STAYING = 6.7
_USUAL_POINTS = 60


class Weights(NamedTuple):
    """`tests/benchmarks/estimates.py` fits them."""

    wounds: float = 0.89
    """The power of the share of boxes left, by which a hull counts."""
    shield: float = 1.45
    """What a shield is worth against the usual fire, as a multiple of its price."""
    trickle: float = 0.58
    """The power by which that grows as the fire gets lighter."""
    staying: float = 0.06
    """The power of defence over offence, by which a ship does better than its price."""
    sharpness: float = 5.35
    """The power of the ratio of might that gives the odds, with one ship a side."""
    numbers: float = 0.49
    """The power of the ships a side, by which that grows."""
    carnage: float = 0.49
    """The log odds that a ship is destroyed in an even battle."""
    mercy: float = 0.62
    """How far those fall as its side's log odds of winning rise."""


FITTED = Weights()


class Estimate(NamedTuple):
    chance: float
    """That the attacker holds the sector."""
    attackers_lost: float
    defenders_lost: float
    """The share of each side's points that is destroyed, over wins and defeats alike."""


class Figures(NamedTuple):
    """A ship, as far as an estimate cares."""

    points: int
    boxes: int
    staying: float
    """Its defence over its offence, as a multiple of the usual."""
    shield: float
    """The share of its defence that is owed to that."""
    passed: float
    """The chance that a shot gets past its deflector."""
    fire: float
    """A round's damage."""
    tunnelling: float
    """The part of that which tunnels."""
    health: float = 1

    def with_damage(self, damage: int) -> "Figures":
        return self._replace(health=max(1, self.boxes - damage) / self.boxes)


Side = Sequence[Figures]


def estimate(scene: Scene, fight: Engagement) -> Estimate:
    """With normal tactics on the board, as when a battle is resolved at once."""
    if not (fight.attackers and fight.defenders):
        return Estimate(float(bool(fight.attackers)), 0, 0)
    return weighed(*sized_up(scene, fight), FITTED)


def might(scene: Scene, vessel: Vessel, at: System | None = None) -> float:
    """In points, against the usual fire and with no mines. A fleet's is the sum of its ships'."""
    design = design_of(scene, vessel.seat, vessel.hull, at)
    ship = _figures(design, scene.setup.catalogue.fleet).with_damage(vessel.damage)
    return _might([ship], _USUAL_FIRE, 0, FITTED)


def chance_of(attackers: float, defenders: float) -> float:
    """From two sums of might. It is rougher than `estimate`, which knows who meets whom."""
    if attackers <= 0 or defenders <= 0:
        return float(attackers > 0)
    ships = max(2, (attackers + defenders) / _USUAL_POINTS)
    return _chance(_log_odds(attackers / defenders, ships, FITTED))


def sized_up(scene: Scene, fight: Engagement) -> tuple[Side, Side]:
    return (
        [_entering(scene, fight, vessel) for vessel in fight.attackers],
        [_entering(scene, fight, vessel) for vessel in fight.defenders],
    )


def weighed(attackers: Side, defenders: Side, weights: Weights) -> Estimate:
    ours = _might(attackers, *_fire(defenders), weights)
    theirs = _might(defenders, *_fire(attackers), weights)
    odds = _log_odds(ours / theirs, len(attackers) + len(defenders), weights)
    spared = weights.mercy * odds
    return Estimate(
        _chance(odds), _chance(weights.carnage - spared), _chance(weights.carnage + spared)
    )


def _fire(side: Side) -> tuple[float, float]:
    """How heavy it is on one shield, since ships only partly share a target, and what tunnels."""
    fire = max(1, sum([ship.fire for ship in side]))
    return fire / sqrt(len(side)), sum([ship.tunnelling for ship in side]) / fire


def _might(side: Side, fire: float, tunnelling: float, weights: Weights) -> float:
    soaking = weights.shield * (_USUAL_FIRE / fire) ** weights.trickle * (1 - tunnelling)
    total = 0.0
    for ship in side:
        defence = (1 - ship.shield) * ship.health**weights.wounds + ship.shield * soaking
        defence *= ship.passed / (tunnelling + (1 - tunnelling) * ship.passed)
        total += ship.points * sqrt(defence) * ship.staying**weights.staying
    return total


def _log_odds(ratio: float, ships: float, weights: Weights) -> float:
    return weights.sharpness * float((ships / 2) ** weights.numbers) * log(ratio)


def _chance(log_odds: float) -> float:
    """The logistic curve, in a form that cannot overflow."""
    return (1 + tanh(log_odds / 2)) / 2


def _circumstances(scene: Scene, fight: Engagement, vessel: Vessel) -> Hashable:
    galaxy = scene.galaxy
    cards = id(scene.setup), id(galaxy.systems), id(galaxy.realms), id(galaxy.order)
    return cards, fight.cell, fight.seats, vessel.seat, vessel.hull, vessel.damage


@remembered(_circumstances, 1024)
def _entering(scene: Scene, fight: Engagement, vessel: Vessel) -> Figures:
    design = design_of(scene, vessel.seat, vessel.hull, scene.galaxy.system_at(fight.cell))
    figures = _figures(design, scene.setup.catalogue.fleet)
    return figures.with_damage(opening_damage(scene, fight, vessel))


@remembered(lambda design, catalogue: (id(design), id(catalogue)), 512)
def _figures(design: Design, catalogue: Catalogue) -> Figures:
    cost, ship = price(design, catalogue), commission(design, catalogue)
    offence, defence = max(1, sum(cost.offence.values())), sum(cost.defence.values())
    unshielded = sum(price(replace(design, shield=Shield()), catalogue).defence.values())
    levels = [
        gun.tunnels for each in ship.modules if (gun := each.type.weapon) for _ in range(each.tech)
    ]
    fire = firepower(ship, catalogue.tuning).most
    return Figures(
        points=cost.points,
        boxes=ship.boxes,
        staying=defence / offence / _USUAL_STAYING,
        shield=1 - unshielded / defence,
        passed=pass_chance(design.deflector),
        fire=fire,
        tunnelling=fire * sum(levels) / max(1, len(levels)),
    )
