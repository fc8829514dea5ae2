"""The editor for whatever is in hand, under a line that says what a change will do to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.kit import StudioKit

_NAME_WIDTH = 110


class Editors(QWidget):
    def __init__(self, desk: Desk, kit: StudioKit) -> None:
        super().__init__()
        self._desk, self._kit = desk, kit
        self._made: dict[Callable[[Desk], QWidget], QWidget] = {}
        self._stack = QStackedWidget()
        self._back = button("Back", lambda: desk.select(desk.bench.design), "back")
        self._note = label(look="small", wrap=True)
        self._note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._ways = [
            button(words, partial(self._set_replacing, replacing), look="slim")
            for words, replacing in (("A copy", False), ("A replacement", True))
        ]
        widgets.one_of(self, self._ways)
        self._choice = widgets.frame(
            row(label("A change makes", "muted"), *self._ways, None, gap=4)
        )
        top = row(self._back, self._note)
        top.setStretch(1, 1)
        self._top = widgets.frame(column(top, self._choice, gap=4))
        layout = column(self._top, self._stack, margin=8, gap=6)
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)
        self.setMinimumWidth(400)
        # This is connected before any editor exists, so none is ever shown another's document.
        desk.changed.connect(self._turn)
        self._turn()

    def _set_replacing(self, replacing: bool) -> None:
        self._desk.do("", lambda bench: replace(bench, replacing=replacing))

    def _turn(self) -> None:
        bench = self._desk.bench
        if (make := self._kit.editor(bench.document)) not in self._made:
            self._made[make] = make(self._desk)
            self._stack.addWidget(self._made[make])
        self._stack.setCurrentWidget(self._made[make])
        self._top.setVisible(bench.focus != bench.design)
        if bench.focus == bench.design:
            return
        design = widgets.elided(bench.stock.name_of(bench.design), _NAME_WIDTH)
        self._back.setText(f" {widgets.literal(design)}")
        self._ways[bench.replacing].setChecked(True)
        self._choice.setEnabled(replace(bench, replacing=False).would_copy(bench.focus))
        self._choice.setVisible(hasattr(bench.document, "name"))
        if not bench.would_copy(bench.focus):
            self._note.setText("A change applies to every design of this library that it touches.")
        elif bench.focus in bench.craft.parts(bench.stock[bench.design]):
            self._note.setText(
                f"This is built in. A change makes a copy, which takes its place in {design}."
            )
        else:
            self._note.setText("This is built in. A change makes a copy of it.")
