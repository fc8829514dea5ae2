"""What a plan for an adventure would cost, risk and win, and which plan is best.

Only a lost skirmish can turn an officer from the way that is worked out here.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.voyage import adventures, finds, prizes, ships
from battledeck.voyage.episodes import Episode, Find
from battledeck.voyage.ores import COMMON, HIGHEST, added
from battledeck.voyage.religion.luck import foreseen
from battledeck.voyage.state import Captain, Officer, Scene, Site

Plan = tuple[bool, ...]
"""For each episode of a row, whether to face it."""

# What has no price, in credits. These only rank plans, and no rule reads them.
_MONTH, _RAD, _EXPERIENCE, _RECRUIT, _ROUTE, _SEQUEL = 1.5, 1, 3, 120, 20, 120
_COVER_UP = 200
_SICK_TURNS = 5
_UNFETCHED = 0.25
"""The share of its price that a deposit is worth while it still lies at another star."""
_SKIRMISH_WON = 0.75


class Leg(NamedTuple):
    """One episode, as a plan meets it."""

    episode: Episode
    wished: bool
    obstacle: str
    """Why it cannot be faced, whether or not that is wished."""
    points: int
    """In hand after it."""
    captain: Captain
    """After it, as to credits, ore and the number of officers."""
    fee: int = 0
    ore: int = 0
    """Of its reward, as much as the hold has room for."""
    harm: float = 0
    """The chance that its risk comes true, if it is faced."""

    @property
    def faced(self) -> bool:
        return self.wished and not self.obstacle


class Itinerary(NamedTuple):
    legs: tuple[Leg, ...]
    worth: float
    """Roughly, in credits: what it should win, less what it costs and risks."""

    @property
    def plan(self) -> Plan:
        return tuple(leg.wished for leg in self.legs)

    @property
    def faced(self) -> list[Leg]:
        return [leg for leg in self.legs if leg.faced]

    @property
    def fees(self) -> int:
        return sum(leg.fee for leg in self.legs)

    @property
    def unharmed(self) -> float:
        """The chance that no risk comes true. Skirmishes are not counted."""
        chance = 1.0
        for leg in self.faced:
            chance *= 1 - leg.harm
        return chance


def _leg(
    scene: Scene, captain: Captain, officer: Officer, episode: Episode, points: int, wished: bool
) -> Leg:
    obstacle = adventures.obstacle(scene, captain, episode, points)
    luck = foreseen(scene.world, captain.seat)
    harm = 1 - adventures.hazard(officer, episode.risk, luck).chance if episode.risk else 0
    if obstacle or not wished:
        fee = adventures.skip_fee(scene, captain, obstacle)
        poorer = replace(captain, credits=captain.credits - fee)
        return Leg(episode, wished, obstacle, points, poorer, fee, harm=harm)
    cost, reward = episode.cost, episode.reward
    units = min(reward.ore, ships.room(scene.setup, captain))
    loaded = added(captain.ore, {prizes.local_ore(scene, captain.star): units})
    after = replace(
        captain,
        credits=captain.credits + reward.credits - cost.credits,
        ore=added(loaded, {COMMON: -cost.ore}),
        officers=captain.officers + (officer,) * reward.recruit,  # Any officer fills a berth.
    )
    return Leg(episode, True, "", points + episode.points, after, 0, units, harm)


def tech_of(scene: Scene, star: int, find: Find) -> int:
    return max(1, min(HIGHEST, finds.usual_tech(scene, star) + find.bonus))


def prize_worth(scene: Scene, leg: Leg) -> float:
    """Roughly, in credits."""
    tuning, reward, star = scene.setup.tuning, leg.episode.reward, leg.captain.star
    tech, prices = finds.usual_tech(scene, star), tuning.trade
    secrets = {
        "exploration": _UNFETCHED * tuning.mining.deposit * prices.ore[min(HIGHEST - 1, tech)],
        "salvage": prices.modules[tech - 1] / 2,
        "navigation": _ROUTE,
    }
    return (
        reward.credits
        + leg.ore * prices.ore[tech - 1]
        + (prices.modules[tech_of(scene, star, reward.module) - 1] if reward.module else 0)
        + (secrets[reward.secret] if reward.secret else 0)
        + reward.experience * _EXPERIENCE
        + reward.recruit * _RECRUIT
        + bool(reward.opens) * _SEQUEL
        + reward.cover_up * _COVER_UP
    )


def _toll(scene: Scene, leg: Leg) -> float:
    """What facing it costs and risks, roughly in credits."""
    episode, figures = leg.episode, scene.setup.tuning.crew
    cost, risk, months = episode.cost, episode.risk, float(episode.cost.months)
    if risk:
        months += leg.harm * risk.months * (_SICK_TURNS if risk.harm == "disease" else 1)
    offended = sum(each.calling == episode.offends for each in leg.captain.officers)
    return (
        cost.credits
        + cost.ore * ships.ore_worth(scene.setup, COMMON)
        + cost.rads * _RAD
        + months * _MONTH
        + offended * figures.offence * _EXPERIENCE
    )


def _itinerary(scene: Scene, legs: tuple[Leg, ...]) -> Itinerary:
    worth, beating = 0.0, scene.setup.tuning.crew.defeat * _MONTH
    for leg in reversed(legs):
        worth += prize_worth(scene, leg) - _toll(scene, leg) if leg.faced else -leg.fee
        if leg.faced and leg.episode.fight:
            worth = _SKIRMISH_WON * worth - (1 - _SKIRMISH_WON) * beating
    return Itinerary(legs, worth)


def row_of(scene: Scene, site: Site) -> list[Episode]:
    return [scene.setup.catalogue.episodes[id] for id in site.row]


def itinerary(
    scene: Scene, captain: Captain, officer: Officer, site: Site, plan: Sequence[bool]
) -> Itinerary:
    """For a captain who is at the site's star, as the deck leaves them."""
    legs, points = [], 0
    for episode, wished in zip(row_of(scene, site), plan, strict=True):
        legs.append(leg := _leg(scene, captain, officer, episode, points, wished))
        captain, points = leg.captain, leg.points
    return _itinerary(scene, tuple(legs))


def best_itinerary(
    scene: Scene, captain: Captain, officer: Officer, site: Site, *, fights: bool = True
) -> Itinerary:
    """Of all that wish for nothing that cannot be had."""
    row = row_of(scene, site)

    def ways(legs: tuple[Leg, ...], captain: Captain, points: int) -> Iterator[Itinerary]:
        if len(legs) == len(row):
            yield _itinerary(scene, legs)
            return
        episode = row[len(legs)]
        for wished in (False, True) if fights or not episode.fight else (False,):
            leg = _leg(scene, captain, officer, episode, points, wished)
            if leg.faced == wished:
                yield from ways((*legs, leg), leg.captain, leg.points)

    return max(ways((), captain, 0), key=lambda each: each.worth)
