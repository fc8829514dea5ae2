"""The exact odds of a volley: the steps of `attack.py`, with every roll at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battledeck.board import Quadrant
from battledeck.fleet.attack import Guard, Salvo, absorb, guards, shot_damage
from battledeck.fleet.modules import Weapon
from battledeck.fleet.ship import Ship
from battledeck.fleet.stripping import aimed_at
from battledeck.mechanics.pool import score_odds
from battledeck.mechanics.toughness import pass_chance
from battledeck.mechanics.tracks import NO_SAVE

Chances = NDArray[np.float64]
"""The chance of each amount of damage, from 0."""


class Odds(NamedTuple):
    pmf: Chances
    """Damage past all defences."""
    mean: float
    kill: float
    stopped: float
    """Mean damage that primed defences and the shield take."""
    on_aim: float = 0
    """The mean number of cards that hit the modules aimed at. If any may, `kill` is left at 0."""

    def spread(self, share: float = 0.8) -> tuple[int, int]:
        """The least and most damage in the middle share of outcomes."""
        low, high = np.searchsorted(np.cumsum(self.pmf), [(1 - share) / 2, (1 + share) / 2])
        return int(low), int(high)


def volley_odds(volley: Sequence[Salvo], target: Ship, quadrant: Quadrant) -> Odds:
    """Against the target as it stands. Emergency power, if armed, is not counted."""
    # What gets through one card depends on the defence cards that earlier ones used up.
    outcomes: dict[tuple[Guard, ...], Chances] = {guards(target): np.ones(1)}
    tunnelled, fired = np.ones(1), 0.0
    for salvo in volley:
        save = NO_SAVE if salvo.weapon.tunnels else target.save
        damage = _past_deflector(salvo.weapon, salvo.pool, salvo.shots, salvo.shift.total, save)
        fired += _mean(damage)
        if salvo.weapon.tunnels:
            tunnelled = np.convolve(tunnelled, damage)
            continue
        onward: defaultdict[tuple[Guard, ...], list[Chances]] = defaultdict(list)
        for standing, so_far in outcomes.items():
            for left, through in _past_guards(standing, salvo.weapon, damage).items():
                onward[left].append(np.convolve(so_far, through))
        outcomes = {left: _total(parts) for left, parts in onward.items()}

    on_shield, shield = _total(outcomes.values()), target.shield_left(quadrant)
    past_shield = np.concatenate(([on_shield[: shield + 1].sum()], on_shield[shield + 1 :]))
    pmf = np.trim_zeros(np.convolve(past_shield, tunnelled), "b")
    aimed = [
        sum(score_odds(salvo.pool)[salvo.aim_score :])
        for salvo in volley
        if salvo.aim is not None and aimed_at(target, salvo.aim)
    ]
    kill = 0.0 if aimed else float(pmf[target.boxes - target.damage :].sum())
    return Odds(pmf, _mean(pmf), kill, max(0.0, fired - _mean(pmf)), sum(aimed))


@lru_cache(maxsize=1024)
def _past_deflector(weapon: Weapon, pool: int, shots: int, shift: int, save: int) -> Chances:
    by_score = []
    passes = pass_chance(save)
    for score, chance in enumerate(score_odds(pool)):
        if chance:
            whole, more = shot_damage(weapon, score, shift)
            shot = np.zeros(whole + 2)
            shot[whole:] = passes * (1 - more), passes * more
            shot[0] += 1 - passes
            by_score.append(chance * reduce(np.convolve, [shot] * shots))
    return _total(by_score)


def _past_guards(
    standing: tuple[Guard, ...], weapon: Weapon, damage: Chances
) -> dict[tuple[Guard, ...], Chances]:
    """Splits one card's damage by the guards that it leaves standing."""
    if not any(weapon.family in guard.stops for guard in standing):
        return {standing: damage}
    split: defaultdict[tuple[Guard, ...], Chances] = defaultdict(lambda: np.zeros(len(damage)))
    for points in np.flatnonzero(damage).tolist():
        left, through = list(standing), points
        for guard, stopped in absorb(standing, weapon.family, points):
            left.remove(guard)
            through -= stopped
        split[tuple(left)][through] += damage[points]
    return split


def _total(parts: Iterable[Chances]) -> Chances:
    arrays = list(parts)
    total = np.zeros(max(map(len, arrays)))
    for part in arrays:
        total[: len(part)] += part
    return total


def _mean(chances: Chances) -> float:
    return float(chances @ np.arange(len(chances)))
