"""What the computer expects of a ship's weapons.

Weapons pass through the same few states in battle after battle, so the figures are kept.
"""

from functools import lru_cache
from typing import NamedTuple

from battledeck.board import QUADRANTS, Quadrant
from battledeck.fleet.attack import weapon_penalty
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import BANDS, CARDS, Band, Weapon
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.tuning import BandFigures, Tuning
from battledeck.mechanics.toughness import shift_factor

_OTHER_CARDS = 2
"""Cards of an ordinary round that are not weapon cards."""


class Firepower(NamedTuple):
    """Mean damage of a round's volley at an unprotected target."""

    by_line: dict[tuple[Band, Quadrant], float]
    by_band: dict[Band, float]
    """In the best arc."""
    most: float
    reach: int
    """The greatest range at which there is a card to fire."""
    salvo: float
    """Of one card from each weapon that has any."""
    families: frozenset[str]


_Gun = tuple[Weapon, tuple[Quadrant, ...], tuple[float, ...], int, tuple[int, ...]]
"""A weapon, its arcs, its `card_damages`, and its held and primed cards."""


def card_damages(ship: Ship, module: Module) -> tuple[float, ...]:
    """A card's mean damage by the cards held when it is played, with no shift but penalties."""
    skill = ship.design.officers.skill("weaponry")
    return _card_damages(module.type.weapon, module.tech, skill, weapon_penalty(ship, module))


@lru_cache(maxsize=1 << 12)
def _card_damages(weapon: Weapon, tech: int, skill: int, penalty: int) -> tuple[float, ...]:
    return tuple(tech * mean_shot(weapon, skill + held, penalty) for held in range(CARDS + 1))


def firepower(ship: Ship, tuning: Tuning) -> Firepower:
    """Of the cards that are primed, and the best spare ones that there is time to play."""
    guns = [
        (weapon, module.arcs, card_damages(ship, module), module.held, module.primed)
        for module in ship.modules
        if (weapon := module.type.weapon) and (module.held or module.primed)
    ]
    time_for = max(1, tuning.round_ticks // ship.card_ticks - _OTHER_CARDS)
    spare = sum([held - 1 for _, _, _, held, _ in guns if held])
    bands = tuning.bands["short"], tuning.bands["medium"], tuning.bands["long"]
    return _firepower(tuple(guns), min(time_for, spare), bands)


@lru_cache(maxsize=1 << 13)
def _firepower(guns: tuple[_Gun, ...], time_for: int, bands: tuple[BandFigures, ...]) -> Firepower:
    @lru_cache
    def volley(bearing: tuple[_Gun, ...]) -> float:
        ready = sum([sum([damage[n] for n in primed]) for _, _, damage, _, primed in bearing])
        spare = [each for _, _, damage, held, _ in bearing for each in damage[2 : held + 1]]
        return ready + sum(sorted(spare)[-time_for:])

    by_line, by_band, reach = {}, {}, 0
    for band, figures in zip(BANDS, bands, strict=True):
        reaching, factor = (
            [gun for gun in guns if band in gun[0].bands],
            shift_factor(figures.shift),
        )
        for arc in QUADRANTS:
            by_line[band, arc] = volley(tuple([gun for gun in reaching if arc in gun[1]])) * factor
        by_band[band] = max([by_line[band, arc] for arc in QUADRANTS])
        reach = figures.reach if by_band[band] else reach
    salvo = sum([damage[held + len(primed)] for _, _, damage, held, primed in guns])
    families = frozenset(weapon.family for weapon, *_ in guns)
    return Firepower(by_line, by_band, max(by_band.values()), reach, salvo, families)
