"""The odds of a battle, found by fighting it again and again with other dice.

`sample` is one short job, and `odds_of` adds up the trials of as many as have come back.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.conquest import battles
from battledeck.conquest.battles import ATTACKER, DEFENDER, Engagement
from battledeck.conquest.hulls import design_of, health, points
from battledeck.conquest.state import Assault, Scene, Way
from battledeck.core.driver import played_out
from battledeck.duel.state import DuelSetup
from battledeck.fleet.contest import AnyContest
from battledeck.fleet.state import Setup
from battledeck.mechanics.confidence import wilson
from battledeck.variants.hosted import rules_of
from battledeck.variants.kinds import DuelKind


class Toll(NamedTuple):
    """What a battle costs one ship: in one trial, or as the mean of many."""

    id: int
    side: int
    points: int
    lost: float
    """The chance that it is destroyed, or is beaten with nowhere to go."""
    damage: float
    """The share of its boxes that it loses, counting only the battles that it survives."""


class Trial(NamedTuple):
    number: int
    holder: int | None
    """The side that holds the sector afterwards, if any ship is left."""
    rounds: int
    ships: tuple[Toll, ...]


class Losses(NamedTuple):
    """What a side may expect."""

    ships: float
    points: float
    """The share of its points that is in the ships that it loses."""
    damage: float
    """The share of its boxes that a ship which survives has lost in the battle."""


class Odds(NamedTuple):
    trials: int
    wins: int
    """Trials in which the attacker holds the sector."""
    stands: int
    """Those in which the defender does. In the rest, no ship is left."""
    rounds: float
    attackers: Losses
    defenders: Losses
    ships: dict[int, Toll]
    """By id, in the order of the engagement."""

    @property
    def chance(self) -> float:
        """The attacker's."""
        return self.wins / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Where the true chance lies, 19 times in 20."""
        return wilson(self.wins, self.trials)

    @property
    def margin(self) -> float:
        """Half the interval's width."""
        low, high = self.interval
        return (high - low) / 2


def simulated_as(way: Way) -> Way:
    """Ways that give the same answer share their trials."""
    return "duels" if way == "duels" else "at-once"


def sample(
    scene: Scene, fight: Engagement, way: Way, numbers: range, kind: DuelKind = "cards"
) -> tuple[Trial, ...]:
    """A trial's dice follow from its number alone, so it tells nothing of the game's own."""
    scene = joined(scene, fight, way)
    _, fight = battles.declared(scene)
    setup = battles.battle_setup(scene, fight, way, kind)
    return tuple(_trial(scene, fight, number, fought(setup, number)) for number in numbers)


def fought(setup: Setup | DuelSetup, number: int) -> AnyContest:
    """A battle at its end, with normal tactics on both sides."""
    battle: AnyContest = played_out(rules_of(setup), setup, number)
    return battle


def joined(scene: Scene, fight: Engagement, way: Way) -> Scene:
    """As it would be with the attack declared, and these ships alone in the sector."""
    cell, ids = fight.cell, {vessel.id for vessel in fight.vessels}
    others = [each for each in scene.galaxy.vessels if each.id not in ids and each.cell != cell]
    vessels = (*others, *(replace(vessel, cell=cell) for vessel in fight.vessels))
    galaxy = replace(scene.galaxy, vessels=vessels, assault=Assault(cell, *fight.seats, way))
    return replace(scene, galaxy=galaxy)


def _trial(scene: Scene, fight: Engagement, number: int, battle: AnyContest) -> Trial:
    result = battles.aftermath(scene, battle)
    survivors, tolls = {vessel.id: vessel for vessel in result.survivors}, []
    for vessel in fight.vessels:
        after = survivors.get(vessel.id)
        damage = health(scene, vessel) - health(scene, after) if after else 0
        worth = points(scene, design_of(scene, vessel.seat, vessel.hull))
        tolls.append(Toll(vessel.id, fight.seats.index(vessel.seat), worth, not after, damage))
    holder = None if result.holder is None else fight.seats.index(result.holder)
    return Trial(number, holder, battle.round, tuple(tolls))


def odds_of(trials: Iterable[Trial]) -> Odds:
    """Of one engagement's trials, in any order. One that has been given twice counts once."""
    counted = list({trial.number: trial for trial in trials}.values())
    if not counted:
        raise ValueError("There are no odds without a trial.")
    holders = [trial.holder for trial in counted]
    ships = [_mean(tolls) for tolls in zip(*(trial.ships for trial in counted), strict=True)]
    return Odds(
        trials=len(counted),
        wins=holders.count(ATTACKER),
        stands=holders.count(DEFENDER),
        rounds=fmean(trial.rounds for trial in counted),
        attackers=_losses([ship for ship in ships if ship.side == ATTACKER]),
        defenders=_losses([ship for ship in ships if ship.side == DEFENDER]),
        ships={ship.id: ship for ship in ships},
    )


def _mean(tolls: Sequence[Toll]) -> Toll:
    damage = fmean([toll.damage for toll in tolls if not toll.lost] or [0])
    return tolls[0]._replace(lost=fmean(toll.lost for toll in tolls), damage=damage)


def _losses(ships: Sequence[Toll]) -> Losses:
    survival = [1 - ship.lost for ship in ships]
    return Losses(
        ships=sum(ship.lost for ship in ships),
        points=fmean([ship.lost for ship in ships], [ship.points for ship in ships]),
        damage=fmean([ship.damage for ship in ships], survival) if any(survival) else 0,
    )
