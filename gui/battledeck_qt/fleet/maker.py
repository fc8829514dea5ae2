"""The controls of a quick battle."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QSlider

from battledeck.board import Shape
from battledeck.core.dice import fresh_seed
from battledeck.files.library import Library
from battledeck.fleet.design import SHIP
from battledeck.fleet.points import price
from battledeck.fleet.quick import quick_battle
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import catalogue_of
from battledeck_qt.look.widgets import button, label, row
from battledeck_qt.shell.mode import Maker

_SHAPES: dict[Shape, str] = {"hex": "Hexes", "square": "Squares"}
_STEP = 10
# In ships of middling cost.
_USUAL_FLEET, _LARGEST_FLEET = 3, 11


class QuickBattle(Maker):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._designs, self._catalogue = list(library.every(SHIP).values()), catalogue_of(library)
        self._seed = fresh_seed()
        self._shape: Shape = "hex"
        prices = sorted(price(design, self._catalogue).points for design in self._designs)
        least, middling = -(-prices[0] // _STEP), prices[len(prices) // 2] / _STEP
        self.budget = QSlider(Qt.Orientation.Horizontal)
        self.budget.setAccessibleName("Points a side")
        self.budget.setRange(least, round(middling * _LARGEST_FLEET))
        self.budget.setValue(round(middling * _USUAL_FLEET))
        self.budget.setFixedWidth(170)
        self.budget.valueChanged.connect(self._announce)
        self._figure = label(look="muted")
        self._figure.setMinimumWidth(118)

        shapes = QButtonGroup(self)
        for shape, words in _SHAPES.items():
            choice = button(words, partial(self._reshape, shape), shape)
            choice.setCheckable(True)
            choice.setChecked(shape == self._shape)
            shapes.addButton(choice)
        reroll = button("Other fleets", self._reroll, "dice")
        self.setLayout(row(self.budget, self._figure, *shapes.buttons(), 8, reroll, gap=6))
        self._announce()

    def setup(self) -> Setup:
        budget = self.budget.value() * _STEP
        return quick_battle(self._designs, self._catalogue, budget, self._shape, self._seed)

    def _reshape(self, shape: Shape) -> None:
        self._shape = shape
        self._announce()

    def _reroll(self) -> None:
        self._seed = fresh_seed()
        self._announce()

    def _announce(self) -> None:
        self._figure.setText(f"{self.budget.value() * _STEP} points a side")
        self.changed.emit()
