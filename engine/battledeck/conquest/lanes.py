"""How ships cross the galaxy."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from battledeck.board import Board, Cell, Terrain
from battledeck.conquest.hulls import speed
from battledeck.conquest.state import Scene, System, Vessel
from battledeck.conquest.tableau import bonus, effects_of

VOID = Terrain.WALL
TERRAIN = (Terrain.SPACE, Terrain.ASTEROIDS, Terrain.NEBULA, VOID)
Links = Mapping[Cell, tuple[Cell, ...]]


class Route(NamedTuple):
    path: tuple[Cell, ...]
    """From the start."""
    steps: int
    halted: bool
    """Whether it ends the ships' move, however many steps they have left."""


@lru_cache(maxsize=32)
def links(board: Board, diagonals: bool = False) -> Links:
    """For each sector, those that are one step away. A diagonal tunnels under what is between."""
    grid = board.grid

    def around(cell: Cell) -> list[Cell]:
        facings = range(grid.facings)
        sides = [grid.step(cell, facing) for facing in facings]
        corners = [grid.step(sides[facing], (facing + 1) % grid.facings) for facing in facings]
        return sides + corners if diagonals else sides

    sectors = [cell for cell in board.cells() if board.terrain(cell) != VOID]
    inside = set(sectors)
    return {cell: tuple(each for each in around(cell) if each in inside) for cell in sectors}


@lru_cache(maxsize=1024)
def distances(board: Board, start: Cell, diagonals: bool = False) -> Mapping[Cell, int]:
    """In steps, whatever the terrain, to every sector that can be reached."""
    return steps_from(links(board, diagonals), start)


def steps_from(near: Links, start: Cell, closed: Container[Cell] = ()) -> dict[Cell, int]:
    """To every sector that can be reached without entering the closed ones."""
    found, ring = {start: 0}, [start]
    for cell in ring:
        for onward in near[cell]:
            if onward not in found and onward not in closed:
                found[onward] = found[cell] + 1
                ring.append(onward)
    return found


def tunnels(scene: Scene, seat: int) -> bool:
    return bonus(scene, seat, "tunnel") > 0


def stack_limit(scene: Scene, seat: int, cell: Cell) -> int:
    extra = bonus(scene, seat, "stack", scene.galaxy.system_at(cell))
    return max(1, scene.setup.tuning.stack + extra)


def room(scene: Scene, seat: int, cell: Cell) -> int:
    """For more of a realm's ships in a sector."""
    return stack_limit(scene, seat, cell) - len(scene.galaxy.fleet_at(cell, seat))


def steps_left(scene: Scene, vessel: Vessel) -> int:
    if vessel.halted or scene.galaxy.rivals_at(vessel.cell, vessel.seat):
        return 0
    return max(0, speed(scene, vessel.seat, vessel.hull) - vessel.moved)


def is_gate(scene: Scene, system: System) -> bool:
    return bonus(scene, system.owner, "gates", system) > 0


def field_of(scene: Scene, system: System) -> tuple[Cell, ...]:
    """The sectors in which a system stops its rivals' ships, if it does."""
    if bonus(scene, system.owner, "interdict", system) <= 0:
        return ()
    return system.cell, *links(scene.setup.board)[system.cell]


def interdicted(scene: Scene, seat: int) -> set[Cell]:
    """The sectors in which rivals' cards stop a realm's ships."""
    able = [rival for rival in scene.galaxy.standing if "interdict" in effects_of(scene, rival)]
    owners = {None, *able} - {seat}
    systems = (system for system in scene.galaxy.systems if system.owner in owners)
    return {cell for system in systems for cell in field_of(scene, system)}


@lru_cache(maxsize=32)
def sectors_of(board: Board, terrain: Terrain) -> frozenset[Cell]:
    return frozenset(cell for cell in board.cells() if board.terrain(cell) == terrain)


class Chart:
    """The galaxy as one realm's ships find it."""

    def __init__(self, scene: Scene, seat: int) -> None:
        board, galaxy = scene.setup.board, scene.galaxy
        self._board, self._diagonals = board, tunnels(scene, seat)
        self._rough = bonus(scene, seat, "pathfinder") <= 0
        self.stops = interdicted(scene, seat) | {v.cell for v in galaxy.vessels if v.seat != seat}
        if self._rough:
            self.stops |= sectors_of(board, Terrain.NEBULA)
        own = galaxy.systems_of(seat)
        self.gates = tuple(each.cell for each in own if is_gate(scene, each))

    def routes(self, start: Cell, steps: int) -> Mapping[Cell, Route]:
        """The shortest to each sector in reach. A last step may go into asteroids."""
        stops = frozenset(self.stops)
        return _routes(self._board, self._diagonals, self._rough, stops, self.gates, start, steps)

    def unopposed(self, start: Cell, steps: int) -> Mapping[Cell, Route]:
        """The same, if no sector ended a move."""
        stops = frozenset[Cell]()
        return _routes(self._board, self._diagonals, self._rough, stops, self.gates, start, steps)


@lru_cache(maxsize=1024)
def _routes(
    board: Board,
    diagonals: bool,
    rough: bool,
    stops: frozenset[Cell],
    gates: tuple[Cell, ...],
    start: Cell,
    steps: int,
) -> Mapping[Cell, Route]:
    near, slow = links(board, diagonals), sectors_of(board, Terrain.ASTEROIDS) if rough else ()
    found: dict[Cell, Route] = {}
    queue: list[tuple[int, tuple[Cell, ...]]] = [(0, (start,))]
    while queue:
        spent, path = heappop(queue)
        if (cell := path[-1]) in found:
            continue
        found[cell] = route = Route(path, spent, cell != start and cell in stops)
        if spent < steps and not route.halted:
            for onward in near[cell] + (gates if cell in gates else ()):
                if onward not in found:
                    heappush(queue, (spent + 1 + (onward in slow), (*path, onward)))
    del found[start]
    return found


def routes(scene: Scene, fleet: Sequence[Vessel]) -> Mapping[Cell, Route]:
    """For ships of one sector that keep together, whether or not there is room at the end."""
    steps = min(steps_left(scene, vessel) for vessel in fleet)
    return Chart(scene, fleet[0].seat).routes(fleet[0].cell, steps)


def refuges(scene: Scene, seat: int, cell: Cell) -> list[Cell]:
    """Where ships may fall back to from a sector: first, those nearest to another own system."""
    board, galaxy, diagonals = scene.setup.board, scene.galaxy, tunnels(scene, seat)
    homes = [system.cell for system in galaxy.systems_of(seat) if system.cell != cell]
    far = board.width * board.height

    def from_home(refuge: Cell) -> list[int]:
        return sorted(distances(board, home, diagonals).get(refuge, far) for home in homes)

    free = [each for each in links(board, diagonals)[cell] if not galaxy.rivals_at(each, seat)]
    if seat == galaxy.active and len(homes) == len(galaxy.systems_of(seat)):
        # Or losing a battle would be a way through a bottleneck.
        free = [each for each in free if from_home(each)[:1] <= from_home(cell)[:1]]
    return sorted(free, key=from_home)
