"""Where an order about the chosen card is made up, and given."""

from collections.abc import Iterator

from PySide6.QtWidgets import QComboBox, QFrame

from battledeck.voyage import business as b
from battledeck.voyage.counsel.effects import Effect
from battledeck.voyage.counsel.intrigue import effects, hand
from battledeck.voyage.counsel.intrigue.effects import VERBS, Verb
from battledeck.voyage.counsel.intrigue.hand import Card
from battledeck_qt.look import widgets
from battledeck_qt.look.entries import Number
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.intrigue.blotter import TOPIC, WIDTH, Blotter

_BUTTONS: dict[Verb, str] = {
    "Share": "Share it",
    "Sell": "Offer it",
    "Blackmail": "Send the demand",
    "Publish": "Publish it",
    "Destroy": "Destroy it",
}
_DEAREST = 1_000_000


class Desk(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.card: Card | None = None
        self.verb: Verb | None = None
        self.blotter, self.whom = Blotter(helm), QComboBox()
        self.price = Number("Price", 1, _DEAREST, 1)
        self.price.setSuffix(" cr")
        self.whom.setAccessibleName("To whom")
        self.whom.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._to, self._for = label("To", "muted"), label("For", "muted")
        self._give = button("Share", self._sign, "commit", "primary")
        terms = row(self._to, self.whom, self._for, self.price, gap=6)
        terms.setStretch(1, 3)
        terms.setStretch(3, 2)
        foot = column(terms, self._give, margin=8, gap=6)
        self.setLayout(column(widgets.scrolling(self.blotter), foot, gap=0))
        self.setProperty("look", "box")
        self.setProperty("topic", TOPIC)
        widgets.fit_text(self, WIDTH)
        self.blotter.chosen.connect(self._choose)
        self.whom.activated.connect(lambda _: self._refresh())
        self.price.valueChanged.connect(lambda _: self._refresh())

    def show_card(self, card: Card) -> None:
        """It opens on any order that has been given about it, and else on the likeliest."""
        old, self.card, view = self.card, card, self._helm.view
        same = old is not None and old.id == card.id
        if card.offer:
            self.verb = None
        elif not same or (self.verb and effects.bar(view, self.verb, card.secret)):
            self.verb = effects.first_verb(view, card.secret)
            self.price.show_value(effects.asking_price(view, card.secret))
            self._list_captains()
            for order in hand.dealings(self._helm.orders, card.secret)[-1:]:
                self._take_up(order)
        self._refresh()

    def _choose(self, verb: Verb) -> None:
        self.verb = verb
        self._list_captains()
        self._refresh()

    def _take_up(self, order: hand.Dealing) -> None:
        self.verb = next(verb for verb, kind in VERBS.items() if isinstance(order, kind))
        self._list_captains()
        self.price.show_value(getattr(order, "price", self.price.value()))
        self.whom.setCurrentIndex(max(0, self.whom.findData(getattr(order, "to", None))))

    def _list_captains(self) -> None:
        view = self._helm.view
        self.whom.clear()
        if self.verb == "Sell":
            self.whom.addItem("Anyone", None)
        for seat in hand.confidants(view):
            self.whom.addItem(view.setup.sides[seat], seat)

    def _order(self, card: Card) -> b.Accept | hand.Dealing | None:
        if card.offer:
            return b.Accept(card.offer.id)
        to, price = self.whom.currentData(), self.price.value()
        return effects.order_for(self.verb, card.secret, to, price) if self.verb else None

    def _effects(self, card: Card) -> Iterator[Effect]:
        view, order = self._helm.view, self._order(card)
        if card.offer:
            return effects.of_buying(view, card.offer)
        if isinstance(order, hand.Dealing):
            return effects.effects(view, card.secret, order)
        return effects.of_holding(view, card.secret)

    def _refresh(self) -> None:
        if (card := self.card) is None:
            return
        verb, order = self.verb, self._order(card)
        for control in (self._to, self.whom):
            control.setVisible(verb in ("Share", "Sell"))
        for each in (self._for, self.price):
            each.setVisible(verb in ("Sell", "Blackmail"))
        words = f"Accept, for {card.offer.price}" if card.offer else _BUTTONS[verb] if verb else ""
        given = order in self._helm.orders.business
        widgets.reword(self._give, "Withdraw it" if given else words)
        self._give.setProperty("art", "cancel" if given else "commit")
        widgets.set_look(self._give, "" if given else "primary")
        self._give.setVisible(order is not None)
        self._give.setEnabled(self._helm.live)
        self.blotter.lay(card, verb, [*self._effects(card)])

    def _sign(self) -> None:
        self.price.interpretText()
        if self.card and (order := self._order(self.card)):
            self._helm.toggle(order, hand.superseded(self._helm.orders, order))
