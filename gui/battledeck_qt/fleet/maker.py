"""The controls of a quick battle."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from battledeck.files.library import Library
from battledeck.fleet.charting import STYLES
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.points import price
from battledeck.fleet.quick import quick_battle
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import Catalogue, catalogue_of
from battledeck_qt.look.widgets import button, chooser, label, row
from battledeck_qt.shell.makers import QuickMaker, shape_buttons

_STEP = 10
_ROUND = 5
"""The first budget on offer is a multiple of so many steps."""
# In ships of middling cost.
_USUAL_FLEET, _LARGEST_FLEET = 3, 11


class Budget(QWidget):
    """A slider for the points that each side has."""

    def __init__(
        self, designs: Sequence[Design], catalogue: Catalogue, changed: Callable[[], object]
    ) -> None:
        super().__init__()
        prices = sorted(price(design, catalogue).points for design in designs)
        least, middling = -(-prices[0] // _STEP), prices[len(prices) // 2] / _STEP
        self._slider, figure = QSlider(Qt.Orientation.Horizontal), label(look="muted")
        self._slider.setAccessibleName("Points a side")
        self._slider.setRange(least, round(middling * _LARGEST_FLEET))
        self._slider.setFixedWidth(150)
        self._slider.valueChanged.connect(lambda: figure.setText(f"{self.points} points a side"))
        self._slider.setValue(ceil(middling * _USUAL_FLEET / _ROUND) * _ROUND)
        self._slider.valueChanged.connect(lambda: changed())
        figure.setMinimumWidth(118)
        self.setLayout(row(self._slider, figure, gap=6))

    @property
    def points(self) -> int:
        return self._slider.value() * _STEP


class Styles(QWidget):
    """A choice among the kinds of generated map."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._box = chooser("Map", [s.name for s in STYLES.values()], 0, lambda _: changed())
        for index, style in enumerate(STYLES.values()):
            self._box.setItemData(index, style.text, Qt.ItemDataRole.ToolTipRole)
        self._box.setToolTip("Every map is the same from each side.")
        self.setLayout(row(self._box))

    @property
    def chosen(self) -> str:
        return list(STYLES)[self._box.currentIndex()]


class QuickBattle(QuickMaker):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._designs, self._catalogue = list(library.every(SHIP).values()), catalogue_of(library)
        self._budget = Budget(self._designs, self._catalogue, self.changed.emit)
        reroll = button("Other fleets", self._reroll, "dice")
        self._styles, shapes = Styles(self.changed.emit), shape_buttons(self, self._reshape)
        self.setLayout(row(self._budget, *shapes, self._styles, 8, reroll, gap=6))

    def setup(self) -> Setup:
        return quick_battle(
            self._designs,
            self._catalogue,
            self._budget.points,
            self._shape,
            self._seed,
            self._styles.chosen,
        )
