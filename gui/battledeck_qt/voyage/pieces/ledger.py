"""A drawn sheet of a captain's goods, whose lines lead somewhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QScrollArea

from battledeck.voyage.counsel.prospects.work import Order
from battledeck_qt.look import paint, theme
from battledeck_qt.look.entries import enter_typing
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.helm import Helm


class Ledger(Touchable):
    def __init__(self, helm: Helm, name: str, topic: str, least_width: int) -> None:
        super().__init__(name, topic, least_width)
        self.helm = helm
        helm.take_hints(self)

    def refresh(self) -> None:
        self.follow(self.helm.view, self.helm.orders, self.helm.live)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        enter_typing()
        super().mousePressEvent(event)

    def scroll_to(self, name: str) -> None:
        """To a spot, once the page is laid out. It must be the widget of a scroll area."""

        def scroll() -> None:
            self.repaint()
            viewport = self.parentWidget()
            area = viewport.parentWidget() if viewport else None
            assert isinstance(area, QScrollArea)
            for spot in (spot for spot in self.spots if spot.name == name):
                middle = self.placing.map(spot.rect.center()).toPoint()
                area.ensureVisible(middle.x(), middle.y(), 0, round(spot.rect.height() / 2))

        QTimer.singleShot(0, self, scroll)

    def explain(self, page: Page, rect: QRectF, title: str, text: str, topic: str = "") -> None:
        page.explain(rect, title, text.strip(), topic or self.property("topic"))

    def touch(self, page: Page, spot: Spot, help: str, topic: str = "") -> None:
        """Makes a part of the page do something, and explain itself."""
        self.spots.append(spot)
        self.explain(page, spot.rect, spot.name, help, topic)

    def offer(self, page: Page, rect: QRectF, order: Order, topic: str = "") -> None:
        hint = order.barred or order.help.partition("\n")[0]
        spot = Spot(rect, order.name, partial(self.helm.obey, order), hint)
        self.touch(page, spot, f"{order.barred}\n{order.help}", topic)

    def link(self, rect: QRectF, name: str, to: str, subject: object) -> Spot:
        """To something on another page."""
        turn = partial(self.helm.page_wanted.emit, to, subject)
        return Spot(rect, name, turn, f"Click to see it on the {to} page.")


@contextmanager
def beside(page: Page, width: float, gap: float) -> Iterator[tuple[Page, Page]]:
    """Two columns, the first so wide. The page goes on below the longer."""
    rest = page.width - width - gap
    left = Page(page.painter, QRectF(page.left, page.top, width, 0))
    right = Page(page.painter, QRectF(page.left + width + gap, page.top, rest, 0))
    yield left, right
    page.notes += [*left.notes, *right.notes]
    page.top = max(left.top, right.top)


def plate(page: Page, line: QRectF, *, chosen: bool = False) -> QRectF:
    """Behind a line, and a little wider."""
    rect = line.adjusted(-4, 0, 4, 0)
    fill = theme.colour("hover") if chosen else theme.colour("raised", 0.5)
    paint.box(page.painter, rect, fill, theme.colour("accent") if chosen else None, 4)
    return rect
