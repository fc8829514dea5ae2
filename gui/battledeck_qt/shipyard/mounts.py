"""One module's line on the hull: its type, tech level and arcs."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from battledeck.board import Quadrant
from battledeck.core.content import Key
from battledeck.core.knobs import Knob
from battledeck.fleet.design import Design
from battledeck.fleet.modules import MODULE, ModuleType
from battledeck.fleet.outfitting import mounted, unmounted, with_arcs
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.widgets import row
from battledeck_qt.shipyard.dials import Rose
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.fields import Menu
from battledeck_qt.studio.numbers import KnobRow, turning


def set_arcs(desk: Desk, place: int, arcs: set[Quadrant]) -> None:
    desk.edit("set arcs", lambda design: with_arcs(design, place, arcs), live=True)


class MountRow(QWidget):
    touched = Signal()

    def __init__(self, desk: Desk, place: int) -> None:
        super().__init__()
        self._desk, self._place, self._lit = desk, place, ""
        self._kind: ModuleType | None = None
        number = f"Module {place + 1}"
        self._type, self.rose = Menu(number), Rose(f"{number} arcs", 32)
        self._type.setToolTip("Swap it for another, at the same tech level and arcs.")
        self._type.chosen.connect(self._swap)
        self.tech = turning(desk, KnobRow(0))
        self.tech.figure.setFixedWidth(28)
        self.rose.turned.connect(partial(set_arcs, desk, place))
        self.rose.released.connect(desk.settle)
        keeps_room = self.rose.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.rose.setSizePolicy(keeps_room)
        for signal in (self._type.chosen, self.tech.turned, self.rose.turned):
            signal.connect(lambda: self.touched.emit())
        self._edit = action(self, "Edit", self._open, icon="rename")
        self._remove = action(self, "Remove", self._take_off, icon="cancel")
        self._tools = [tool(self._edit, "quiet"), tool(self._remove, "quiet")]
        line = row(28, self._type, self.tech, self.rose, *self._tools, margin=1, gap=3)
        line.setStretchFactor(self._type, 6)
        line.setStretchFactor(self.tech, 5)
        self.setLayout(line)

    def show_mount(self, design: Design, types: dict[str, str], tech: Knob, lit: str) -> None:
        """`lit` is the colour behind it, if any."""
        mount = design.modules[self._place]
        kind = self._desk.stock.find(MODULE, mount.type)
        self._type.offer(types)
        self._type.choose(mount.type)
        self.tech.show_knob(tech)
        self.rose.setVisible(kind.weapon is not None)
        if (kind, lit, set(mount.arcs)) == (self._kind, self._lit, self.rose.arcs):
            return
        self._kind, self._lit, self.rose.arcs = kind, lit, set(mount.arcs)
        for each, words in zip(self._tools, ("Edit the card", "Take off"), strict=True):
            each.defaultAction().setToolTip(widgets.tip(f"{words} {kind.name}"))
            each.setAccessibleName(f"{words} {kind.name}")
        self.update()

    def _swap(self, type: str) -> None:
        name = self._desk.stock.name_of(Key(MODULE, type))
        self._desk.edit(f"swap for {name}", lambda design: mounted(design, type, self._place))

    def _open(self) -> None:
        self._desk.select(Key(MODULE, self._type.value))

    def _take_off(self) -> None:
        name = self._type.currentText()
        self._desk.edit(f"take off {name}", lambda design: unmounted(design, self._place))

    def mousePressEvent(self, _: QMouseEvent) -> None:
        self.touched.emit()

    def paintEvent(self, _: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with paint.smooth(self) as painter:
            if self._lit:
                paint.box(
                    painter,
                    rect.adjusted(0.5, 0.5, -0.5, -0.5),
                    theme.colour("panel"),
                    theme.colour(self._lit),
                    6,
                )
            if self._kind:
                spot = QRectF(rect.left(), rect.top(), 30, rect.height()).center()
                art.draw_icon(painter, self._kind.icon, spot, 20, theme.colour(self._kind.role))
