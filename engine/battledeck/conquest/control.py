"""Who holds what: capturing systems, the fall of a realm, and victory."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.conquest.cards import STAGES, Marker
from battledeck.conquest.catalogue import Tree
from battledeck.conquest.economy import worths
from battledeck.conquest.events import Ended, Fell
from battledeck.conquest.hulls import strength
from battledeck.conquest.state import Scene, System, Victory
from battledeck.conquest.tableau import bonus
from battledeck.core.ruleset import Outcome
from battledeck.core.words import count


class Progress(NamedTuple):
    """Towards one way to win."""

    done: int
    needed: int

    @property
    def complete(self) -> bool:
        return self.done >= self.needed


def hold(scene: Scene, system: System) -> int:
    """The strength that it takes to capture."""
    usual = scene.setup.tuning.stages[system.stage].hold
    return max(1, usual + bonus(scene, system.owner, "hold", system))


def captures(scene: Scene, seat: int) -> list[System]:
    """The systems that a realm would take if its turn ended now."""
    galaxy = scene.galaxy
    return [
        system
        for system in galaxy.systems
        if system.owner != seat
        and (fleet := galaxy.fleet_at(system.cell, seat))
        and not galaxy.rivals_at(system.cell, seat)
        and strength(scene, fleet) >= hold(scene, system)
    ]


def captured(scene: Scene, system: System, seat: int) -> System:
    """It keeps its tokens and its improvements."""
    if system.owner is None and system.stage == STAGES[0]:
        # Colonists never found a nexus.
        gain = min(len(STAGES) - 2, max(0, bonus(scene, seat, "colonise")))
        system = replace(system, stage=STAGES[gain])
    return _ceded(system, seat)


def _ceded(system: System, seat: int | None) -> System:
    """A Capital is only a Shipyard to its new owner."""
    markers: list[Marker] = ["shipyard" if m == "capital" else m for m in system.improvements]
    return replace(system, owner=seat, improvements=tuple(dict.fromkeys(markers)))


def strongholds(scene: Scene, seat: int) -> list[System]:
    """A realm stands while it has one."""
    systems = scene.galaxy.systems_of(seat)
    return [system for system in systems if system.nexus or "capital" in system.improvements]


def fall(scene: Scene, seat: int, conqueror: int | None) -> Fell:
    systems = scene.galaxy.systems_of(seat)
    return Fell(seat, tuple(_ceded(system, conqueror) for system in systems), conqueror)


def complete_trees(scene: Scene, seat: int) -> list[Tree]:
    known = scene.galaxy.realms[seat].technologies
    trees = scene.setup.catalogue.trees
    return [tree for tree in trees if all(each.id in known for each in tree.technologies)]


def progress(scene: Scene, seat: int) -> dict[Victory, Progress]:
    galaxy, tuning = scene.galaxy, scene.setup.tuning
    rivals = [realm for other, realm in enumerate(galaxy.realms) if other != seat]
    nexuses = sum(bool(system.nexus) for system in galaxy.systems_of(seat))
    return {
        "conquest": Progress(sum(realm.fallen for realm in rivals), len(rivals)),
        "building": Progress(nexuses, tuning.nexuses),
        "research": Progress(len(complete_trees(scene, seat)), tuning.trees),
    }


def victory(scene: Scene, seat: int, by: Victory) -> Ended | None:
    """The end of the game, if a realm has won it in this way."""
    if not (goal := progress(scene, seat)[by]).complete:
        return None
    side = scene.setup.sides[seat]
    reasons = {
        "conquest": f"No rival of {side} has a Capital or a nexus left.",
        "building": f"{side} has held {goal.done} nexus{'es' * (goal.done > 1)}.",
        "research": f"{side} has completed {count(goal.done, 'tree')} of technology.",
    }
    return Ended(Outcome((seat,), reasons[by]), by, worths(scene))


def on_worth(scene: Scene) -> Ended:
    totals, standing = worths(scene), scene.galaxy.standing
    best = max(totals[seat] for seat in standing)
    leaders = tuple(seat for seat in standing if totals[seat] == best)
    outcome = Outcome((), "The turn limit came with the leaders level on worth.")
    if len(leaders) == 1:
        side = scene.setup.sides[leaders[0]]
        outcome = Outcome(leaders, f"The turn limit came, and {side} was worth the most: {best}.")
    return Ended(outcome, "worth", totals)
