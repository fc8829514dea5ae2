"""Tabs whose pages are made when first wanted, so that a studio opens sooner."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from battledeck_qt.look.widgets import Part, button, one_of, row

Page = TypeVar("Page", bound=QWidget)


class Tabs(Mapping[str, Page]):
    def __init__(self, makers: Mapping[str, Callable[[], Page]], *beside: QWidget) -> None:
        """Whatever is `beside` the tabs stands at the far end of their row."""
        self._makers = makers
        self._made: dict[str, Page] = {}
        self.stack, self.current = QStackedWidget(), next(iter(makers))
        tabs = [button(name, partial(self._turn_to, name), look="slim") for name in makers]
        one_of(self.stack, tabs)
        parts: list[Part] = [*tabs, None, *beside]
        self.row, self._last = row(*parts, gap=4), (*tabs, *beside)[-1]
        self._turn_to(self.current)

    def __getitem__(self, name: str) -> Page:
        if name not in self._made:
            self.stack.addWidget(self._made.setdefault(name, self._makers[name]()))
            if self._last.window() is self.stack.window():
                _follow(self._last, self._made[name])
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)

    def _turn_to(self, name: str) -> None:
        self.current = name
        self.stack.setCurrentWidget(self[name])


def _follow(last: QWidget, page: QWidget) -> None:
    """The Tab key would otherwise come to a late page after the whole rest of the window."""
    controls, part = [], page
    while (after := part.nextInFocusChain()) and (part := after) is not page:
        if page.isAncestorOf(part) and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            controls.append(part)
    for before, control in zip((last, *controls), controls, strict=False):
        QWidget.setTabOrder(before, control)
