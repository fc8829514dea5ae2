"""How the computer sizes up a battle: who can hurt whom, and from where."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.board import QUADRANTS, Pose, Quadrant
from battledeck.fleet.attack import guards, weapon_penalty
from battledeck.fleet.contest import fleet_of
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import BANDS, Band
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.targeting import line_of_fire, weapons_of
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics import survivability
from battledeck.mechanics.toughness import shift_factor

_OTHER_CARDS = 2
"""Cards of an ordinary round that are not weapon cards."""
_WARINESS = 0.4
"""In choosing a band, what the enemy's strength there counts for against one's own."""

Firepower = dict[tuple[Band, Quadrant], float]
"""Mean damage of a round's volley at an unprotected target, by band and arc."""


class Exposure(NamedTuple):
    """The fire that a ship can expect in a round."""

    fire: float
    needless: float
    """The part that would pass its shield, but not if it all fell on the freshest quadrant."""


def card_damage(ship: Ship, module: Module, held: int) -> float:
    """A weapon card's mean damage at no shift but the ship's own penalties."""
    assert module.type.weapon is not None
    pool = ship.design.officers.skill("weaponry") + held
    return module.tech * mean_shot(module.type.weapon, pool, weapon_penalty(ship, module))


def firepower(ship: Ship, tuning: Tuning) -> Firepower:
    """Of the cards that are primed, and the best spare ones that there is time to play."""
    time_for = max(1, tuning.round_ticks // ship.card_ticks - _OTHER_CARDS)
    primed: Firepower = {(band, arc): 0.0 for band in BANDS for arc in QUADRANTS}
    spare: dict[tuple[Band, Quadrant], list[float]] = {line: [] for line in primed}
    for module in ship.modules:
        if weapon := module.type.weapon:
            ready = sum(card_damage(ship, module, held) for held in module.primed)
            in_hand = [card_damage(ship, module, held) for held in range(2, module.held + 1)]
            for line in ((band, arc) for band in weapon.bands for arc in module.arcs):
                primed[line] += ready
                spare[line] += in_hand
    return {
        line: (ready + sum(sorted(spare[line])[-time_for:]))
        * shift_factor(tuning.bands[line[0]].shift)
        for line, ready in primed.items()
    }


def evasion(ship: Ship) -> float:
    """The fire that must be aimed at a ship for one point to get past its ECM and deflector."""
    return survivability(1, 0, ship.ecm, ship.save)


class Assessment:
    """Figures for every ship, worked out once for each round."""

    def __init__(self, view: FleetView) -> None:
        self.view, self.tuning, self.grid = view, view.setup.tuning, view.setup.board.grid
        self.firepower = {s.id: firepower(s, self.tuning) for s in view.ships if s.alive}
        self.by_band = {
            id: {band: max(table[band, arc] for arc in QUADRANTS) for band in BANDS}
            for id, table in self.firepower.items()
        }
        # Enemy fire is spread over a fleet, though never evenly.
        self._share = max(1, len(fleet_of(view, view.seat))) ** -0.5

    def distance(self, ship: Ship, other: Ship) -> int:
        return self.grid.range(ship.cell, other.cell)

    def reach(self, ship: Ship) -> int:
        """The greatest range at which a ship has a card to fire."""
        bands = [band for band, fire in self.by_band[ship.id].items() if fire]
        return max((self.tuning.bands[band].reach for band in bands), default=0)

    def threat(self, enemy: Ship, pose: Pose) -> float:
        """What an enemy could fire at a pose, once it has turned to bear."""
        line = line_of_fire(self.view.setup, enemy.pose, pose[0])
        return self.by_band[enemy.id][line.band] * shift_factor(line.cover) if line else 0

    def exposure(self, ship: Ship, pose: Pose, enemies: Sequence[Ship]) -> Exposure:
        fire = dict.fromkeys(QUADRANTS, 0.0)
        for enemy in enemies:
            fire[self.grid.quadrant(pose, enemy.cell)] += self.threat(enemy, pose) * self._share
        stops = {quadrant: ship.shield_left(quadrant) * evasion(ship) for quadrant in QUADRANTS}
        total, stopped = sum(fire.values()), sum(min(fire[q], stops[q]) for q in QUADRANTS)
        return Exposure(total, max(0, min(total, max(stops.values())) - stopped))

    def toughness(self, ship: Ship, attacker: Ship) -> float:
        """The fire that it would take to destroy a ship from where an attacker is."""
        weapons = [module.type.weapon for module in weapons_of(attacker) if module.type.weapon]
        boxes = ship.boxes - ship.damage
        if weapons and all(weapon.tunnels for weapon in weapons):
            return survivability(boxes, ecm=ship.ecm)
        families = {weapon.family for weapon in weapons}
        absorbed = sum(guard.absorbs for guard in guards(ship) if families & set(guard.stops))
        shield = ship.shield_left(self.grid.quadrant(ship.pose, attacker.cell))
        return (boxes + absorbed + shield) * evasion(ship)

    def priority(self, enemy: Ship, attacker: Ship) -> float:
        """The fire that destroying an enemy would silence, for the fire that it would cost."""
        guns = sum(card_damage(enemy, module, module.cards) for module in weapons_of(enemy))
        return (1 + guns) / self.toughness(enemy, attacker)

    def best_band(self, ship: Ship, enemy: Ship) -> Band:
        """Where a ship does most, for what it takes in return."""
        own, theirs = self.by_band[ship.id], self.by_band[enemy.id]
        most, worst = max(own.values()) or 1, max(theirs.values()) or 1
        return max(BANDS, key=lambda b: (own[b] > 0, own[b] / most - _WARINESS * theirs[b] / worst))
