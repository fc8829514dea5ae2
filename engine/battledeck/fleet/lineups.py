"""A fleet that a player has built and kept, and what a set of designs adds up to."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.core.content import Content, Kind, find_at
from battledeck.core.fields import Id, Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.design import SHIP
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import BANDS, CARDS, Band
from battledeck.fleet.muster import MOST_SHIPS
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics.pool import pool_size


class Lineup(Value, frozen=True):
    name: Name
    ships: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MOST_SHIPS)]
    """By design."""
    text: Prose = ""


def _verify(lineup: Lineup, content: Content) -> None:
    for number, id in enumerate(lineup.ships, 1):
        find_at(f"ships[{number}]", SHIP, id, content)


def broadside(ships: Sequence[Ship], tuning: Tuning) -> dict[Band, float]:
    """In each band, the mean damage of one card of every weapon, before any defence."""
    damage = dict.fromkeys(BANDS, 0.0)
    for ship in ships:
        pool = pool_size(ship.design.officers.skill("weaponry") + CARDS)
        for module in ship.modules:
            if weapon := module.type.weapon:
                for band in weapon.bands:
                    damage[band] += module.tech * mean_shot(weapon, pool, tuning.bands[band].shift)
    return damage


def hits_at(ships: Sequence[Ship], bands: Sequence[Band]) -> dict[Band, int]:
    """The same for a duel, where a card makes its hits with no dice."""
    guns = [(m.type.weapon, m.tech) for ship in ships for m in ship.modules if m.type.weapon]
    return {at: sum(gun.hits * tech for gun, tech in guns if at in gun.bands) for at in bands}


LINEUP = Kind("fleet", "fleets", "fleet", Lineup, _verify)
