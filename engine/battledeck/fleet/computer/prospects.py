"""What a ship is still worth after a round that was played out.

As in its price, that is the square root of the damage that it will deal and the fire that it can
take. Here both count the cards in hand, so that a search does not spend them for nothing.
"""

from math import pow, sqrt

from battledeck.board import QUADRANTS, Cell
from battledeck.fleet.computer.firepower import card_damages
from battledeck.fleet.computer.ratings import starved
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.modules import BANDS, CARDS
from battledeck.fleet.ship import Ship
from battledeck.mechanics.toughness import shift_factor

_HELD, _PRIMED = 0.65, 0.75
"""What a weapon card's damage counts for while it is unspent. A worse shot is not worth taking."""
_BROKEN = 0.3
"""What a broken weapon counts for, since it may be repaired."""
_IN_RANGE = 0.5
"""What next round's volley counts for besides, if the enemy will be within its reach."""
_CHECK = 0.69
"""The share of its firepower that a ship keeps through a damage check, on average."""
_PACE = 0.3
"""Firepower goes as this power of the speed of a ship's cards, since it often has time to spare."""
_ENGINE, _ADRIFT = 0.025, 0.85
"""The share of firepower that each impulse card adds, and what is left with none."""
_SHIELD, _FACING = 0.4, 0.25
"""What a point of shield counts for against one of hull, and what more if it faces the enemy."""
_GUARD, _GUARD_PRIMED = 0.5, 0.25
"""Likewise for what a defence card absorbs."""


class Prospect:
    """A ship's figures as the round begins, to be scaled by what happens to it."""

    def __init__(self, figures: Assessment, ship: Ship, enemies: list[Ship], rounds: float) -> None:
        """`rounds` is how many more the battle is likely to last."""
        self._was, self._grid, self._rounds = ship, figures.grid, rounds
        self._mass = ship.mass
        self._evasion, modules = figures[ship].evasion, list(enumerate(ship.modules))
        self._guns = [
            (index, card_damages(ship, module), not starved(ship, module))
            for index, module in modules
            if module.type.weapon and module.fitted
        ]
        families = {family for enemy in enemies for family in figures[enemy].fire.families}
        self._guards = [
            (index, defence.absorbs * module.tech)
            for index, module in modules
            if (defence := module.type.defence) and not families.isdisjoint(defence.stops)
        ]
        self._engines = [index for index, module in modules if module.is_a("impulse")]
        strengths = dict.fromkeys(BANDS, 0.0)
        for index, damages, _ in self._guns:
            weapon = ship.modules[index].type.weapon
            for band in weapon.bands if weapon else ():
                factor = shift_factor(figures.tuning.bands[band].shift)
                strengths[band] += damages[CARDS] * factor * figures.leaning(ship)[band]
        most = max(strengths.values())
        self._bands = [
            (*figures.tuning.span(b), strengths[b] / most) for b in BANDS if strengths[b]
        ]
        self.liked = max(self._bands, key=lambda band: band[2])[1] if most else 10**6
        """The greatest range in the band where it does most."""

    def worth(self, ship: Ship, distance: int, enemy: Cell) -> float:
        """`enemy` is the nearest, at that distance."""
        return sqrt(self._offence(ship, distance) * self._defence(ship, enemy))

    def _offence(self, ship: Ship, distance: int) -> float:
        was, modules = self._was, ship.modules
        stock = income = 0.0
        for index, damages, fed in self._guns:
            module = modules[index]
            if not (cards := module.held + len(module.primed)):
                income += _BROKEN * damages[2] * module.fitted
                continue
            held = module.held + (fed and cards < CARDS)
            stock += _HELD * (sum(damages[2 : held + 1]) + damages[1] / 2 * (held > 0))
            stock += _PRIMED * sum([damages[pool] for pool in module.primed])
            income += damages[2] * fed
        engines = sum([modules[index].cards for index in self._engines])
        stride = 2 + 0.6 * min(8, engines * ship.thrust)
        bearing = max(
            [
                share / (1 + (max(0, least - distance, distance - greatest) / stride) ** 2)
                for least, greatest, share in self._bands
            ],
            default=0,
        )
        offence = (
            0.5 + stock + income * (self._rounds - 1) + _IN_RANGE * bearing * (income + stock / 2)
        )
        # Half for the checks that it has rolled, and half for how much nearer the next has come.
        thirds = 1.5 * (ship.damage - was.damage) / was.boxes + (ship.checks - was.checks) / 2
        pace = self._mass / (self._mass + ship.rads)
        mobility = 1 + _ENGINE * engines if engines else _ADRIFT
        return offence * pow(_CHECK, thirds) * pow(pace, _PACE) * mobility

    def _defence(self, ship: Ship, enemy: Cell) -> float:
        defence: float = self._was.boxes - ship.damage
        if value := ship.design.shield.value:
            left = {q: ship.layers_left(q) * value - ship.layer(q).wear for q in QUADRANTS}
            defence += _SHIELD * sum(left.values())
            defence += _FACING * left[self._grid.quadrant(ship.pose, enemy)]
        for index, absorbs in self._guards:
            module = ship.modules[index]
            if module.cards:
                cards = min(CARDS, module.cards + 1) + 2
                defence += absorbs * (_GUARD * cards + _GUARD_PRIMED * len(module.primed))
        return defence * self._evasion
