"""The market at the ship's star."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from battledeck.voyage.counsel.goods import bidding, dealing
from battledeck.voyage.counsel.goods.dealing import Stand
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.look.widgets import button, column, row, scrolling
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.market.blotter import Blotter
from battledeck_qt.voyage.market.exchange import Exchange
from battledeck_qt.voyage.market.saleroom import Saleroom

_TABS = ("Ore", "Auctions and yard", "Your orders")
_STEPS = (
    (
        "trade",
        "Ore is traded here",
        "As the turn begins, before any card is played. Ore that the deck collects, and any star "
        "that it reaches, must wait for the next turn's dealing. Others may change their orders.",
    ),
    ("module", "Auctions", "Then modules are sold, so this turn's takings can pay for a bid."),
    ("jump", "Your deck runs", "Only then does the ship work or move: it can deal here, and go."),
)


class _Sequence(Explained):
    """The order of a turn, since all dealing is over before the ship moves."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The order of a turn")
        self.setAccessibleDescription(", then ".join(words for _, words, _ in _STEPS))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, _: QPaintEvent) -> None:
        whole, self.notes = QRectF(self.rect()), []
        with paint.smooth(self) as painter, paint.enlarged(painter, whole, 500) as room:
            right, middle, muted = room.right() - 1, room.center().y(), theme.colour("muted")
            for place, (icon, words, help) in reversed([*enumerate(_STEPS)]):
                rect = paint.chip_rect(room.center(), words, icon)
                rect.moveRight(right)
                paint.chip(painter, rect, words, muted, icon)
                shown = painter.transform().mapRect(rect)
                self.notes.append(Note(shown, words, help, "A turn of a voyage"))
                if place:
                    art.draw_icon(
                        painter, "chevron-right", QPointF(rect.left() - 8, middle), 11, muted
                    )
                right = rect.left() - 16
            lead = QRectF(0, 0, right + 10, room.height())
            paint.text(painter, lead, "When you commit:", theme.font("small"), muted, paint.RIGHT)


class MarketPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.exchange, self.saleroom, self.blotter = Exchange(helm), Saleroom(helm), Blotter(helm)
        self._stack = QStackedWidget()
        for page in (self.exchange, self.saleroom, scrolling(self.blotter)):
            self._stack.addWidget(page)
        self._tabs = [
            button(name, partial(self._turn_to, n), look="slim") for n, name in enumerate(_TABS)
        ]
        widgets.one_of(self, self._tabs)
        self.setLayout(column(row(*self._tabs, _Sequence(), gap=4), self._stack, margin=6, gap=6))
        self.setAccessibleName("Market")
        self.setProperty("topic", "Markets")

    def refresh(self) -> None:
        helm, orders = self._helm, 0
        if helm.captain:
            orders = len(dealing.quotes_of(helm.captain, helm.orders))
            orders += len(bidding.pledges(helm.view, helm.orders))
        self._tabs[-1].setText(_TABS[-1] + f" ({orders})" * bool(orders))
        (self.exchange, self.saleroom, self.blotter)[self._stack.currentIndex()].refresh()

    def attend(self, subject: object) -> None:
        """To an ore, to a `Stand`, to a module by its id, or to "modules" in general."""
        if isinstance(subject, int) or subject == "modules":
            self._turn_to(1)
            if isinstance(subject, int):
                self.saleroom.choose(subject)
            return
        star, ore = subject if isinstance(subject, Stand) else (None, str(subject))
        self.exchange.choose(ore, star)
        self._turn_to(0)
        self.exchange.ores.scroll_to(self.exchange.ore)

    def _turn_to(self, tab: int) -> None:
        self._tabs[tab].setChecked(True)
        self._stack.setCurrentIndex(tab)
        self.refresh()
