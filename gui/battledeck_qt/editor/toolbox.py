"""What is in hand: the tool, its ink, width and mirror, and the side and design to place."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from battledeck.board import Cell, Terrain
from battledeck.lab.editor import placing, shapes
from battledeck.lab.editor.draft import Place
from battledeck.lab.editor.mirrors import Mirror
from battledeck.lab.editor.painting import Ink
from battledeck_qt.editor.brushes import Brush, Eraser, Painter
from battledeck_qt.editor.desk import ScenarioDesk
from battledeck_qt.editor.tool import Tool
from battledeck_qt.editor.tools import TOOLS, Select, Stamp

WIDEST = 4


class Toolbox(QObject):
    changed = Signal()

    def __init__(self, desk: ScenarioDesk) -> None:
        super().__init__(desk)
        self.desk = desk
        self._tools = {kind: kind(self) for kind in TOOLS}
        self.tool: Tool = self._tools[Brush]
        self.mirror: Mirror = "none"
        self.reach = 0
        """Of the brush, in cells beyond the one that it is on."""
        self._start_afresh()
        desk.opened.connect(self._start_afresh)
        desk.changed.connect(self._keep_up)
        desk.selected.connect(self.changed)

    def _start_afresh(self) -> None:
        self.tool.drop()
        self.terrain = self.desk.kit.terrains[1]
        self.area: Place | None = None
        """The zone or goal that is being marked, in place of terrain."""
        self.seat, self.design = 0, next(iter(self.desk.kit.palette))
        self._areas = self._places()

    def _places(self) -> list[Place]:
        return [place for place, _ in self.desk.draft.areas()]

    def _keep_up(self) -> None:
        """When a side or a goal comes or goes, a place may no longer mean the same one."""
        if (areas := self._places()) != self._areas:
            self._areas, self.area = areas, None
            self.seat = min(self.seat, len(self.desk.draft.sides) - 1)
            self.changed.emit()
        if self.design not in self.desk.kit.palette:
            self.design = next(iter(self.desk.kit.palette))

    @property
    def ink(self) -> Ink:
        return self.area or self.terrain

    @property
    def ink_name(self) -> str:
        if self.area is None:
            return self.desk.skin.terrains[self.terrain][0].lower()
        draft, zone = self.desk.draft, self.area.part == "side"
        what = "zone" if zone else f"{self.desk.kit.aim_of(draft, self.area).name} goal"
        return f"the {what} of {draft.side_name(self.area.seat)}"

    def take(self, kind: type[Tool]) -> None:
        self.tool.drop()
        self.tool = self._tools[kind]
        if not isinstance(self.tool, Painter):
            self.area = None
        self.changed.emit()

    def dip(self, ink: Ink) -> None:
        """It takes the brush too, unless another tool that paints is in hand."""
        if isinstance(ink, Terrain):
            self.terrain, self.area = ink, None
        else:
            self.area, self.seat = ink, ink.seat
        paints = isinstance(self.tool, Painter) and not isinstance(self.tool, Eraser)
        self.take(type(self.tool) if paints and isinstance(ink, Terrain) else Brush)

    def put_down(self) -> None:
        if not self.tool.drop():
            if isinstance(self.tool, Select):
                self.desk.select(None)
            self.take(Select)
        self.changed.emit()

    def use_mirror(self, mirror: Mirror) -> None:
        self.mirror = mirror
        self.changed.emit()

    def widen_to(self, reach: int) -> None:
        self.reach = max(0, min(WIDEST, reach))
        self.changed.emit()

    def sit(self, seat: int) -> None:
        self.seat = seat % len(self.desk.draft.sides)
        self.stop_marking()
        self.changed.emit()

    def stop_marking(self) -> None:
        if self.area:
            self.take(Select)

    def hold(self, design: str) -> None:
        self.design = design
        self.take(Stamp)

    def move(self, piece: Place, cell: Cell) -> None:
        kit, name = self.desk.kit, self.desk.name_of(piece)
        self.desk.do(f"move {name}", lambda draft: placing.moved(kit, draft, piece, cell))

    def turn(self, steps: int) -> None:
        if (piece := self.desk.piece) and piece.part == "unit":
            name = self.desk.name_of(piece)
            self.desk.do(f"turn {name}", lambda draft: placing.turned(draft, piece, steps))

    def delete(self) -> None:
        if piece := self.desk.piece:
            name = self.desk.name_of(piece)
            self.desk.do(f"delete {name}", lambda draft: placing.without(draft, piece))
            self.desk.select(None)

    def duplicate(self) -> None:
        """Into the nearest free cell."""
        desk, kit, draft = self.desk, self.desk.kit, self.desk.draft
        if (piece := desk.piece) is None or piece.part != "unit":
            return
        unit, grid = draft[piece], draft.board.grid
        near = sorted(
            shapes.widened(grid, [unit.cell], 3), key=lambda c: (grid.range(c, unit.cell), c)
        )
        cell = next((cell for cell in near if not placing.obstacle(kit, draft, cell)), unit.cell)
        twin, step = replace(unit, cell=cell), f"duplicate {desk.name_of(piece)}"
        if desk.do(step, lambda each: placing.with_unit(kit, each, piece.seat, twin)):
            desk.select(desk.draft.place_of(draft.next_id))

    def select_next(self) -> None:
        if places := [place for place, _ in self.desk.draft.pieces()]:
            now = places.index(piece) if (piece := self.desk.piece) else -1
            self.take(Select)
            self.desk.select(places[(now + 1) % len(places)])
