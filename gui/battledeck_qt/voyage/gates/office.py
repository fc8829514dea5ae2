"""What the captain can do about the chosen company, and the business that is in hand."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy, QWidget

from battledeck.core.words import capital
from battledeck.voyage.counsel.business import obstacles
from battledeck.voyage.counsel.gates import books, guide, proposals
from battledeck.voyage.gates.records import Company
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.widgets import button, column, row
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.gates import desks
from battledeck_qt.voyage.gates.forms import Deed
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.ledger import Ledger, plate


class InHand(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Your business with the companies", "The Gates page", 220)

    def draw(self, page: Page) -> None:
        helm, painter = self.helm, page.painter
        if not (pending := books.pending(helm.orders)):
            return
        caption(page, "When you commit")
        faults = obstacles(books.settled(helm.view, helm.orders))
        for order in pending:
            line, words = page.take(20, 2), guide.order_words(helm.view, order)
            rect, fault = plate(page, line), faults.get(order)
            small(painter, line.adjusted(0, 0, -18, 0), words, "warning" if fault else "text")
            self.explain(page, rect, words, f"{capital(fault)}, so it will fail." if fault else "")
            if helm.live:
                tool = QRectF(rect.right() - 22, rect.top(), 22, rect.height())
                art.draw_icon(painter, "cancel", start_of(tool, 11), 11, theme.colour("muted"))
                drop = partial(helm.withdraw, order)
                self.touch(
                    page, Spot(tool, f"Withdraw: {words}", drop, "Click to withdraw it."), ""
                )
        page.take(4)


class Office(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self._company: Company | None = None
        self.founding, self.building = desks.Founding(helm), desks.Building(helm)
        self.dealing, self.vote = desks.Dealing(helm), Deed(helm, "shares", "primary")
        self.vote.setProperty("topic", "Takeovers")
        self.forms: dict[str, desks.Form] = {
            "Terms": desks.Terms(helm),
            "Capital": desks.Capital(helm),
            "Takeover": desks.Takeover(helm),
            "Liquidation": desks.Liquidation(helm),
        }
        self._open = next(iter(self.forms))
        tabs = [button(name, partial(self._turn_to, name), look="slim") for name in self.forms]
        widgets.one_of(self, tabs)
        for tab in tabs:
            tab.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._tabs = widgets.frame(column(row(*tabs[:2], gap=3), row(*tabs[2:], gap=3), gap=3))

        parts = self.vote, self.founding, self.building, self._tabs, *self.forms.values()
        self._parts = *parts, self.dealing
        self.setLayout(column(*self._parts, None, margin=8, gap=8))

    def _turn_to(self, name: str) -> None:
        self._open = name
        self.show_company(self._company)

    def show_company(self, company: Company | None) -> None:
        """With none, it is for founding one."""
        self._company, wanted = company, self._wanted(company)
        for part in sorted(self._parts, key=wanted.__contains__):
            part.setVisible(part in wanted)
            if company and part in wanted and isinstance(part, desks.Form):
                part.show_company(company)

    def _wanted(self, company: Company | None) -> list[QWidget]:
        helm = self._helm

        if company is None:
            self.founding.refresh()
            return [self.founding]
        if vote := proposals.assenting(proposals.Desk(helm.view, helm.orders), company):
            self.vote.offer(vote)
        chairs: list[QWidget] = [self.building, self._tabs, self.forms[self._open]]
        return [self.vote] * bool(vote) + (
            chairs if company.chair == helm.view.seat else [self.dealing]
        )
