"""Where each of a ruler's ships is to end its turn."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from battledeck.board import Cell
from battledeck.conquest import commands as c
from battledeck.conquest import lanes
from battledeck.conquest.computer.geography import toil
from battledeck.conquest.computer.navy import Navy, Ship
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.computer.plan import Plan
from battledeck.conquest.tableau import bonus


class Postings:
    def __init__(self, plan: Plan, outlook: Outlook, navy: Navy) -> None:
        scene, seat, galaxy = plan.scene, plan.seat, plan.scene.galaxy
        self.plan, self.outlook, self.scene = plan, outlook, scene
        self.systems = {system.cell: system for system in galaxy.systems}
        self.stack = navy.stack(seat)
        self.free: list[Ship] = []
        """Those that have no post yet, from the strongest down."""
        self.posted: defaultdict[Cell, list[Ship]] = defaultdict(list)
        self.reach: dict[int, set[Cell]] = {}
        """By id. It includes the sector that a ship is in."""
        self.enemies: dict[Cell, list[Ship]] = {}
        self._limits: dict[Cell, int] = {}
        self._drive = lanes.tunnels(scene, seat), bonus(scene, seat, "pathfinder") <= 0
        for vessel in galaxy.vessels:
            if vessel.seat != seat:
                self.enemies.setdefault(vessel.cell, []).append(navy.ship(vessel))
        chart = lanes.Chart(scene, seat)
        for vessel in galaxy.vessels_of(seat):
            ship = navy.ship(vessel)
            stuck = vessel.halted or vessel.cell in self.enemies or vessel.moved >= ship.speed
            if stuck or outlook.overlooks(vessel):
                self.posted[ship.cell].append(ship)
            else:
                self.free.append(ship)
                self.reach[ship.id] = {
                    ship.cell,
                    *chart.routes(ship.cell, ship.speed - vessel.moved),
                }
        self.free.sort(reverse=True)

    def room(self, cell: Cell) -> int:
        if cell in self.systems and cell not in self._limits:
            self._limits[cell] = lanes.stack_limit(self.scene, self.plan.seat, cell)
        return self._limits.get(cell, self.stack) - len(self.posted[cell])

    def able(self, cell: Cell, ships: Iterable[Ship]) -> list[Ship]:
        return [ship for ship in ships if cell in self.reach[ship.id]]

    def toil(self, goal: Cell, barred: frozenset[Cell] = frozenset()) -> Mapping[Cell, int]:
        return toil(self.scene.setup.board, goal, *self._drive, barred)

    def post(self, ships: Iterable[Ship], cell: Cell) -> None:
        for ship in list(ships):
            self.free.remove(ship)
            self.posted[cell].append(ship)

    def sail(self) -> None:
        """Gives the orders. A fleet that finds its post full waits for those there to leave."""
        fleets = defaultdict(list)
        for cell, ships in self.posted.items():
            for ship in ships:
                if ship.cell != cell:
                    fleets[ship.cell, cell].append(ship.id)
        moves = self._try([c.Move(tuple(ids), to) for (_, to), ids in fleets.items()])
        self._try([c.Move((id,), move.to) for move in moves for id in move.ships])

    def _try(self, moves: list[c.Move]) -> list[c.Move]:
        """Those that could not be made."""
        while len(left := [move for move in moves if not self.plan.attempt(move)]) < len(moves):
            moves = left
        return left
