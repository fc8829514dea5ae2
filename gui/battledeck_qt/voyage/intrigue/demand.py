"""A blackmailer's demand, across the top of the page."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from battledeck.core.words import count
from battledeck.voyage.business import Accept
from battledeck.voyage.counsel.intrigue import effects, hand
from battledeck.voyage.state import Offer
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.voyage.helm import Helm


def _paint_letter(painter: QPainter, rect: QRectF) -> None:
    art.draw_icon(painter, "letter", rect.center(), rect.height(), theme.colour("warning"))


class Demand(QFrame):
    """It shows one at a time, beginning with the most urgent."""

    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._place = helm, 0
        self._terms, self._cost = widgets.narrow_label("heading"), label(wrap=True)
        self._clock = label(look="alarm")
        self._pay = button("Pay", self._answer, "coins", "primary")
        self._next = button("Next demand", self._turn, "chevron-right")
        letter = widgets.Drawing(_paint_letter, (38, 38))
        words = column(self._terms, self._cost, gap=0)
        layout = row(letter, words, self._clock, self._pay, self._next, margin=7, gap=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setProperty("look", "threat")
        self.setProperty("topic", "Crime and blackmail")
        self.setAccessibleName("Blackmail")

    @property
    def _offer(self) -> Offer | None:
        demands = hand.demands(self._helm.view)
        return demands[self._place % len(demands)] if demands else None

    def attend(self, id: int) -> None:
        ids = [offer.id for offer in hand.demands(self._helm.view)]
        self._place = ids.index(id) if id in ids else self._place

    def refresh(self) -> None:
        helm, offer = self._helm, self._offer
        self.setVisible(offer is not None)
        if offer is None:
            return
        terms, cost = effects.demand_words(helm.view, offer)
        paying = Accept(offer.id) in helm.orders.business
        self._terms.setText(terms)
        self._terms.setToolTip(widgets.tip(terms))
        self._cost.setText(
            "You will pay. Their copy is destroyed, but not others." if paying else cost
        )
        left = offer.until - helm.view.world.turn + 1
        self._clock.setText("Last turn" if left == 1 else f"{count(left, 'turn')} left")
        self._clock.setFixedHeight(self._pay.sizeHint().height())
        widgets.reword(self._pay, "Do not pay" if paying else f"Pay {offer.price}")
        widgets.set_look(self._pay, "" if paying else "primary")
        self._pay.setEnabled(helm.live)
        self._next.setVisible(len(hand.demands(helm.view)) > 1)

    def _answer(self) -> None:
        if offer := self._offer:
            self._helm.toggle(Accept(offer.id))

    def _turn(self) -> None:
        self._place += 1
        self.refresh()
