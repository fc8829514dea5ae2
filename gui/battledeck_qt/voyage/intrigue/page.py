"""The Secrets page: cards on the left, what to do with one on the right, and any demand on top."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.voyage.counsel.intrigue import hand
from battledeck_qt.look import art, widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.intrigue import chain
from battledeck_qt.voyage.intrigue.demand import Demand
from battledeck_qt.voyage.intrigue.desk import Desk
from battledeck_qt.voyage.intrigue.spread import LEAST_WIDTH, TOPIC, Spread


def _paint_back(painter: QPainter, rect: QRectF) -> None:
    art.draw(painter, "card-back", rect)


class SecretsPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self._chosen: int | None = None
        self.spread, self.desk, self.demand = Spread(helm), Desk(helm), Demand(helm)
        self.chain = Sheet(LEAST_WIDTH)
        self.chain.setAccessibleName(chain.TOPIC)
        widgets.fit_text(self.chain, height=chain.HEIGHT)
        self._table = widgets.scrolling(self.spread)
        words = label("Each captain's secrets are their own affair.", "muted")
        middle = (row(None, w, None) for w in (widgets.Drawing(_paint_back, (72, 96)), words))
        self._blank = widgets.frame(column(None, *middle, None))
        left = column(self._table, self._blank, self.chain, gap=0)
        layout = column(self.demand, row(left, self.desk, gap=2), margin=6, gap=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAccessibleName("Secrets")
        self.setProperty("topic", TOPIC)
        self.setFocusProxy(self.spread)
        self.spread.picked.connect(self._pick)
        self.spread.sought.connect(self.attend)

    def attend(self, id: int) -> None:
        """To a secret, an offer or a demand."""
        self.demand.attend(id)
        demanded = (each.secret.id for each in hand.demands(self._helm.view) if each.id == id)
        self._pick(next(demanded, id))
        if self.desk.card:
            self.spread.scroll_to(self.desk.card.name)

    def _pick(self, id: int) -> None:
        self._chosen = id
        self.refresh()

    def refresh(self) -> None:
        helm, view = self._helm, self._helm.view
        self._table.setVisible(helm.captain is not None)
        self._blank.setVisible(helm.captain is None)
        cards = hand.hand(view, helm.orders) + hand.on_offer(view, helm.orders) if view.own else []
        card = next((each for each in cards if each.id == self._chosen), None)
        card = card or min(cards, key=lambda each: each.common, default=None)
        self.spread.lay(cards, card.id if card else None)
        self.desk.setVisible(card is not None)
        if card:
            self._chosen = card.id
            self.desk.show_card(card)
        self.demand.refresh()
        links = hand.chain(view)
        self.chain.show_page(links.words, partial(chain.paint_chain, chain=links))
