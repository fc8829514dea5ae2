"""What can be done with the chosen card, and what would come of it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QComboBox, QFrame

from battledeck.voyage import business as b
from battledeck.voyage.counsel.intrigue import effects, hand, names, uses
from battledeck.voyage.counsel.intrigue.effects import VERBS, Effect, Verb
from battledeck.voyage.counsel.intrigue.hand import Card
from battledeck.voyage.counsel.prospects.work import Order
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.entries import Number
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.lettering import grid, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.intrigue.cards import TONES
from battledeck_qt.voyage.intrigue.giving import toggle
from battledeck_qt.voyage.map import rows
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.report.links import follow

TOPIC = "Dealing in secrets"
WIDTH = 284
_VERBS: dict[Verb, tuple[str, str]] = {
    "Share": ("copy", "Give one captain a copy."),
    "Sell": ("trade", "Offer a copy for a price."),
    "Blackmail": ("letter", "Make the culprit pay, or publish it."),
    "Publish": ("print", "Tell everyone."),
    "Destroy": ("flame", "Be rid of your copy."),
}
_BUTTONS: dict[Verb, str] = {
    "Share": "Share it",
    "Sell": "Offer it",
    "Blackmail": "Send the demand",
    "Publish": "Publish it",
    "Destroy": "Destroy it",
}
_SENSES = {"good": "good", "bad": "warning", "plain": "text"}
_DEAREST = 1_000_000


class Blotter(Ledger):
    """The drawn part: the card's name, its natural use, the verbs, and the chosen one's effects."""

    def __init__(self, helm: Helm, desk: "Desk") -> None:
        super().__init__(helm, "The chosen secret", TOPIC, WIDTH - 14)
        self._desk = desk
        self.effects: Sequence[Effect] = ()
        self._use: Order | uses.Lead | None = None

    def refresh(self) -> None:
        helm, desk, card, seen = self.helm, self._desk, self._desk.card, self.helm.forecast
        if self.follow(helm.view, helm.orders, helm.live, card):
            self._use = None
            if seen and card and not card.offer:
                self._use = uses.use_of(helm.view, helm.orders, card.secret, seen.captain.star)
        self.effects = desk.effects
        self.update()

    def draw(self, page: Page) -> None:
        if (card := self._desk.card) is None:
            return
        page.take(6)
        line, sort = page.take(24), names.SORTS[card.secret.kind]
        tint = theme.colour(TONES[card.secret.kind])
        art.draw_icon(page.painter, sort.icon, start_of(line, 10), 20, tint)
        font = theme.font("body", display=True)
        paint.text(page.painter, line.adjusted(26, 0, 0, 0), card.name, font, theme.colour("text"))
        self.explain(page, line, card.name, card.help, sort.topic)
        page.prose(card.help)
        self._draw_use(page)
        if not card.offer:
            for cell, verb in zip(grid(page, len(VERBS), len(VERBS), 42, 3), VERBS, strict=True):
                self._draw_verb(page, cell, card, verb)
        page.take(4)
        for effect in self.effects:
            _draw_effect(page, effect)

    def _draw_use(self, page: Page) -> None:
        if isinstance(use := self._use, Order):
            rect = rows.lead(page, use, urged=False)
            give = (lambda: None) if use.given else partial(self.helm.obey, use)
            self.touch(page, Spot(rect, use.name, give, use.barred or use.help), use.help)
        elif use:
            link = use.link
            rect = rows.lead(page, Order(link.words, use.icon, self.helm.orders, ""), urged=False)
            self.spots.append(Spot(rect, link.words, partial(follow, self.helm, link)))

    def _draw_verb(self, page: Page, cell: QRectF, card: Card, verb: Verb) -> None:
        (icon, help), barred = _VERBS[verb], effects.bar(self.helm.view, verb, card.secret)
        painter, chosen = page.painter, verb == self._desk.verb
        ink = theme.colour("faint" if barred else "accent" if chosen else "text")
        fill = None if barred else theme.colour("raised")
        paint.box(painter, cell, fill, ink if chosen else theme.colour("raised"), 5, 1 + chosen / 2)
        art.draw_icon(painter, icon, cell.center() - QPointF(0, 7), 17, ink)
        foot = cell.adjusted(0, 25, 0, -2)
        paint.text(painter, foot, verb, theme.font("tiny", bold=True), ink, paint.CENTRE)
        act = (
            partial(self.helm.refused.emit, barred) if barred else partial(self._desk.choose, verb)
        )
        self.touch(page, Spot(cell, verb, act, barred or help), barred or help)


def _draw_effect(page: Page, effect: Effect) -> None:
    painter, tint = page.painter, theme.colour(_SENSES[effect.sense])
    art.draw_icon(painter, effect.icon, QPointF(page.left + 7, page.top + 8), 14, tint)
    painter.setFont(theme.font("small"))
    painter.setPen(tint)
    room = QRectF(page.left + 21, page.top, page.width - 21, 1e4)
    page.take(painter.drawText(room, Qt.TextFlag.TextWordWrap, effect.words).height(), 4)


class Desk(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.card: Card | None = None
        self.verb: Verb = "Share"
        self.blotter, self.whom = Blotter(helm, self), QComboBox()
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
        self.whom.activated.connect(lambda _: self._refresh())
        self.price.valueChanged.connect(lambda _: self._refresh())

    def show_card(self, card: Card) -> None:
        """It opens on any order that has been given about it, and else on the likeliest."""
        old, self.card, view = self.card, card, self._helm.view
        if not card.offer:
            given = hand.dealings(self._helm.orders, card.secret)
            if old is None or old.id != card.id or effects.bar(view, self.verb, card.secret):
                self.verb = effects.first_verb(view, card.secret)
                self.price.show_value(effects.asking_price(view, card.secret))
                self._list_captains()
                if given:
                    self._take_up(given[-1])
        self._refresh()

    def choose(self, verb: Verb) -> None:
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

    @property
    def _order(self) -> b.Business:
        assert self.card is not None
        if self.card.offer:
            return b.Accept(self.card.offer.id)
        to, price = self.whom.currentData(), self.price.value()
        return effects.order_for(self.verb, self.card.secret, to, price)

    @property
    def effects(self) -> list[Effect]:
        card, view, order = self.card, self._helm.view, self._order
        assert card is not None
        if isinstance(order, hand.Dealing):
            return [*effects.effects(view, card.secret, order)]
        assert card.offer is not None
        return [*effects.of_buying(view, card.offer)]

    def _refresh(self) -> None:
        if (card := self.card) is None:
            return
        verb, given = "" if card.offer else self.verb, self._order in self._helm.orders.business
        for control in (self._to, self.whom):
            control.setVisible(verb in ("Share", "Sell"))
        for each in (self._for, self.price):
            each.setVisible(verb in ("Sell", "Blackmail"))
        words = f"Accept, for {card.offer.price}" if card.offer else _BUTTONS[self.verb]
        widgets.reword(self._give, "Take the order back" if given else words)
        self._give.setProperty("art", "cancel" if given else "commit")
        widgets.set_look(self._give, "" if given else "primary")
        self._give.setEnabled(self._helm.live)
        self.blotter.refresh()

    def _sign(self) -> None:
        self.price.interpretText()
        toggle(self._helm, self._order)
