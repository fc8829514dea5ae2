"""How the computer sizes up a battle: who can hurt whom, and from where."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from battledeck.board import Pose, Quadrant
from battledeck.fleet.computer.ratings import Rating
from battledeck.fleet.computer.tempers import TEMPERS, Temper
from battledeck.fleet.modules import BANDS, Band
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.targeting import line_of_fire
from battledeck.mechanics import survivability
from battledeck.mechanics.toughness import shift_factor

_WARINESS = 0.4
"""In choosing a band, what the enemy's strength there counts for against one's own."""


class Exposure(NamedTuple):
    """The fire that a ship can expect in a round."""

    fire: float
    needless: float
    """The part that would pass its shield, but not if it all fell on the freshest quadrant."""


class Assessment:
    """Index it by a ship for that ship's rating."""

    def __init__(self, view: FleetView, temper: Temper) -> None:
        self.view, self.tuning, self.grid = view, view.setup.tuning, view.setup.board.grid
        self.temper = temper
        self._ratings = {ship.id: Rating(ship, self.tuning) for ship in view.ships if ship.alive}
        self.fleet = [ship for ship in view.ships if ship.seat == view.seat and ship.alive]
        team = view.setup.team_of(view.seat)
        self.enemies = [ship for ship in view.ships if ship.seat not in team and ship.alive]
        self.spans = {band: self.tuning.span(band) for band in BANDS}
        self.share = 1 / sqrt(max(1, len(self.fleet)))
        """Of an enemy's fire, what one ship expects: it is spread, though never evenly."""

    def __getitem__(self, ship: Ship) -> Rating:
        return self._ratings[ship.id]

    def distance(self, ship: Ship, other: Ship) -> int:
        return self.grid.range(ship.cell, other.cell)

    def threat(self, enemy: Ship, pose: Pose) -> float:
        """What an enemy could fire at a pose, once it has turned to bear."""
        line = line_of_fire(self.view.setup, enemy.pose, pose[0])
        return self[enemy].fire.by_band[line.band] * shift_factor(line.cover) if line else 0

    def exposure(self, ship: Ship, pose: Pose, enemies: Sequence[Ship]) -> Exposure:
        rating, threats = self[ship], [self.threat(enemy, pose) * self.share for enemy in enemies]
        total = sum(threats)
        if not (total and rating.shields):
            return Exposure(total, 0)
        fire: dict[Quadrant, float] = {}
        for enemy, threat in zip(enemies, threats, strict=True):
            side = self.grid.quadrant(pose, enemy.cell)
            fire[side] = fire.get(side, 0) + threat
        shields, evasion = rating.shields, rating.evasion
        stopped = sum([min(threat, shields[side] * evasion) for side, threat in fire.items()])
        return Exposure(total, max(0, min(total, max(shields.values()) * evasion) - stopped))

    def shield_toward(self, ship: Ship, attacker: Ship) -> int:
        shields = self[ship].shields
        return shields[self.grid.quadrant(ship.pose, attacker.cell)] if shields else 0

    def toughness(self, ship: Ship, attacker: Ship) -> float:
        """The fire that it would take to destroy a ship from where an attacker is."""
        rating, families = self[ship], self[attacker].fire.families
        boxes = ship.boxes - ship.damage
        if families == {"tunneller"}:
            return survivability(boxes, ecm=ship.ecm)
        for guard in rating.guards:
            boxes += 0 if families.isdisjoint(guard.stops) else guard.absorbs
        return (boxes + self.shield_toward(ship, attacker)) * rating.evasion

    def best_band(self, ship: Ship, enemy: Ship) -> Band:
        """Where a ship does most, for what it takes in return."""
        own, theirs = self[ship].fire, self[enemy].fire
        most, worst = own.most or 1, theirs.most or 1
        best, merit, leaning = BANDS[0], -_WARINESS - 1, self.leaning(ship)
        for band, fire in own.by_band.items():
            net = fire / most * leaning[band] - _WARINESS * theirs.by_band[band] / worst
            if fire and net > merit:
                best, merit = band, net
        return best if own.most else min(BANDS, key=theirs.by_band.__getitem__)

    def leaning(self, ship: Ship) -> dict[Band, float]:
        """What its temperament multiplies a ship's fire in each band by."""
        return (self.temper if ship.seat == self.view.seat else TEMPERS[""]).bands
