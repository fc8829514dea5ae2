"""What the pointer would do on the board, shown before it is done."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, Qt, Signal

from battledeck.board import Cell, Pose, Terrain
from battledeck.core.errors import Refused
from battledeck.fleet import editing, orders
from battledeck.fleet.cards import Deck, Fire, Hack, Intercept, Move
from battledeck.fleet.cautions import gamble, warning
from battledeck.fleet.forecast import forecast, volley_of
from battledeck.fleet.ordnance import hostile_flights
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Timeline
from battledeck.fleet.wording import flight_name
from battledeck_qt.board.cells import CELL, cell_at, centre
from battledeck_qt.board.terrain import TERRAIN_HELP
from battledeck_qt.board.view import BoardView
from battledeck_qt.fleet.faces import odds_in_full
from battledeck_qt.fleet.plotter import Plotter

_HANDLE_DISTANCE = 0.62 * CELL
HANDLE_RADIUS = 0.18 * CELL


class _Gesture(NamedTuple):
    name: str
    """Of the undo step."""
    invitation: str
    card: type
    """The kind of card that it writes."""
    make: Callable[[Ship, Deck], Deck]


class Pointer(QObject):
    changed = Signal()

    def __init__(self, plotter: Plotter, board: BoardView) -> None:
        super().__init__()
        self._plotter, self._board = plotter, board.board
        self._point: QPointF | None = None
        self._aim: object = None
        self._asking: Callable[[Cell], object] | None = None
        self.ship: Ship | None = None
        self.handle: int | None = None
        """What is under the pointer: a ship, or the handle for a facing."""
        self.previews: list[Timeline] = []
        """For each ship that a click would give an order to, the selected one first."""
        self.hint = ""
        board.traces_from = self._starts_path
        board.pointed.connect(self._point_at)
        board.picked.connect(self._pick)
        board.tracing.connect(lambda cells: self._foresee(self._drawing(cells)))
        board.traced.connect(lambda cells: self._do(self._drawing(cells)))
        plotter.changed.connect(self._reconsider)

    @property
    def active(self) -> bool:
        """False while a round is being shown, when a click only selects."""
        return not self._plotter.locked

    def ask_cell(self, answer: Callable[[Cell], object]) -> None:
        """The next click on the board answers, and gives no order."""
        self._asking, self._aim = answer, None
        self._point_at(self._point)

    def handles(self) -> dict[int, QPointF]:
        """Where to click to turn the selected ship, once the pointer is near where it ends."""
        ship, grid = self._plotter.ship, self._board.grid
        if ship is None or not self.active or self._point is None:
            return {}
        cell, facing = self._final_pose(ship)
        pivot = centre(grid, cell)
        if QLineF(pivot, self._point).length() > _HANDLE_DISTANCE + HANDLE_RADIUS:
            return {}
        return {turn: self.handle_for(ship, turn) for turn in range(grid.facings) if turn != facing}

    def handle_for(self, ship: Ship, facing: int) -> QPointF:
        grid = self._board.grid
        pivot = centre(grid, self._final_pose(ship)[0])
        return pivot + QLineF.fromPolar(_HANDLE_DISTANCE, -grid.angle(facing)).p2()

    def turn(self, by: int) -> None:
        if ship := self._plotter.ship:
            self._do(self._turning((self._final_pose(ship)[1] + by) % self._board.grid.facings))

    def _final_pose(self, ship: Ship) -> Pose:
        ordered = ship.id in self._plotter.decks
        return self._plotter.plans[ship.id].ship.pose if ordered else ship.pose

    def ship_in(self, cell: Cell | None) -> Ship | None:
        return next((s for s in self._plotter.view.ships if s.alive and s.cell == cell), None)

    def _starts_path(self, cell: Cell) -> bool:
        ship = self.ship_in(cell)
        return self.active and ship in self._plotter.fleet

    def _reconsider(self) -> None:
        self._aim = self._asking = None
        self._point_at(self._point)

    def _point_at(self, point: QPointF | None) -> None:
        self._point = point
        cell = None if point is None else cell_at(self._board, point)
        self.ship, self.handle = self.ship_in(cell), self._handle_at(point)
        if (cell, self.handle) == self._aim:
            return
        self._aim = cell, self.handle
        self._foresee(self._gesture(cell, further=False))

    def _handle_at(self, point: QPointF | None) -> int | None:
        if point is None or self.ship_in(cell_at(self._board, point)):
            return None
        gaps = {facing: QLineF(point, spot).length() for facing, spot in self.handles().items()}
        return next((facing for facing, gap in gaps.items() if gap < HANDLE_RADIUS), None)

    def _pick(self, point: QPointF, keys: Qt.KeyboardModifier) -> None:
        self._point_at(point)
        cell, further = cell_at(self._board, point), bool(keys & Qt.KeyboardModifier.ShiftModifier)
        if (answer := self._asking) and cell:
            self._reconsider()
            answer(cell)
        elif gesture := self._gesture(cell, further=further):
            self._do(gesture)
        elif self.ship and keys & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
        ):
            self._plotter.toggle(self.ship.id)
        elif self.ship:
            self._plotter.select(self.ship.id)

    def _gesture(self, cell: Cell | None, *, further: bool) -> _Gesture | None:
        view, other, leader = self._plotter.view, self.ship, self._plotter.ship
        if leader is None or self._asking:
            return None
        if self.handle is not None:
            return self._turning(self.handle)
        if cell is None or (other and other.seat in view.setup.team_of(view.seat)):
            return None
        if other:
            volley = partial(orders.with_volley, view, target=other, further=further)
            return _Gesture(f"fire on {other.name}", "Click to fire.", Fire, volley)
        for flight in hostile_flights(view, view.seat):
            if flight.cell == cell:
                about = f"{flight_name(view, flight)}, for {view.ships[flight.target].name}."
                shot = partial(editing.with_interception, view, flight=flight)
                return _Gesture("intercept", f"{about} Click to intercept.", Intercept, shot)
        for index, lock in enumerate(view.setup.locks):
            if lock.cell == cell:
                return _Gesture(
                    "hack", "Click to hack.", Hack, partial(editing.with_hacks, view, lock=index)
                )

        def move(ship: Ship, deck: Deck) -> Deck:
            station = editing.in_formation(self._board, leader, ship, cell)
            return orders.with_move(view, ship, deck, station, further=further)

        return _Gesture("move", "Click to move here.", Move, move)

    def _turning(self, facing: int) -> _Gesture:
        turn = partial(orders.with_facing, self._plotter.view, facing=facing)
        return _Gesture("turn", f"Click to face {self._board.grid.compass[facing]}.", Move, turn)

    def _drawing(self, cells: list[Cell]) -> _Gesture | None:
        cells = [(column, row) for column, row in cells]
        if ship := self.ship_in(cells[0]):
            self._plotter.select(ship.id)
        path = partial(orders.with_path, self._plotter.view, cells=cells[1:])
        return (
            _Gesture("draw path", "Let go to follow this path.", Move, path) if cells[1:] else None
        )

    def _do(self, gesture: _Gesture | None) -> None:
        if gesture:
            self._plotter.order(gesture.name, gesture.make)

    def _foresee(self, gesture: _Gesture | None) -> None:
        plotter, self.previews, self.hint = self._plotter, [], ""
        if self._asking:
            self.hint = "Click the cell to go to."
        elif gesture:
            try:
                decks = plotter.ordered(gesture.make, plotter.group)
            except Refused as refusal:
                self.hint = str(refusal)
            else:
                plans = forecast(plotter.view, plotter.decks | decks)
                outcome = self._outcome(plans[next(iter(decks))], gesture.card)
                if decks.items() - plotter.decks.items():
                    self.previews = [plans[id] for id in decks]
                    self.hint = f"{gesture.invitation} {outcome}"
                elif gesture.card is Fire:
                    self.hint = outcome
        elif self.ship and self.ship.id != plotter.selected:
            self.hint = (
                f"Click to select {self.ship.name}."
                + " Ctrl+click adds it to the selection." * (self.ship in plotter.fleet)
            )
        self.changed.emit()

    def _outcome(self, plan: Timeline, card: type) -> str:
        view = self._plotter.view
        step = next((step for step in reversed(plan.steps) if isinstance(step.card, card)), None)
        if step is None:
            return "The ship stays as it is."
        if trouble := warning(step, plan.ship.id):
            return trouble
        if step.end > view.setup.tuning.round_ticks:
            return "It will not fit in this round."
        if volley := volley_of(step):
            return odds_in_full(view, volley)
        if doubt := gamble(step, plan.ship.id):
            return doubt
        if card is not Move:
            return f"It ends at tick {step.end}."
        terrain = self._board.terrain(plan.ship.cell)
        about = (
            "" if terrain == Terrain.SPACE else f" {terrain.name.title()}: {TERRAIN_HELP[terrain]}"
        )
        return f"It arrives at tick {step.end}.{about}"
