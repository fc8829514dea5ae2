"""Sliders and figures, for the numbers of the document in hand."""

from collections.abc import Callable, Sequence
from math import ceil, isfinite, log10
from typing import Any

from PySide6.QtCore import QLocale, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QValidator, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QWidget

from battledeck.core.knobs import Knob, Route, with_value
from battledeck_qt.look import widgets
from battledeck_qt.look.entries import Entry
from battledeck_qt.look.slider import Slider
from battledeck_qt.look.widgets import label, row
from battledeck_qt.studio.desk import Desk, Part

LABEL_WIDTH = 112
_LARGEST = 10_000


class Figure(QDoubleSpinBox):
    """A number to type, which may go past its slider's ends."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self._knob = Knob((), name, 0, 0, 0)
        self.setLineEdit(entry := Entry())
        self.editingFinished.connect(lambda: entry.setModified(False))
        self.setAccessibleName(name)
        self.setProperty("look", "figure")
        self.setLocale(QLocale.c())
        self.setRange(-_LARGEST, _LARGEST)
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(50)

    def show_knob(self, knob: Knob) -> None:
        self._knob = knob
        with QSignalBlocker(self):
            self.setDecimals(max(0, ceil(-log10(knob.step))))
            self.setSingleStep(knob.step)
            self.setValue(knob.value)

    def textFromValue(self, value: float) -> str:
        return self._knob.shown(value)

    def valueFromText(self, text: str) -> float:
        bare = text.strip().removesuffix(self._knob.suffix).replace(",", ".")
        try:
            return float(bare) if isfinite(float(bare)) else self.value()
        except ValueError:
            none = self._knob.none
            return none if none is not None and "none".startswith(bare.lower()) else self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class KnobRow(QWidget):
    turned = Signal(object, bool)
    """The value, and whether the slider is still held."""
    released = Signal()

    def __init__(self, label_width: int = LABEL_WIDTH) -> None:
        super().__init__()
        self.knob = Knob((), "", 0, 0, 0)
        self._name, self.slider, self.figure = label(), Slider(""), Figure()
        self._label_width = label_width
        widgets.fit_text(self._name, label_width)
        self.slider.setMinimumWidth(48)
        self.slider.valueChanged.connect(lambda steps: self._turn(steps * self.knob.step))
        self.slider.sliderReleased.connect(self.released)
        self.figure.valueChanged.connect(self._turn)
        self.setLayout(row(self._name, self.slider, self.figure, gap=6))

    def _turn(self, value: float) -> None:
        self.turned.emit(self.knob.snapped(value), self.slider.isSliderDown())

    def show_knob(self, knob: Knob) -> None:
        if (knob, knob.value) == (self.knob, self.figure.value()):
            return
        self.knob, slider = knob, self.slider
        self._name.setText(widgets.elided(knob.label, self._label_width))
        self.setToolTip(widgets.tip(knob.help, knob.label))
        slider.setAccessibleName(knob.label)
        self.figure.setAccessibleName(f"{knob.label} value")
        self.figure.show_knob(knob)
        if slider.isSliderDown():  # Ends that moved under the pointer would make it run away.
            return
        with QSignalBlocker(slider):
            ends = min(knob.low, knob.value), max(knob.high, knob.value)
            slider.setRange(*(round(end / knob.step) for end in ends))
            slider.setPageStep(max(1, (slider.maximum() - slider.minimum()) // 10))
            slider.setInvertedAppearance(knob.none == knob.high)
            slider.setValue(round(knob.value / knob.step))


def turning(
    desk: Desk, knob_row: KnobRow, turn: Callable[[Any, Route, Any], Any] = with_value
) -> KnobRow:
    """Makes a row edit the document in hand. By default it sets the value on the knob's route."""

    def edit(value: float, held: bool) -> None:
        knob = knob_row.knob
        desk.edit(f"set {knob.label}", lambda old: turn(old, knob.route, value), live=held)

    knob_row.turned.connect(edit)
    knob_row.released.connect(desk.settle)
    return knob_row


class Knobs(Part):
    """A row for each number under some heading."""

    def __init__(self, desk: Desk, group: str, label_width: int = LABEL_WIDTH) -> None:
        super().__init__(desk)
        self._group, self._label_width = group, label_width
        self._rows: list[KnobRow] = []
        self._column = widgets.column(gap=3)
        self.setLayout(self._column)

    def knobs(self) -> Sequence[Knob]:
        return [knob for knob in self.desk.bench.knobs if knob.group == self._group]

    def make_row(self) -> KnobRow:
        return turning(self.desk, KnobRow(self._label_width))

    def refresh(self) -> None:
        knobs = self.knobs()
        while len(self._rows) < len(knobs):
            self._rows.append(self.make_row())
            self._column.addWidget(self._rows[-1])
        for place, knob_row in enumerate(self._rows):
            knob_row.setVisible(place < len(knobs))
            if place < len(knobs):
                knob_row.show_knob(knobs[place])
