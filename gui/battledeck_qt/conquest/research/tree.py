"""The technology tree: every card at once, and what each would do for the realm on show."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from battledeck.conquest import control, economy
from battledeck.conquest.commands import Research
from battledeck.conquest.prospects import changes, price_of_victory
from battledeck.core.words import count
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.research.branches import Branches, TechnologyCard
from battledeck_qt.conquest.research.race import paint_race
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import column, label, row

_HINT = "Point at a card to see what it would do for this realm."
_NOT_NOW = "Nothing can be researched while you are watching."
_PRICE = "The price is that of the cheapest trees, with today's discounts."


class TechnologyTree(QFrame):
    def __init__(self, orders: Orders) -> None:
        super().__init__()
        self._orders = orders
        self._pointed: TechnologyCard | None = None
        self.setAccessibleName("Technology tree")
        self.setProperty("topic", "Technology")
        self.branches = Branches(orders)
        self.cards = self.branches.cards
        for id, card in self.cards.items():
            card.clicked.connect(partial(self._research, id))
            card.pointed.connect(partial(self._point_at, card))
        self.purse, self.goal = label(look="heading"), label(look="muted", wrap=True)
        self.race = widgets.Drawing(
            lambda painter, rect: paint_race(painter, rect, orders.view),
            (62 * len(orders.view.setup.sides), 22),
        )
        self.race.setAccessibleName("Trees completed by each realm")
        self.gains, self.verdict = label(_HINT, wrap=True), label(look="muted")
        widgets.fit_text(self.gains, height=34)
        self.gains.setAlignment(Qt.AlignmentFlag.AlignTop)
        for words in (self.goal, self.gains, self.verdict):
            words.setMinimumWidth(1)
        head = row(self.purse, self.goal, self.race, gap=14)
        head.setStretchFactor(self.goal, 1)
        foot = column(self.gains, self.verdict, gap=0)
        foot.setContentsMargins(10, 5, 10, 5)
        self._area = widgets.scrolling(self.branches)
        layout = column(head, self._area, widgets.frame(foot, "box"), margin=8, gap=4)
        layout.setStretchFactor(self._area, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.branches)
        orders.changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def _research(self, id: str) -> None:
        if self._orders.live:
            self._orders.give(Research(id))
        else:
            self._orders.refused.emit(self._why_not(self.cards[id]))

    def _why_not(self, card: TechnologyCard) -> str:
        return card.refusal or _NOT_NOW * (not self._orders.live)

    def _point_at(self, card: TechnologyCard) -> None:
        self._pointed = card
        if not card.underMouse():
            self._area.ensureWidgetVisible(card, 0, 8)
        self._explain()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        view, seat = self._orders.view, self._orders.seat
        sides, needed = view.setup.sides, view.setup.tuning.trees
        done = [control.progress(view, each)["research"].done for each in range(len(sides))]
        whose = "You have" if seat == self._orders.session.seat else f"{sides[seat]} has"
        goal = f"{whose} {done[seat]} of the {count(needed, 'tree')} that win."
        if price := price_of_victory(view, seat):
            goal += f" {price} more tokens would do it."
        self.purse.setText(count(economy.funds(view, seat), "token"))
        self.goal.setText(goal)
        self.goal.setToolTip(widgets.tip(_PRICE, goal))
        tally = (f"{sides[each]}: {done[each]} of {needed}" for each in view.galaxy.standing)
        self.race.setToolTip(widgets.tip("\n".join(tally), "Trees completed"))
        self.race.update()
        self.branches.refresh()
        self._explain()

    def _explain(self) -> None:
        if (card := self._pointed) is None:
            return
        name, known = card.technology.name, card.prospect.standing == "known"
        gains = "; ".join(changes(self._orders.view, self._orders.seat, card.technology.id))
        lead = f"What {name} is doing" if known else f"With {name} now"
        self.gains.setText(f"{lead}: {gains or 'nothing that can be counted yet'}.")
        offer = f"Click or press Enter to research it for {count(card.prospect.price, 'token')}."
        self.verdict.setText("" if known else self._why_not(card) or offer)
        widgets.set_look(self.verdict, "muted" if card.ready else "warning")
