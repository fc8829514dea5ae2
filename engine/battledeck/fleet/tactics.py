"""How the computer sizes up a battle: who can hurt whom, and from where."""

from battledeck.board import QUADRANTS, Pose, Quadrant
from battledeck.fleet.attack import DAMAGED_WEAPON_PENALTY
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import BANDS, Band
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.targeting import line_of_fire
from battledeck.mechanics import survivability
from battledeck.mechanics.toughness import shift_factor

Firepower = dict[tuple[Band, Quadrant], float]
"""Mean damage of a volley at an unprotected target, by band and arc."""


def firepower(view: FleetView, ship: Ship, keep: int = 1) -> Firepower:
    """Of the cards that are primed, and those that can be played while `keep` stay in hand."""
    table = {(band, arc): 0.0 for band in BANDS for arc in QUADRANTS}
    for module in ship.modules:
        weapon = module.type.weapon
        if weapon is None:
            continue
        holdings = [*module.primed, *range(keep + 1, module.held + 1)]
        shots = sum(mean_shot(weapon, ship.design.officers.weaponry + held) for held in holdings)
        penalty = ship.penalty + DAMAGED_WEAPON_PENALTY * (module.condition == "damaged")
        for band in weapon.bands:
            shift = penalty + view.setup.tuning.bands[band].shift
            for arc in module.arcs:
                table[band, arc] += module.tech * shots * shift_factor(shift)
    return table


class Assessment:
    """Figures for every ship, worked out once for each round."""

    def __init__(self, view: FleetView) -> None:
        self.view = view
        self.grid = view.setup.board.grid
        afloat = [ship for ship in view.ships if ship.alive]
        self.firepower = {ship.id: firepower(view, ship) for ship in afloat}
        self.by_band = {
            id: {band: max(table[band, arc] for arc in QUADRANTS) for band in BANDS}
            for id, table in self.firepower.items()
        }

    def blow(self, ship: Ship, pose: Pose, target: Ship) -> float:
        """What a ship could fire at a target from a pose."""
        line = line_of_fire(self.view.setup, pose, target.cell)
        if line is None:
            return 0
        return self.firepower[ship.id][line.band, line.arc] * shift_factor(line.cover)

    def threat(self, enemy: Ship, ship: Ship, pose: Pose) -> float:
        """What an enemy could fire at a ship in a pose, less some credit for the shield there."""
        line = line_of_fire(self.view.setup, enemy.pose, pose[0])
        if line is None:
            return 0
        # It may have to turn first, which costs it time and impulse.
        fire = (
            self.firepower[enemy.id][line.band, line.arc] + self.by_band[enemy.id][line.band]
        ) / 2
        fire *= shift_factor(line.cover)
        shield = ship.shield_left(self.grid.quadrant(pose, enemy.cell))
        return fire - 0.8 * min(fire, shield * survivability(1, 0, ship.ecm, ship.save))

    def toughness(self, ship: Ship, attacker: Ship) -> float:
        """The fire that it would take to destroy a ship from where an attacker is."""
        shield = ship.shield_left(self.grid.quadrant(ship.pose, attacker.cell))
        return survivability(ship.boxes - ship.damage + shield, 0, ship.ecm, ship.save)

    def best_band(self, ship: Ship, enemy: Ship) -> Band:
        """Where a ship does most, for what it takes in return."""
        own, theirs = self.by_band[ship.id], self.by_band[enemy.id]
        most, worst = max(own.values()) or 1, max(theirs.values()) or 1
        return max(BANDS, key=lambda b: (own[b] > 0, own[b] / most - 0.45 * theirs[b] / worst))

    def reach(self, ship: Ship) -> int:
        bands = self.view.setup.tuning.bands
        return max((bands[b].reach for b, fire in self.by_band[ship.id].items() if fire), default=0)

    def priority(self, enemy: Ship, fleet: list[Ship]) -> float:
        """The fire that destroying an enemy would silence, for the fire that it would cost.

        The whole fleet shares this figure, which is what concentrates its fire.
        """
        danger = 1 + sum(
            m.tech * m.type.weapon.hits for m in enemy.modules if m.type.weapon and m.cards
        )
        nearness = sum(self.readiness(ship, enemy) / self.toughness(enemy, ship) for ship in fleet)
        return danger * nearness / len(fleet)

    def readiness(self, ship: Ship, enemy: Ship) -> float:
        """1 if an enemy is within a ship's reach, and less for each move that it would take."""
        beyond = max(0, self.grid.range(ship.cell, enemy.cell) - self.reach(ship))
        return 1 / (1 + beyond / max(1, ship.thrust))
