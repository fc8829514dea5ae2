"""Mean damage, quick enough for pricing and for the computer player."""

from functools import cache

from battledeck.fleet.attack import shot_damage
from battledeck.fleet.modules import Weapon
from battledeck.mechanics.pool import score_odds


@cache
def mean_shot(weapon: Weapon, pool: int, shift: int = 0) -> float:
    """One shot's mean damage, before the deflector."""
    return sum(
        chance * sum(shot_damage(weapon, score, shift))
        for score, chance in enumerate(score_odds(pool))
        if chance
    )
