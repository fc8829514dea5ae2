"""The print dialog's controls."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QComboBox, QLayout, QPushButton, QWidget

from battledeck_qt.look.widgets import button, chooser, column, frame, label, one_of, row, tip
from battledeck_qt.printing.pieces import Form, Options

T = TypeVar("T", bound=NamedTuple)

_COPIES = range(1, 37)
_FORMS: dict[Form, str] = {
    "cards": "Nine poker cards to a page, with crop marks. Print at actual size.",
    "singles": "Each card on a page of its own size, as a print shop asks for them.",
    "sheets": "A full page for each design, to play from with a pencil.",
    "tabletop": "Pictures for a custom deck in Tabletop Simulator. Give it the width, height and "
    "number shown under each.",
}
_SWITCHES = {
    "ink_saving": ("Save ink", "Coloured lines on bare paper."),
    "bleed": ("3 mm bleed", "Carries the rim past the cut, so a slip leaves no white edge."),
    "backs": ("Backs", "A page of backs after each page of fronts. Turn on the long edge."),
}


def usual_paper() -> str:
    letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return "letter" if letter else "a4"


class OptionsPanel(QWidget, Generic[T]):
    """Buttons for the fields of a named tuple."""

    changed = Signal()
    options: T

    def _papers(self) -> QLayout:
        return self._one_of("paper", {"a4": "A4", "letter": "Letter"})

    def _switch(self, field: str, words: str, help: str) -> QPushButton:
        switch = button(
            words, lambda: self._set(field, not getattr(self.options, field)), look="slim"
        )
        switch.setCheckable(True)
        switch.setChecked(getattr(self.options, field))
        switch.setToolTip(tip(help))
        return switch

    def _one_of(self, field: str, names: Mapping[Any, str]) -> QLayout:
        buttons = [
            button(name, partial(self._set, field, value), look="slim")
            for value, name in names.items()
        ]
        one_of(self, buttons, list(names).index(getattr(self.options, field)))
        return row(*buttons, gap=4)

    def _set(self, field: str, value: Any) -> None:
        self.options = self.options._replace(**{field: value})
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        """Shows only the controls that apply."""


class Choices(OptionsPanel[Options]):
    def __init__(self, scopes: Sequence[str], extras: str) -> None:
        super().__init__()
        self.options = Options(paper=usual_paper())
        self.scope = chooser("What to print", scopes, 0, lambda _: self.changed.emit())
        self.scope.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.extras = button(extras, self.changed.emit, look="slim")
        self.extras.setCheckable(True)
        numbers = [str(number) for number in _COPIES]
        copies = chooser("Copies", numbers, 0, lambda index: self._set("copies", _COPIES[index]))
        self._switches = {field: self._switch(field, *words) for field, words in _SWITCHES.items()}
        self._paper = frame(column(8, label("PAPER", "caption"), self._papers()))
        self._about = label(look="small", wrap=True)
        self._about.setMinimumHeight(30)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(
            column(
                label("FORM", "caption"),
                self._one_of("form", {form: form.title() for form in _FORMS}),
                self._about,
                8,
                label("WHAT", "caption"),
                self.scope,
                row(label("Copies of each"), None, copies),
                self.extras,
                8,
                label("FINISH", "caption"),
                row(*self._switches.values(), gap=4),
                self._paper,
            )
        )
        self._refresh()

    def _refresh(self) -> None:
        form = self.options.form
        self._about.setText(_FORMS[form])
        self.extras.setVisible(form != "sheets")
        self._paper.setVisible(form in ("cards", "sheets"))
        for field in ("bleed", "backs"):
            self._switches[field].setVisible(form in ("cards", "singles"))
