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
    absorbed: tuple[tuple[int, float], ...] = ()
    """The part of `stopped` that each defence module takes, by its place."""

    def spread(self, share: float = 0.8) -> tuple[int, int]:
        """The least and most damage in the middle share of outcomes."""
        low, high = np.searchsorted(np.cumsum(self.pmf), [(1 - share) / 2, (1 + share) / 2])
        return int(low), int(high)


class _Card(NamedTuple):
    """All that decides a weapon card's damage up to the primed defences."""

    weapon: Weapon
    pool: int
    shots: int
    shift: int
    save: int


class _Split(NamedTuple):
    through: dict[tuple[Guard, ...], Chances]
    """By the guards that are left standing."""
    absorbed: dict[int, float]


def volley_odds(volley: Sequence[Salvo], target: Ship, quadrant: Quadrant) -> Odds:
    """Against the target as it stands. Emergency power, if armed, is not counted."""
    # What gets through one card depends on the defence cards that earlier ones used up.
    outcomes: dict[tuple[Guard, ...], Chances] = {guards(target): np.ones(1)}
    tunnelled, fired = np.ones(1), 0.0
    absorbed: defaultdict[int, float] = defaultdict(float)
    for salvo in volley:
        save = NO_SAVE if salvo.weapon.tunnels else target.save
        card = _Card(salvo.weapon, salvo.pool, salvo.shots, salvo.shift.total, save)
        fired += _mean(_past_deflector(card))
        if salvo.weapon.tunnels:
            tunnelled = np.convolve(tunnelled, _past_deflector(card))
            continue
        onward: defaultdict[tuple[Guard, ...], list[Chances]] = defaultdict(list)
        for standing, so_far in outcomes.items():
            split = _past_guards(standing, card)
            for left, through in split.through.items():
                onward[left].append(np.convolve(so_far, through))
            for module, points in split.absorbed.items():
                absorbed[module] += points * float(so_far.sum())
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
    stopped = max(0.0, fired - _mean(pmf))
    return Odds(pmf, _mean(pmf), kill, stopped, sum(aimed), tuple(absorbed.items()))


@lru_cache(maxsize=1024)
def _past_deflector(card: _Card) -> Chances:
    # Scores past the chart's last row, and rows that are alike, share one sum of shots.
    alike: defaultdict[tuple[int, float], float] = defaultdict(float)
    for score, chance in enumerate(score_odds(card.pool)):
        if chance:
            alike[shot_damage(card.weapon, score, card.shift)] += chance
    by_row, passes = [], pass_chance(card.save)
    for (whole, more), chance in alike.items():
        shot = np.zeros(whole + 2)
        shot[whole:] = passes * (1 - more), passes * more
        shot[0] += 1 - passes
        by_row.append(chance * reduce(np.convolve, [shot] * card.shots))
    return _total(by_row)


@lru_cache(maxsize=8192)
def _past_guards(standing: tuple[Guard, ...], card: _Card) -> _Split:
    damage, family = _past_deflector(card), card.weapon.family
    if not any(family in guard.stops for guard in standing):
        return _Split({standing: damage}, {})
    split = _Split(defaultdict(lambda: np.zeros(len(damage))), defaultdict(float))
    for points in np.flatnonzero(damage).tolist():
        left, through, chance = list(standing), points, float(damage[points])
        for guard, stopped in absorb(standing, family, points):
            left.remove(guard)
            through -= stopped
            split.absorbed[guard.module] += stopped * chance
        split.through[tuple(left)][through] += chance
    return split


def _total(parts: Iterable[Chances]) -> Chances:
    arrays = list(parts)
    total = np.zeros(max(map(len, arrays)))
    for part in arrays:
        total[: len(part)] += part
    return total


def _mean(chances: Chances) -> float:
    return float(chances @ np.arange(len(chances)))
