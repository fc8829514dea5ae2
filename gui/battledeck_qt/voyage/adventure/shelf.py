"""The adventures to choose from, side by side."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal

from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.adventure.cards import TOPIC
from battledeck_qt.voyage.adventure.row import LEAST_WIDTH

_HEIGHT, _WIDTH, _ARROW, _GAP = 38, 196, 22, 5


class Title(NamedTuple):
    name: str
    icon: str
    where: str
    text: str


class Shelf(Touchable):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("Adventures", TOPIC, LEAST_WIDTH)
        self.titles: Sequence[Title] = ()
        self.current = 0
        self.setMinimumHeight(_HEIGHT)  # A sheet learns its own by being painted.

    def stock(self, titles: Sequence[Title], current: int) -> None:
        self.titles, self.current = titles, current
        self.follow(titles, current)

    def draw(self, page: Page) -> None:
        if not self.titles:
            return
        page.take(4)
        line = page.take(_HEIGHT, 3)
        room = max(1, int((line.width() - 2 * (_ARROW + _GAP)) // (_WIDTH - 20)))
        width = min(_WIDTH, (line.width() - 2 * (_ARROW + _GAP)) / room)
        first = self.current // room * room
        for place in range(first, min(first + room, len(self.titles))):
            left = line.left() + (place - first) * width
            self._draw_title(page, QRectF(left, line.top(), width - _GAP, _HEIGHT), place)
        if len(self.titles) > room:
            arrow = line.adjusted(line.width() - _ARROW, 0, 0, 0)
            self._draw_arrow(page, arrow.translated(-_ARROW - _GAP, 0), "left", first - room)
            self._draw_arrow(page, arrow, "right", first + room)
        text, line = self.titles[self.current].text, page.take(20, 2)
        paint.text(page.painter, line, text, theme.font(), theme.colour("text"))
        page.explain(line, self.titles[self.current].name, text, TOPIC)

    def _draw_title(self, page: Page, rect: QRectF, place: int) -> None:
        painter, title, chosen = page.painter, self.titles[place], place == self.current
        tint = theme.colour("accent" if chosen else "muted")
        fill, edge = ("raised", tint) if chosen else ("panel", theme.colour("border"))
        paint.box(painter, rect, theme.colour(fill), edge, 5, 1.5 if chosen else 1)
        art.draw_icon(painter, title.icon, start_of(rect, 16), 20, tint)
        small(painter, rect.adjusted(31, 3, -4, -19), title.name, "text", bold=True)
        small(painter, rect.adjusted(31, 18, -4, -4), title.where)
        page.explain(rect, title.name, f"{title.where}\n{title.text}", TOPIC)
        self.spots.append(Spot(rect, title.name, partial(self.picked.emit, place), title.text))

    def _draw_arrow(self, page: Page, rect: QRectF, way: str, place: int) -> None:
        more = 0 <= place < len(self.titles)
        paint.box(page.painter, rect, theme.colour("raised" if more else "panel"), radius=5)
        tint = theme.colour("text" if more else "faint")
        art.draw_icon(page.painter, f"chevron-{way}", rect.center(), 14, tint)
        if more:
            name = "Nearer adventures" if way == "left" else "Further adventures"
            hint = f"{name}. You know of {len(self.titles)} in all."
            self.spots.append(Spot(rect, name, partial(self.picked.emit, place), hint))
