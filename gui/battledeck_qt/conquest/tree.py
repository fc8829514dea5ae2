"""The technology tree: every card at once, and what each would do for the realm on show."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from battledeck.conquest import check, control, economy
from battledeck.conquest.commands import Research
from battledeck.conquest.prospects import changes, price_of_victory
from battledeck.fleet.sentences import count
from battledeck_qt.conquest.branches import Branches, TechnologyCard
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.race import paint_race
from battledeck_qt.look import paint, widgets
from battledeck_qt.look.widgets import column, label, row

_HINT = "Point at a card to see what it would do for this realm."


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
        self.purse, self.goal = label(look="heading"), label(look="muted")
        self.race = widgets.Drawing(
            paint.enlarging(lambda painter, rect: paint_race(painter, rect, orders.view))
        )
        self.race.setAccessibleName("Trees completed by each realm")
        widgets.fit_text(self.race, 66 * len(orders.view.setup.sides), 22)
        self.gains, self.verdict = label(wrap=True), label(look="muted")
        widgets.fit_text(self.gains, height=34)
        self.gains.setAlignment(Qt.AlignmentFlag.AlignTop)
        for words in (self.goal, self.verdict):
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

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(next((card for card in self.cards.values() if card.hasFocus()), None))

    def _research(self, id: str) -> None:
        self._orders.give(Research(id))

    def _point_at(self, card: TechnologyCard | None) -> None:
        self._pointed = card
        if card and card.hasFocus() and not card.underMouse():
            self._area.ensureWidgetVisible(card, 0, 8)
        self._explain()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        view, seat = self._orders.view, self._orders.seat
        done, needed = control.progress(view, seat)["research"]
        goal = f"{done} of the {count(needed, 'tree')} that win"
        if price := price_of_victory(view, seat):
            goal += f". The cheapest way there costs {price} more."
        self.purse.setText(count(economy.funds(view, seat), "token"))
        self.goal.setText(goal)
        self.race.setToolTip(
            widgets.tip(
                "\n".join(
                    f"{side}: {control.progress(view, s)['research'].done} of {needed}"
                    for s, side in enumerate(view.setup.sides)
                ),
                "Trees completed",
            )
        )
        self.race.update()
        self.branches.refresh()
        self._explain()

    def _explain(self) -> None:
        if (card := self._pointed) is None:
            self.gains.setText(_HINT)
            self.verdict.setText("")
            return
        view, seat = self._orders.view, self._orders.seat
        known, id = card.prospect.standing == "known", card.technology.id
        gains = "; ".join(changes(view, seat, id)) or "nothing that can be counted yet"
        self.gains.setText(f"{card.technology.name} {'gives' if known else 'now'}: {gains}.")
        refusal = check.refusal(view, seat, Research(id))
        offer = f"Click or press Enter to research it for {count(card.prospect.price, 'token')}."
        self.verdict.setText(refusal or offer * self._orders.live)
        widgets.set_look(self.verdict, "warning" if refusal and not known else "muted")
