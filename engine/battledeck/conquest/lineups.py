"""The two fleets of a battle as a player is shown them: before it, during it, and after it."""

from collections.abc import Callable
from typing import NamedTuple

from battledeck.conquest import battles, dispatches
from battledeck.conquest.battles import Engagement
from battledeck.conquest.cards import Card
from battledeck.conquest.events import Fought
from battledeck.conquest.hulls import boxes, design_of, health, points
from battledeck.conquest.odds import Odds
from battledeck.conquest.state import Scene, Vessel
from battledeck.fleet.contest import AnyView
from battledeck.fleet.design import Design


class Berth(NamedTuple):
    id: int
    design: Design
    points: int
    was: float
    """The share of its boxes that it brought."""
    left: float
    fate: str = ""
    """In a word, if it is out of the fight."""
    risk: float | None = None
    """The chance that it will be lost."""

    @property
    def points_left(self) -> int:
        """Less the share that is damaged."""
        return 0 if self.fate else round(self.points * self.left)


class Lineup(NamedTuple):
    seat: int
    berths: tuple[Berth, ...]
    cards: tuple[Card, ...]

    @property
    def points(self) -> int:
        """What is left of the ships that are still in the fight."""
        return sum(berth.points_left for berth in self.berths)


def before(scene: Scene, fight: Engagement, odds: Odds | None = None) -> list[Lineup]:
    """With the damage that mines will do."""
    risks = {id: toll.lost for id, toll in odds.ships.items()} if odds else {}
    return _lineups(scene, fight, lambda berth: berth._replace(risk=risks.get(berth.id)))


def during(scene: Scene, fight: Engagement, battle: AnyView) -> list[Lineup]:
    ships = {vessel.id: ship for vessel, ship in zip(fight.vessels, battle.ships, strict=True)}

    def as_it_stands(berth: Berth) -> Berth:
        ship = ships[berth.id]
        left = 0 if ship.fate == "destroyed" else 1 - ship.damage / ship.boxes
        return berth._replace(left=left, fate="" if ship.alive else ship.fate)

    return _lineups(scene, fight, as_it_stands)


def after(scene: Scene, fought: Fought) -> list[Lineup]:
    """The scene is from before the battle is settled."""
    left = {vessel.id: health(scene, vessel) for vessel in fought.survivors}
    trapped = {vessel.id for vessel in fought.trapped}

    def as_it_ended(berth: Berth) -> Berth:
        if berth.id in left:
            return berth._replace(left=left[berth.id])
        return berth._replace(left=0, fate="trapped" if berth.id in trapped else "destroyed")

    return _lineups(scene, battles.declared(scene)[1], as_it_ended)


def _lineups(scene: Scene, fight: Engagement, amend: Callable[[Berth], Berth]) -> list[Lineup]:
    system = scene.galaxy.system_at(fight.cell)

    def berth(vessel: Vessel) -> Berth:
        design = design_of(scene, vessel.seat, vessel.hull, system)
        left = 1 - battles.opening_damage(scene, fight, vessel) / boxes(scene, vessel, system)
        was = max(left, health(scene, vessel))
        return amend(Berth(vessel.id, design, points(scene, design), was, left))

    return [
        Lineup(fleet[0].seat, tuple(map(berth, fleet)), (*dispatches.bearing(scene, fight, fleet),))
        for fleet in (fight.attackers, fight.defenders)
    ]
