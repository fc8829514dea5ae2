"""The means and chances of `odds.py`, as exact, but read from tables that many attacks share."""

from functools import lru_cache
from itertools import accumulate
from math import ceil, floor
from typing import NamedTuple

from battledeck.mechanics import through_armour
from battledeck.skirmish.attack import Exchange, Spot, Victim
from battledeck.skirmish.odds import extra_damage
from battledeck.skirmish.tuning import LOCATED

_NEVER = 10**9
_ROUNDING = 1e-9


class Outlook(NamedTuple):
    pierces: float
    """The chance that some damage passes armour."""
    soaked: float
    """The mean damage that Stress and Advantages take."""
    injury: float
    """The mean Injury, less any beyond what fells."""
    fells: float
    panics: float


class _Tail(NamedTuple):
    """Each by an amount of damage, from 0 up to one that cannot be reached."""

    chance: list[float]
    """Of a hit that does at least so much."""
    excess: list[float]
    """The mean damage beyond it."""


def outlook(exchange: Exchange) -> Outlook:
    victim = exchange.victim
    figure = exchange.figure + victim.token * (victim.disadvantages - exchange.hindrances)
    return _outlook(exchange.edge, figure, victim)


@lru_cache(maxsize=1 << 12)
def _outlook(edge: int, figure: int, victim: Victim) -> Outlook:
    guard = victim.stress + (0 if victim.mental else victim.token * victim.advantages)
    simple = victim.tier not in LOCATED
    pierces = soaked = injury = fells = panics = 0.0
    for spot in victim.spots:
        chance, excess = _tail(edge, figure, spot.armour, spot.place.damage, simple)
        last = len(chance) - 1
        past = excess[min(guard, last)]
        pierces += chance[1]
        soaked += excess[0] - past
        if victim.mental:
            panics += chance[min(max(1, victim.stress), last)]
        elif past:
            fatal = min(guard + _felling(victim, spot), last)
            injury += past - excess[fatal]
            fells += chance[fatal]
    spots = len(victim.spots)
    return Outlook(pierces / spots, soaked / spots, injury / spots, fells / spots, panics / spots)


def _felling(victim: Victim, spot: Spot) -> int:
    """The least Injury there that fells."""
    if victim.tier == "crowd":
        return (victim.heads - 1) * victim.body + 1
    if victim.tier == "mook" or not victim.fatigue:
        return 1
    pain = spot.place.pain * victim.pain
    faints = ceil(victim.fatigue / pain - _ROUNDING) if pain else _NEVER
    return max(1, min(faints, spot.left) if spot.place.vital else faints)


@lru_cache(maxsize=1 << 13)
def _tail(edge: int, figure: int, armour: int, scale: float, simple: bool) -> _Tail:
    extras = extra_damage(edge)
    chances = [0.0] * (ceil(max(0, figure + max(extras, default=0)) * scale) + 2)
    for extra, chance in extras.items():
        chances[_scaled(figure + extra, armour, scale, simple)] += chance
    falling = list(accumulate(reversed(chances)))
    return _Tail(falling[::-1], list(accumulate(falling[:-1], initial=0.0))[::-1])


@lru_cache(maxsize=1 << 13)
def _scaled(rolled: int, armour: int, scale: float, simple: bool) -> int:
    landed = max(0, rolled)
    through = max(0, landed - armour) if simple else through_armour(landed, armour)
    return floor(round(through * scale, 9))
