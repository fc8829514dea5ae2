"""The chosen module against what is fitted, and the bid, sale or purchase that can be made."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from battledeck.voyage import auctions, ships
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.goods import bidding, dealing, supplies
from battledeck.voyage.counsel.goods.bidding import Ware
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, sky_of
from battledeck_qt.decks.card import card_size, stamp_card
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row, tip
from battledeck_qt.sheets.lettering import small
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.market.stalls import Stalls
from battledeck_qt.voyage.market.ticket import number
from battledeck_qt.voyage.pieces.parts import part_face, part_title


class _Choice(NamedTuple):
    words: str
    act: Callable[[], object]
    fault: str = ""


class _Terms(NamedTuple):
    words: str
    choices: list[_Choice]
    """The first is for the sum, if there is one."""
    sum: int | None = None
    least: int = 1


class Rostrum(QFrame):
    def __init__(self, helm: Helm, stalls: Stalls) -> None:
        super().__init__()
        self._helm, self._stalls, self._choices = helm, stalls, list[_Choice]()
        self._name, self._cards = (
            widgets.narrow_label("heading"),
            widgets.Drawing(self._paint_cards),
        )
        self._cards.setFixedHeight(round(card_size().height()) + 18)
        self._merit, self._terms = label(look="small", wrap=True), label(look="small", wrap=True)
        self._caution = label(look="warning", wrap=True)
        help = "Your bid, or the reserve on a module of your own."
        self._sum = number("Credits", 1, dealing.MOST_CREDITS, help, self._amend_sum)
        self._sum.lineEdit().returnPressed.connect(self._give_sum)
        self._buttons = [button("", lambda: self._act(0)), button("", lambda: self._act(1))]
        first = row(self._sum, self._buttons[0], gap=4)
        parts = self._merit, first, self._buttons[1], self._terms, self._caution
        self.setLayout(column(self._name, self._cards, *parts, margin=8, gap=4))
        self.setProperty("look", "box")

    def refresh(self) -> None:
        helm, ware = self._helm, self._stalls.chosen
        view, captain = helm.view, helm.captain
        self._name.setText(part_title(view.setup, ware.part))
        self._cards.update()
        self._show_terms(self._terms_of(captain, ware) if captain else _Terms("", []))
        said, caution = [], ""
        if captain:
            ore = ships.fuel_of(view.setup, ware.part)
            said = [bidding.merit(view.setup, captain, ware.part).words]
            said += [bidding.if_fitted(view, captain, ware.part)]
            said += [supplies.source(view, captain, ore).words]
            caution = bidding.overspending(view, helm.orders)
        self._merit.setText("\n".join(filter(None, said)))
        self._caution.setText(caution)
        self._caution.setVisible(bool(caution))

    def _show_terms(self, terms: _Terms) -> None:
        self._choices = terms.choices
        self._terms.setText(terms.words)
        self._sum.setVisible(terms.sum is not None)
        self._sum.setEnabled(self._helm.live)
        with QSignalBlocker(self._sum):
            self._sum.setMinimum(terms.least)
            self._sum.setValue(terms.sum or terms.least)
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(terms.choices))
        for each, choice in zip(self._buttons, terms.choices, strict=False):
            widgets.reword(each, choice.words)
            each.setToolTip(tip(choice.fault))
            each.setEnabled(self._helm.live and not choice.fault)

    def _terms_of(self, captain: Captain, ware: Ware) -> _Terms:
        terms = {
            "lot": self._lot,
            "coming": self._coming,
            "spare": self._spare,
            "plain": self._plain,
        }
        return terms[ware.stall](captain, ware)

    def _lot(self, captain: Captain, ware: Ware) -> _Terms:
        if ware.seller == captain.seat:
            return _Terms(f"Your own, with a reserve of {ware.price}. It is too late to keep.", [])
        seller = "Earth" if ware.seller is None else self._helm.view.setup.sides[ware.seller]
        worth = ships.part_worth(self._helm.view.setup, ware.part)
        words = f"{seller} asks {ware.price} or more. Its usual price is {worth}. {bidding.SEALED}"
        if bid := bidding.bid_on(orders := self._helm.orders, ware.part):
            choice = self._choice("Withdraw the bid", bidding.with_bid(orders, ware.part, None))
        else:
            choice = _Choice("Bid", self._give_sum)
        return _Terms(words, [choice], bid or ware.price, ware.price)

    def _coming(self, captain: Captain, ware: Ware) -> _Terms:
        distance = sky_of(self._helm.view).distance(captain.star, EARTH)
        words = f"Earth auctions it as turn {ware.turn} begins, for {ware.price} or more."
        words += " To bid, the ship must be there already."
        if not distance:
            return _Terms(words, [])
        find = _Choice(f"Find Earth, {distance} pc off", lambda: self._helm.reveal(EARTH))
        return _Terms(words, [find])

    def _spare(self, captain: Captain, ware: Ware) -> _Terms:
        orders, part = self._helm.orders, ware.part
        sell = _Choice("Auction it", self._give_sum)
        if reserve := bidding.reserve_on(orders, part):
            sell = self._choice("Keep it", replace(orders, sale=None))
        scrap = self._choice(f"Scrap it for {ware.price}", bidding.with_scrap(orders, part))
        scrap = scrap._replace(fault=bidding.scrap_fault(captain, part))
        if part.id in orders.scrap:
            scrap = self._choice("Do not scrap it", bidding.without_scrap(orders, part))
        usual = auctions.usual_reserve(self._helm.view.setup, part)
        return _Terms(f"Name a reserve. {bidding.SELLING}", [sell, scrap], reserve or usual)

    def _plain(self, captain: Captain, ware: Ware) -> _Terms:
        orders, type = self._helm.orders, ware.part.type
        buy = self._choice(f"Buy for {ware.price}", replace(orders, buy=(*orders.buy, type)))
        choices = [buy._replace(fault="The yard is at Earth." * (captain.star != EARTH))]
        if type in orders.buy:
            choices.append(self._choice("Buy one fewer", bidding.without_purchase(orders, type)))
        return _Terms(bidding.BUYING, choices)

    def _choice(self, words: str, orders: Commit) -> _Choice:
        return _Choice(words, lambda: self._give(words.lower(), orders))

    def _give(self, deed: str, orders: Commit) -> None:
        name = ships.part_name(self._helm.view.setup, self._stalls.chosen.part)
        self._helm.adopt(f"{deed}: {name}", orders)

    def _act(self, place: int) -> None:
        self._choices[place].act()

    def _give_sum(self) -> None:
        ware, orders, credits = self._stalls.chosen, self._helm.orders, self._sum.value()
        if ware.stall == "lot":
            self._give(f"bid {credits}", bidding.with_bid(orders, ware.part, credits))
        else:
            self._give(f"auction from {credits}", bidding.with_sale(orders, ware.part, credits))

    def _amend_sum(self) -> None:
        """Until there is an order, the number waits for its button, or for Enter."""
        orders, part = self._helm.orders, self._stalls.chosen.part
        if bidding.bid_on(orders, part) or bidding.reserve_on(orders, part):
            self._give_sum()

    def _paint_cards(self, painter: QPainter, rect: QRectF) -> None:
        setup, captain, ware = self._helm.view.setup, self._helm.captain, self._stalls.chosen
        rival = bidding.merit(setup, captain, ware.part).rival if captain else None
        shown = [(rival, "fitted now"), (ware.part, "this one")] if rival else [(ware.part, "")]
        size, pitch = card_size(), card_size().width() + 36
        for place, (part, words) in enumerate(shown):
            left = rect.center().x() + pitch * (place - (len(shown) - 1) / 2) - size.width() / 2
            stamp_card(painter, card := QRectF(QPointF(left, 2), size), part_face(setup, part))
            small(painter, QRectF(left, card.bottom(), size.width(), 16), words, align=paint.CENTRE)
        if rival:
            middle = QPointF(rect.center().x(), size.height() / 2)
            art.draw_icon(painter, "chevron-right", middle, 20, theme.colour("muted"))
