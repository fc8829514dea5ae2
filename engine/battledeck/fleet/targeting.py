"""Which weapons reach which cells, and which enemy a card picks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from battledeck.board import Cell, Pose, Quadrant
from battledeck.board.sight import cover
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Aim, Capture, Fire, target_of
from battledeck.fleet.contest import AnyScene, enemies_of
from battledeck.fleet.modules import Band
from battledeck.fleet.play import AnyPlay, Futile
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.state import Scene, Setup

T = TypeVar("T")
Attack = TypeVar("Attack", bound=Fire | Capture)


class Line(NamedTuple):
    """A line of fire that is in sight and within the longest band."""

    range: int
    band: Band
    arc: Quadrant
    """The firing ship's quadrant."""
    cover: int

    def suits(self, module: Module) -> bool:
        weapon = module.type.weapon
        return weapon is not None and self.band in weapon.bands and self.arc in module.arcs


def line_of_fire(setup: Setup, pose: Pose, cell: Cell) -> Line | None:
    grid = setup.board.grid
    distance = grid.range(pose[0], cell)
    band = setup.tuning.band(distance)
    if band is None or not distance or (shift := cover(setup.board, pose[0], cell)) is None:
        return None
    return Line(distance, band, grid.quadrant(pose, cell), shift)


def hidden(target: Ship, seeker: Ship) -> bool:
    """Whether a cloak keeps a ship from being fired on beyond the short band."""
    cloak = target.primed_levels("cloak")
    return cloak > 0 and seeker.primed_levels("sensor") <= cloak


def sighted(setup: Setup, ship: Ship, target: Ship) -> Line | None:
    line = line_of_fire(setup, ship.pose, target.cell)
    return None if line and line.band != "short" and hidden(target, ship) else line


def weapons_of(ship: Ship) -> list[Module]:
    """Those that still have cards."""
    return [module for module in ship.modules if module.type.weapon and not module.broken]


def best(options: Sequence[T], rank: Callable[[T], object], dice: Dice) -> T:
    """The option that ranks lowest. Dice break ties, never the order of the list."""
    ranks = list(map(rank, options))
    lowest = min(ranks)  # type: ignore[type-var]
    return dice.choice([o for o, rank in zip(options, ranks, strict=True) if rank == lowest])


def nearest(scene: Scene, ship: Ship, among: Sequence[Ship], dice: Dice) -> Ship:
    return best(among, lambda other: scene.setup.board.grid.range(ship.cell, other.cell), dice)


def subject(play: AnyPlay, among: Sequence[Ship]) -> Ship:
    """The ship that a card names, if it is among these, and otherwise the nearest of them."""
    named, ship = target_of(play.card), play.before.ships[play.id]

    def rank(other: Ship) -> tuple[bool, int]:
        return other.id != named, play.rules.bearings(play.before, ship, other).range

    return best(among, rank, play.dice("subject"))


def aim_on(scene: AnyScene, named: int | None, aim: Aim, target: int | None) -> Aim:
    """An aim at one module of the named ship becomes its type, on any other ship."""
    if isinstance(aim, int) and named is not None and target != named:
        return scene.ships[named].modules[aim].kind
    return aim


def retargeted(scene: AnyScene, card: Attack, target: int | None) -> Attack:
    field = "aim" if isinstance(card, Fire) else "prize"
    aim = aim_on(scene, card.target, getattr(card, field), target)
    return replace(card, target=target, **{field: aim})


def choose_target(scene: Scene, ship: Ship, card: Fire, dice: Dice) -> tuple[Ship, Line]:
    primed = [module for module in weapons_of(ship) if module.primed]
    if not primed:
        raise Futile("no weapon is primed")
    enemies = enemies_of(scene, ship.seat)
    lines = {
        enemy.id: line
        for enemy in enemies
        if (line := sighted(scene.setup, ship, enemy)) and any(map(line.suits, primed))
    }
    in_reach = [scene.ships[id] for id in lines]
    if card.target is not None and card.target in lines:
        target = scene.ships[card.target]
    elif card.fallback == "attacker" and ship.last_attacker in lines:
        target = scene.ships[ship.last_attacker]
    elif card.fallback == "nearest" and in_reach:
        target = nearest(scene, ship, in_reach, dice)
    elif card.fallback == "weakest" and in_reach:
        target = best(in_reach, lambda enemy: enemy.boxes - enemy.damage, dice)
    else:
        raise Futile(_why_no_target(scene, ship, card, primed, dice))
    return target, lines[target.id]


def _why_no_target(scene: Scene, ship: Ship, card: Fire, primed: list[Module], dice: Dice) -> str:
    if card.target is not None:
        wanted = scene.ships[card.target]
    elif card.fallback == "none":
        return "it names no target"
    elif not enemies_of(scene, ship.seat):
        return "no enemy is left"
    elif card.fallback != "attacker":
        wanted = nearest(scene, ship, enemies_of(scene, ship.seat), dice)
    elif ship.last_attacker is None:
        return "nobody has attacked this ship"
    else:
        wanted = scene.ships[ship.last_attacker]
    line = line_of_fire(scene.setup, ship.pose, wanted.cell)
    if wanted.alive and line and any(map(line.suits, primed)):
        return f"{wanted.name} is cloaked, and too far off for the sensors that are primed"
    return why_out_of_reach(scene.setup, ship.pose, primed, wanted)


def why_out_of_reach(setup: Setup, pose: Pose, weapons: Sequence[Module], target: Ship) -> str:
    if not target.alive:
        return f"{target.name} is out of the battle"
    distance = setup.board.grid.range(pose[0], target.cell)
    reached = [band for m in weapons if m.type.weapon for band in m.type.weapon.bands]
    if setup.tuning.band(distance) not in reached:
        too_near = any(distance < setup.tuning.span(band)[0] for band in reached)
        return f"{target.name} is too {'close' if too_near else 'far'}, at range {distance}"
    line = line_of_fire(setup, pose, target.cell)
    if line is None:
        return f"{target.name} is out of sight"
    return f"{target.name} is in the {line.arc} arc, where no weapon with that range bears"
