"""The palette: terrain to paint with, and designs to place for one side."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QGridLayout,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from battledeck.board import Board, Terrain
from battledeck.lab.editor.draft import MOST_SIDES
from battledeck_qt.board.cells import CELL
from battledeck_qt.editor.brushes import Painter
from battledeck_qt.editor.rows import Row, Rows
from battledeck_qt.editor.toolbox import Toolbox
from battledeck_qt.editor.tools import Stamp
from battledeck_qt.look import paint, shortcuts, theme, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.widgets import column, label, tip
from battledeck_qt.shell.mode import Draw

MOST_TERRAINS = 6


class Swatch(QAbstractButton):
    """A picture to click, which is ringed while it is the one in hand."""

    def __init__(self, draw: Draw, slot: Callable[[], object], height: int) -> None:
        super().__init__()
        self._draw, self.lit = draw, False
        widgets.fit_text(self, height=height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: slot())

    def show_as(self, name: str, help: str, *, lit: bool) -> None:
        self.setAccessibleName(name)
        self.setToolTip(tip(help, name))
        self.lit = lit
        self.show()
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        rect, shape = QRectF(self.rect()).adjusted(1, 1, -1, -1), QPainterPath()
        shape.addRoundedRect(rect, radius := theme.size("radius"), radius)
        edge = "accent" if self.lit else "text" if self.hasFocus() else "border"
        with paint.smooth(self) as painter:
            painter.fillPath(
                shape, theme.colour("hover" if self.lit or self.underMouse() else "raised")
            )
            with paint.saved(painter):
                painter.setClipPath(shape)
                self._draw(painter, rect)
            paint.box(painter, rect, None, theme.colour(edge), radius, 1 + self.lit / 2)


class Designs(Rows):
    """Each can be dragged to the board, or clicked and then placed."""

    carried = Signal(QPoint, bool)
    """Where the pointer is on the screen, and whether it has let go."""
    entered_board = Signal()

    _from: QPoint | None = None
    _carrying = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        spot = event.position().toPoint()
        self._from, self._carrying = spot if self.indexAt(spot).isValid() else None, False
        if self._from is not None:
            self.chosen.emit(self.currentRow())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._from is not None and event.buttons():
            far = (event.position().toPoint() - self._from).manhattanLength()
            self._carrying |= far > QApplication.startDragDistance()
            if self._carrying:
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
                self.carried.emit(event.globalPosition().toPoint(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        carrying, self._carrying, self._from = self._carrying, False, None
        self.viewport().unsetCursor()
        if carrying:
            self.carried.emit(event.globalPosition().toPoint(), True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_board.emit()


class Palette(QWidget):
    def __init__(self, box: Toolbox) -> None:
        super().__init__()
        self._box, self._desk = box, box.desk
        self._ids: list[str] = []
        self._terrains = [
            Swatch(partial(self._paint_terrain, n), partial(self._dip, n), 62)
            for n in range(MOST_TERRAINS)
        ]
        self._sides = [
            Swatch(partial(self._paint_side, seat), partial(box.sit, seat), 28)
            for seat in range(MOST_SIDES)
        ]
        self._caption = label(look="caption")
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the designs")
        self.designs = Designs("Designs")
        self.setLayout(
            column(
                label("TERRAIN", "caption"),
                _grid(self._terrains, 2),
                6,
                self._caption,
                _grid(self._sides, 1),
                self.search,
                self.designs,
                margin=8,
                gap=6,
            )
        )
        for number in range(MOST_TERRAINS):
            self.addAction(
                action(self, "Terrain", partial(self._dip, number), f"terrain-{number + 1}")
            )
        self.designs.chosen.connect(lambda number: box.hold(self._ids[number]))
        self.search.textChanged.connect(self.restyle)
        self._desk.opened.connect(self.search.clear)
        box.changed.connect(self.restyle)
        self._desk.rested.connect(self.restyle)

    def _dip(self, number: int) -> None:
        if number < len(terrains := self._desk.kit.terrains):
            self._box.dip(terrains[number])

    def restyle(self) -> None:
        box, kit, draft = self._box, self._desk.kit, self._desk.draft
        for number, terrain in enumerate(kit.terrains):
            name, help = self._desk.skin.terrains[terrain]
            key = shortcuts.hint(f"Its key is {{terrain-{number + 1}}}.")
            lit = isinstance(box.tool, Painter) and box.ink is terrain
            self._terrains[number].show_as(name, f"{help} {key}", lit=lit)
        for seat in range(len(draft.sides)):
            points = kit.strength_of(draft.sides[seat])
            help = f"New {kit.unit}s go to this side. It has {points} {kit.points}."
            self._sides[seat].show_as(draft.side_name(seat), help, lit=seat == box.seat)
        for swatch in (*self._terrains[len(kit.terrains) :], *self._sides[len(draft.sides) :]):
            swatch.hide()
        self._caption.setText(f"{kit.unit}s for".upper())
        self._list_designs()

    def _list_designs(self) -> None:
        box, kit, wanted = self._box, self._desk.kit, self.search.text().casefold().split()
        offers = {
            id: offer
            for id, offer in kit.palette.items()
            if all(word in f"{offer.name} {offer.note}".casefold() for word in wanted)
        }
        self._ids = list(offers)
        self.designs.show_rows(
            [
                Row(o.name, o.note, str(o.points), o.art, f"side{box.seat}", o.text)
                for o in offers.values()
            ]
        )
        held = isinstance(box.tool, Stamp) and box.design in offers
        self.designs.mark(self._ids.index(box.design) if held else None)

    def _paint_terrain(self, number: int, painter: QPainter, rect: QRectF) -> None:
        """The middle of a small board, on which a door has its walls."""
        terrain, skin = self._desk.kit.terrains[number], self._desk.skin
        ends = Terrain.WALL if terrain in (Terrain.DOOR, Terrain.DOORWAY) else Terrain.SPACE
        board = Board("square", (".....", f".{ends}{terrain}{ends}.", "....."))
        picture = rect.adjusted(0, 0, 0, -theme.scaled(19))
        view = QRectF(0, 0, 1.15 * CELL * picture.width() / picture.height(), 1.15 * CELL)
        view.moveCenter(QPointF(2 * CELL, CELL))
        with paint.saved(painter):
            painter.setClipRect(picture, Qt.ClipOperation.IntersectClip)
            painter.setTransform(paint.placing(view, picture), combine=True)
            skin.ground(painter, replace(self._desk.draft, board=board), view)
        line = QRectF(picture.bottomLeft(), rect.bottomRight())
        name = skin.terrains[terrain][0]
        paint.text(painter, line, name, theme.font("small"), theme.colour("text"), paint.CENTRE)

    def _paint_side(self, seat: int, painter: QPainter, rect: QRectF) -> None:
        kit, draft = self._desk.kit, self._desk.draft
        if seat >= len(draft.sides):
            return
        paint.side_mark(painter, QPointF(rect.left() + 12, rect.center().y()), 5, seat)
        line, font = rect.adjusted(23, 0, -8, 0), theme.font("small")
        points = str(kit.strength_of(draft.sides[seat]))
        paint.text(painter, line, points, font, theme.colour("muted"), paint.RIGHT)
        line.adjust(0, 0, -paint.width_of(points, font) - 6, 0)
        name = draft.side_name(seat)
        paint.text(painter, line, name, theme.font("small", bold=True), theme.colour("text"))


def _grid(swatches: list[Swatch], across: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(4)
    for number, swatch in enumerate(swatches):
        grid.addWidget(swatch, *divmod(number, across))
    return grid
