"""A pass's setup and state: each bout's run of ranges, and its ships' armour."""

from typing import ClassVar, NamedTuple

from battledeck.core.value import Value
from battledeck.duel.state import DuelSetup
from battledeck.fleet.contest import Contest, ContestView
from battledeck.fleet.pass_figures import PassFigures
from battledeck.fleet.ship import Ship
from battledeck.variants.passes.commands import Orders, Range
from battledeck.variants.state import Bill, Pair, bout_of

PASSES = 3
"""Each takes two turns: its approach, and its run."""
Run = tuple[Range, ...]


class PassSetup(DuelSetup, frozen=True, kw_only=True):
    ruleset: ClassVar[str] = "pass"


class Rig(Value, frozen=True, gc=False):
    """What a pass knows of a ship, beyond what any duel does."""

    armour: tuple[int | None, ...]
    """By module, or None for one that has shut down or been taken. Prizes are left out."""
    reserve: int = 0
    """The capacity that it may still use in this pass."""
    boarded: bool = False
    """Whether it has lost a module to marines in this pass."""


class Bout(Pair, frozen=True, kw_only=True):
    rigs: tuple[Rig, Rig]
    run: Run = ()
    """Empty until the approach has settled it."""
    flown: int = 0
    """How many of its rounds are past."""


Pass = Contest[PassSetup, Bill[Bout], Orders]
PassView = ContestView[PassSetup, Bill[Bout], Orders]
Scene = Pass | PassView


class Craft(NamedTuple):
    """All that the rules need of one ship."""

    ship: Ship
    rig: Rig
    figures: PassFigures

    @property
    def working(self) -> list[int]:
        return [index for index, armour in enumerate(self.rig.armour) if armour is not None]


Crafts = tuple[Craft, Craft]


def crafts_of(scene: Scene, bout: Bout) -> Crafts:
    """By seat."""
    (first, second), figures = bout.ships, scene.setup.tuning.passes
    return (
        Craft(scene.ships[first], bout.rigs[0], figures),
        Craft(scene.ships[second], bout.rigs[1], figures),
    )


def facing(scene: Scene, ship: Ship) -> tuple[Bout, Craft, Craft]:
    """Of a ship that has a bout: that bout, the ship, and its opponent."""
    bout = bout_of(scene.arena, ship.id)
    assert bout is not None
    crafts = crafts_of(scene, bout)
    return bout, crafts[ship.seat], crafts[1 - ship.seat]


def pass_number(turn: int) -> int:
    return (turn + 1) // 2


def last_pass(turn: int) -> bool:
    return pass_number(turn) >= PASSES


def step_name(turn: int) -> str:
    return "approach" if turn % 2 else "run"
