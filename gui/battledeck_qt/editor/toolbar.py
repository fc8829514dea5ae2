"""The row of tools over the board, and the line of advice under it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from battledeck.lab.editor.mirrors import Mirror
from battledeck_qt.editor.brushes import Painter
from battledeck_qt.editor.tool import Tool
from battledeck_qt.editor.toolbox import WIDEST, Toolbox
from battledeck_qt.editor.tools import TOOLS, Select
from battledeck_qt.editor.view import DraftView
from battledeck_qt.look import shortcuts, widgets
from battledeck_qt.look.actions import action, keyed, tool
from battledeck_qt.look.widgets import button, chooser, label, row, tip

_MIRRORS: dict[Mirror, str] = {
    "none": "No mirror",
    "left-right": "Mirror left and right",
    "top-bottom": "Mirror top and bottom",
    "turned": "Mirror by turning about",
    "four-ways": "Mirror four ways",
}
_MIRRORED = "Terrain and goals get a twin. The twin of a unit or a zone goes to the next side."


def _button(does: QAction) -> QToolButton:
    result = tool(does)
    result.setIconSize(QSize(18, 18))
    return result


class Toolbar(QWidget):
    def __init__(self, box: Toolbox, extras: Sequence[QAction]) -> None:
        super().__init__()
        self._box = box
        self._tools = {kind: self._tool(kind) for kind in TOOLS}
        self._mirrors = {mirror: self._mirror(mirror) for mirror in _MIRRORS}
        widths = [f"{2 * reach + 1} wide" for reach in range(WIDEST + 1)]
        self._width = chooser("Width of the brush", widths, 0, box.widen_to)
        self._width.setToolTip(tip("How many cells across the brush, the line and the eraser are."))
        self.setLayout(
            row(
                *map(_button, self._tools.values()),
                8,
                self._width,
                None,
                label("Mirror", "small"),
                2,
                *map(_button, self._mirrors.values()),
                None,
                *map(_button, extras),
                margin=6,
                gap=3,
            )
        )
        box.changed.connect(self._refresh)
        self._refresh()

    def _tool(self, kind: type[Tool]) -> QAction:
        take = partial(self._box.take, kind)
        does = keyed(self, kind.name, kind.name, take, kind.command, icon=kind.icon)
        does.setCheckable(True)
        return does

    def _mirror(self, mirror: Mirror) -> QAction:
        use = partial(self._box.use_mirror, mirror)
        does = action(self, _MIRRORS[mirror], use, icon=f"mirror-{mirror}")
        does.setToolTip(tip(_MIRRORED * (mirror != "none"), _MIRRORS[mirror]))
        does.setCheckable(True)
        return does

    def menus(self) -> list[QAction]:
        box, tools, mirrors = self._box, QMenu("Tool", self), QMenu("Mirror", self)
        tools.addActions(list(self._tools.values()))
        tools.addSeparator()
        for name, command, step in (
            ("Wider brush", "wider", 1),
            ("Narrower brush", "narrower", -1),
        ):
            tools.addAction(action(self, name, partial(self._widen, step), command))
        tools.addAction(action(self, "Next side", lambda: box.sit(box.seat + 1), "next-side"))
        mirrors.addActions(
            [*self._mirrors.values(), action(self, "Next mirror", self._next_mirror, "mirror")]
        )
        return [tools.menuAction(), mirrors.menuAction()]

    def _widen(self, step: int) -> None:
        self._box.widen_to(self._box.reach + step)

    def _next_mirror(self) -> None:
        mirrors = list(_MIRRORS)
        self._box.use_mirror(mirrors[(mirrors.index(self._box.mirror) + 1) % len(mirrors)])

    def _refresh(self) -> None:
        for kind, does in self._tools.items():
            does.setChecked(type(self._box.tool) is kind)
        for mirror, does in self._mirrors.items():
            does.setChecked(self._box.mirror == mirror)
        self._width.setCurrentIndex(self._box.reach)


class Advice(QWidget):
    """What the tool in hand does, and what is under the pointer."""

    def __init__(self, box: Toolbox, view: DraftView) -> None:
        super().__init__()
        self._box, self._view = box, view
        self._ink, self._hint, self._cell = label(), label(look="muted"), label(look="muted")
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._done = button("Done", partial(box.take, Select), look="slim")
        self._done.setToolTip("Stop marking cells")
        line = row(4, self._ink, self._hint, self._cell, self._done, 4, margin=3)
        line.setStretchFactor(self._hint, 1)
        self.setLayout(line)
        widgets.fit_text(self, height=32)
        box.changed.connect(self.restyle)
        box.desk.rested.connect(self.restyle)
        view.pointed.connect(self._locate)

    def restyle(self) -> None:
        box, paints = self._box, isinstance(self._box.tool, Painter)
        what = f"Marking {box.ink_name}" if box.area else box.ink_name.capitalize()
        self._ink.setText(widgets.elided(what if paints else box.tool.name, 260))
        self._hint.setText(shortcuts.hint(box.tool.hint))
        self._done.setVisible(box.area is not None)
        self._locate()

    def _locate(self) -> None:
        board, cell = self._view.board, self._view.cursor_cell
        size = f"{board.width} × {board.height}"
        self._cell.setText(f"{cell[0]}, {cell[1]}" if cell else size)
