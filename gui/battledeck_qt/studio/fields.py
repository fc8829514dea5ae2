"""Choices and text, for the values of the document in hand that are not numbers."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QWheelEvent
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QSizePolicy, QWidget

from battledeck.core.fields import LONGEST_NAME
from battledeck.core.knobs import Route, value_at, with_value
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.entries import Entry
from battledeck_qt.look.widgets import button, label, row
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.numbers import LABEL_WIDTH

Options = Mapping[Any, str]
"""The words for each value."""


def titled(values: Sequence[str]) -> dict[str, str]:
    return {value: value.replace("-", " ").capitalize() for value in values}


class Menu(QComboBox):
    """A drop-down of values, which takes only the room that it is given."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Options | None = None, *, icons: bool = False) -> None:
        super().__init__()
        self._options: list[tuple[Any, str]] = []
        self._icons, self._theme = icons, ""
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        self.setMinimumWidth(60)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda: self.chosen.emit(self.value))
        self.offer(options or {})

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][0] if self._options else None

    def offer(self, options: Options) -> None:
        """The present choice stays, if it is still among them."""
        if (list(options.items()), theme.current()) == (self._options, self._theme):
            return
        self._theme = theme.current()
        before, self._options = self.value, list(options.items())
        self.clear()
        for value, words in self._options:
            self.addItem(art.icon(value) if self._icons else QIcon(), words)
        self.view().setMinimumWidth(min(360, self.view().sizeHintForColumn(0) + 24))
        self.choose(before)

    def choose(self, value: Any) -> None:
        values = [each for each, _ in self._options]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Field(Part):
    """A label, and a control for the value on a route."""

    def __init__(self, desk: Desk, name: str, route: Route, *controls: widgets.Part) -> None:
        super().__init__(desk)
        self._name, self._route = name, route
        caption = label(name)
        widgets.fit_text(caption, LABEL_WIDTH)
        self.setLayout(row(caption, *controls, gap=6))

    @property
    def value(self) -> Any:
        return value_at(self.desk.bench.document, self._route)

    def set(self, value: Any, *, live: bool = False) -> None:
        change = partial(with_value, route=self._route, value=value)
        self.desk.edit(f"set {self._name}", change, live=live)


class Choice(Field):
    def __init__(
        self,
        desk: Desk,
        name: str,
        route: Route,
        options: Callable[[], Options],
        icons: bool = False,
    ) -> None:
        self._menu, self._options = Menu(name, icons=icons), options
        super().__init__(desk, name, route, self._menu)
        self._menu.chosen.connect(self.set)

    def refresh(self) -> None:
        options = self._options()
        self._menu.offer(
            options if self.value in options else {**options, self.value: str(self.value)}
        )
        self._menu.choose(self.value)


class Buttons(Field):
    """One of a few values or, if the value is a list, any of them."""

    def __init__(
        self, desk: Desk, name: str, route: Route, options: Options, across: int = 4
    ) -> None:
        self._buttons = {
            value: button(words, partial(self._press, value), look="slim")
            for value, words in options.items()
        }
        for value, each in self._buttons.items():
            each.setCheckable(True)
            each.setAccessibleName(f"{name}: {options[value]}")
        buttons = list(self._buttons.values())
        rows = (row(*buttons[n : n + across], None, gap=2) for n in range(0, len(buttons), across))
        super().__init__(desk, name, route, widgets.column(*rows, gap=2))

    def _press(self, value: Any) -> None:
        if isinstance(now := self.value, tuple):
            value = tuple(each for each in self._buttons if (each in now) != (each == value))
        self.set(value)

    def refresh(self) -> None:
        now = self.value
        for value, each in self._buttons.items():
            each.setChecked(value in now if isinstance(now, tuple) else value == now)


def flag(desk: Desk, name: str, route: Route) -> Buttons:
    return Buttons(desk, name, route, {False: "No", True: "Yes"})


class Line(Field):
    """The card follows each letter, and leaving the line makes one undo step."""

    def __init__(self, desk: Desk, name: str, route: Route) -> None:
        self.line = Entry(maxLength=LONGEST_NAME)
        self.line.setAccessibleName(name)
        super().__init__(desk, name, route, self.line)
        self.line.textEdited.connect(self.typed)
        self.line.editingFinished.connect(self._finish)

    def typed(self, words: str) -> None:
        self.set(words, live=True)

    def _finish(self) -> None:
        self.line.setModified(False)
        self.desk.settle()

    def refresh(self) -> None:
        if not (self.line.hasFocus() and self.line.isModified()) and self.line.text() != self.value:
            self.line.setText(self.value)
            self.line.setCursorPosition(0)


class NameLine(Line):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Name", ("name",))

    def typed(self, words: str) -> None:
        if words.strip():
            self.desk.rename(words, live=True)


class _Box(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class Prose(Field):
    def __init__(self, desk: Desk, name: str, route: Route) -> None:
        self._box = _Box(tabChangesFocus=True)
        self._box.setAccessibleName(name)
        self._box.setFixedHeight(66)
        super().__init__(desk, name, route, self._box)
        self._box.textChanged.connect(lambda: self.set(self._box.toPlainText(), live=True))
        self._box.left.connect(desk.settle)

    def refresh(self) -> None:
        if self._box.toPlainText().strip() != self.value:
            with QSignalBlocker(self._box):
                self._box.setPlainText(self.value)


def heading(words: str) -> QWidget:
    caption = label(words.upper(), "caption")
    caption.setContentsMargins(0, 8, 0, 0)
    return caption


def form(*parts: widgets.Part, topic: str = "") -> QWidget:
    """A page that scrolls. The topic is its heading in the manual."""
    page = widgets.scrolling(widgets.frame(widgets.column(*parts, None, margin=2, gap=5)))
    page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    page.setProperty("topic", topic)
    return page
