"""Which weapons reach which cells, and which enemy a card picks."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from battledeck.board import Cell, Pose, Quadrant
from battledeck.board.numbering import ARCS, number_of, sighting, sightings
from battledeck.board.sight import cover
from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.fleet.cards import Aim, Capture, Fallback, Fire, target_of
from battledeck.fleet.contest import AnyScene, enemies_of, opposed
from battledeck.fleet.modules import Band
from battledeck.fleet.play import AnyPlay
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
    distance, arc = sighting(setup.board.grid, pose, cell)
    band = setup.tuning.band(distance)
    if band is None or not distance or (shift := cover(setup.board, pose[0], cell)) is None:
        return None
    return _line(distance, band, arc, shift)


_line = cache(Line)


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
    if len(options) == 1:
        return dice.choice(options)
    return _lowest(options, list(map(rank, options)), dice)


def _lowest(options: Sequence[T], ranks: Sequence[Any], dice: Dice) -> T:
    lowest = min(ranks)
    return dice.choice([o for o, rank in zip(options, ranks, strict=True) if rank == lowest])


def ranges(scene: Scene, ship: Ship, others: Sequence[Ship]) -> list[int]:
    grid = scene.setup.board.grid
    sight, here = sightings(grid), number_of(grid, ship.cell)
    return [sight[here - number_of(grid, other.cell)] // ARCS for other in others]


def nearest(scene: Scene, ship: Ship, among: Sequence[Ship], dice: Dice) -> Ship:
    return _lowest(among, ranges(scene, ship, among), dice)


def subject(play: AnyPlay, among: Sequence[Ship]) -> Ship:
    """The ship that a card names, if it is among these, and otherwise the nearest of them."""
    named, ship = target_of(play.card), play.before.ships[play.id]
    for other in among:
        if other.id == named or len(among) == 1:
            return other
    return _lowest(among, play.rules.ranges(play.before, ship, among), play.dice("subject"))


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
    primed = [module for module in ship.modules if module.primed and module.type.weapon]
    if not primed:
        raise Futile("no weapon is primed")
    team = scene.setup.team_of(ship.seat)

    def line_to(other: Ship) -> Line | None:
        line = sighted(scene.setup, ship, other) if other.seat not in team and other.alive else None
        return line if line and any(map(line.suits, primed)) else None

    for id in (card.target, ship.last_attacker if card.fallback == "attacker" else None):
        if id is not None and (line := line_to(scene.ships[id])):
            return scene.ships[id], line
    if card.fallback in ("nearest", "weakest"):
        # Lines of sight are dear, so they are drawn to the likeliest first.
        for tied in _ranked(scene, ship, card.fallback):
            if in_reach := [(enemy, line) for enemy in tied if (line := line_to(enemy))]:
                return dice.choice(in_reach)
    raise Futile(_why_no_target(scene, ship, card, primed, dice))


def _ranked(scene: Scene, ship: Ship, fallback: Fallback) -> list[list[Ship]]:
    """The enemies within the longest band, in groups that tie, the nearest or weakest first."""
    enemies, reach = enemies_of(scene, ship.seat), scene.setup.tuning.reach
    groups = defaultdict(list)
    for enemy, distance in zip(enemies, ranges(scene, ship, enemies), strict=True):
        if distance <= reach:
            groups[distance if fallback == "nearest" else enemy.boxes - enemy.damage].append(enemy)
    return [groups[rank] for rank in sorted(groups)]


def _why_no_target(scene: Scene, ship: Ship, card: Fire, primed: list[Module], dice: Dice) -> str:
    if card.target is not None:
        wanted = scene.ships[card.target]
    elif card.fallback == "none":
        return "it names no target"
    elif not opposed(scene, ship.seat):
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
