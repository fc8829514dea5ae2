"""What the makers of games on a board share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from battledeck.board import SHAPE_NAMES, Shape
from battledeck.core.dice import fresh_seed
from battledeck_qt.look.widgets import button, one_of
from battledeck_qt.shell.mode import Maker


def shape_buttons(owner: QWidget, chosen: Callable[[Shape], object]) -> list[QPushButton]:
    shapes = [
        button(name.title(), partial(chosen, shape), shape) for shape, name in SHAPE_NAMES.items()
    ]
    one_of(owner, shapes)
    return shapes


class QuickMaker(Maker):
    """One that makes up its board, from a shape and a seed."""

    def __init__(self) -> None:
        super().__init__()
        self._seed = fresh_seed()
        self._shape: Shape = "hex"

    def _reshape(self, shape: Shape) -> None:
        self._shape = shape
        self.changed.emit()

    def _reroll(self) -> None:
        self._seed = fresh_seed()
        self.changed.emit()
