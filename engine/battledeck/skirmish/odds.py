"""The exact odds of an attack or a test: the steps of `attack.py`, with every roll at once."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Test
from battledeck.skirmish.attack import MOST_DICE, Exchange, Victim, land
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene

D10 = range(1, 11)


class Odds(NamedTuple):
    hit: float
    pmf: dict[int, float]
    """The chance of each loss of Stress and Body Points together, misses included."""
    stress: float = 0
    injury: float = 0
    """Means, over misses too."""
    injures: float = 0
    fells: float = 0
    panics: float = 0
    margin: float = 0
    """The mean margin of a hit."""

    @property
    def mean(self) -> float:
        return self.stress + self.injury

    def spread(self, share: float = 0.8) -> tuple[int, int]:
        """The least and most damage in the middle share of the hits that do any."""
        harmful = {damage: chance for damage, chance in self.pmf.items() if damage}
        total, so_far, inside = sum(harmful.values()), 0.0, []
        for damage, chance in harmful.items():
            if so_far + chance > total * (1 - share) / 2 and so_far < total * (1 + share) / 2:
                inside.append(damage)
            so_far += chance
        return min(inside, default=0), max(inside, default=0)


@cache
def margins(edge: int) -> dict[int, float]:
    """The chance of each margin of a hit, when the attacker adds so much more than the defender."""
    found = [ours + edge - theirs for ours in D10 for theirs in D10]
    return {
        margin: found.count(margin) / len(found) for margin in sorted(set(found)) if margin >= 0
    }


@cache
def _sums(dice: int) -> dict[int, float]:
    if not dice:
        return {0: 1.0}
    sums: defaultdict[int, float] = defaultdict(float)
    for total, chance in _sums(dice - 1).items():
        for face in range(1, 7):
            sums[total + face] += chance / 6
    return sums


@cache
def extra_damage(edge: int) -> dict[int, float]:
    extra: defaultdict[int, float] = defaultdict(float)
    for margin, chance in margins(edge).items():
        for total, share in _sums(min(margin, MOST_DICE)).items():
            extra[total] += chance * share
    return extra


def attack_odds(exchange: Exchange) -> Odds:
    chances = margins(exchange.edge)
    hit = min(1.0, sum(chances.values()))
    margin = sum(margin * chance for margin, chance in chances.items()) / (hit or 1)
    if exchange.attack.kind == "transformation":
        return Odds(hit, {0: 1.0}, margin=margin)
    found = _damage_odds(exchange.edge, exchange.figure, exchange.hindrances, exchange.victim)
    return found._replace(hit=hit, margin=margin)


@lru_cache(maxsize=4096)
def _damage_odds(edge: int, figure: int, hindrances: int, victim: Victim) -> Odds:
    pmf: defaultdict[int, float] = defaultdict(
        float, {0: max(0.0, 1 - sum(margins(edge).values()))}
    )
    stress = injury = injures = fells = panics = 0.0
    # Locations that differ only in name are worked out once.
    alike = Counter(s._replace(number=None, place=replace(s.place, name="")) for s in victim.spots)
    for spot, times in alike.items():
        for extra, share in extra_damage(edge).items():
            blow, chance = (
                land(victim, spot, figure + extra, hindrances),
                share * times / len(victim.spots),
            )
            pmf[blow.stress + blow.injury] += chance
            stress, injury = stress + chance * blow.stress, injury + chance * blow.injury
            injures += chance * bool(blow.injury)
            fells += chance * (blow.fate != "standing")
            panics += chance * blow.panics
    return Odds(0, dict(sorted(pmf.items())), stress, injury, injures, fells, panics)


def chance_to_pass(scene: Scene, fighter: Fighter, test: Test, target: Fighter | None) -> float:
    ours = sum(n for _, n in stats.modifiers(scene, fighter, test.attribute, test.skill, target))
    if test.against and target and target.id != fighter.id:
        theirs = sum(n for _, n in stats.modifiers(scene, target, test.against, None, fighter))
        return min(1.0, sum(margins(ours - theirs).values()))
    return sum(die + ours >= scene.tuning.test for die in D10) / len(D10)
