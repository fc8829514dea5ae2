"""The orders for each part that a captain may play: founder, chair or investor."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from battledeck.core.fields import LONGEST_NAME
from battledeck.voyage.commands import Errand
from battledeck.voyage.counsel.gates import books, proposals
from battledeck.voyage.counsel.gates.proposals import Desk
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.gates.names import fresh_name
from battledeck.voyage.gates.records import Company
from battledeck_qt.look import widgets
from battledeck_qt.look.entries import Entry
from battledeck_qt.look.widgets import button, column, label, tip
from battledeck_qt.voyage.gates.forms import Deed, figure, labelled
from battledeck_qt.voyage.helm import Helm


class Founding(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._suggested = helm, ""
        self.name = Entry()
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName("The company's name")
        self.name.textEdited.connect(lambda: self._offer())
        self.whole, self.bare = Deed(helm, "star-gate", "primary"), Deed(helm, "shares")
        self.setLayout(
            column(label("ITS NAME", "caption"), self.name, self.whole, 4, self.bare, gap=6)
        )
        self.setProperty("topic", "Founding and building")

    def refresh(self) -> None:
        """A name that the captain has typed stays."""
        fresh = fresh_name(self._helm.view, self._helm.view.seat)
        if self.name.text() in ("", self._suggested) and fresh != self.name.text():
            self.name.setText(fresh)
        self._suggested = fresh
        self._offer()

    def _offer(self) -> None:
        desk = Desk(self._helm.view, self._helm.orders)
        self.whole.offer(proposals.founding(desk, self.name.text(), building=True))
        self.bare.offer(proposals.founding(desk, self.name.text(), building=False))


class Form(QWidget):
    """About one company. Its numbers start again with each turn, and with each company."""

    def __init__(self, helm: Helm, topic: str) -> None:
        super().__init__()
        self.helm = helm
        self._company: Company | None = None
        self._subject: object = None
        self.setProperty("topic", topic)

    def show_company(self, company: Company) -> None:
        self._company, view = company, self.helm.view
        if (subject := (company.name, view.world.turn, view.seat)) != self._subject:
            self._subject = subject
            self.reset(company)
        self.restate()

    def restate(self) -> None:
        if self._company and self.helm.planning:
            self.offer(Desk(self.helm.view, self.helm.orders), self._company)

    def reset(self, company: Company) -> None:
        """Puts its numbers where they would best begin."""

    def offer(self, desk: Desk, company: Company) -> None:
        raise NotImplementedError


class Building(Form):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Founding and building")
        self.build, self._site = Deed(helm, "star-gate", "primary"), 0
        self.go = button("", self._set_out, "navigate", "slim")
        self.go.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.go.setToolTip(tip("It is the nearest market with no gate. This replaces the deck."))
        self.setLayout(column(self.build, self.go, gap=4))

    def offer(self, desk: Desk, company: Company) -> None:
        self.build.offer(proposals.building(desk, company))
        site = proposals.site(desk.view)
        self.go.setVisible(site is not None)
        if site is not None:
            self._site, bound = site, desk.orders.errand == Errand("travel", site)
            words = "On the way to" if bound else "Next site: go to"
            widgets.reword(self.go, f"{words} {star_name(desk.view, site)}")
            self.go.setEnabled(self.helm.live and not bound)

    def _set_out(self) -> None:
        self.helm.send(
            f"go to {star_name(self.helm.view, self._site)}", Errand("travel", self._site)
        )


class Terms(Form):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Dividends and dealing")
        self.dividend = figure("Dividend", 0, "For each share, each turn.", self.restate)
        self.price = figure("Price", 1, "At which you must buy and sell shares.", self.restate)
        self.declare = Deed(helm)
        self.setLayout(column(labelled(self.dividend, self.price), self.declare, None, gap=5))

    def reset(self, company: Company) -> None:
        self.dividend.show_value(company.dividend)
        self.price.show_value(max(company.price, books.fair_price(self.helm.view, company)))

    def offer(self, desk: Desk, company: Company) -> None:
        terms = self.dividend.value(), self.price.value()
        self.declare.offer(proposals.declaring(desk, company, *terms))


class Capital(Form):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Shares and their backing")
        self.shares = figure("Shares", 1, "To buy new, or to sell back.", self.restate)
        self.subscribe, self.redeem = Deed(helm), Deed(helm)
        self.setLayout(column(labelled(self.shares), self.subscribe, self.redeem, None, gap=5))

    def offer(self, desk: Desk, company: Company) -> None:
        self.subscribe.offer(proposals.subscribing(desk, company, self.shares.value()))
        self.redeem.offer(proposals.redeeming(desk, company, self.shares.value()))


class Takeover(Form):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Takeovers")
        self._quarries: list[Company] = []
        self.quarry = widgets.chooser("The company to take over", [], 0, lambda _: self._pick())
        self.quarry.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.premium = figure("Premium", 0, "For each share, from profit.", self.restate)
        self.tender = Deed(helm)
        (line := labelled(self.premium)).takeAt(2)
        line.insertWidget(0, self.quarry, 1)
        self.setLayout(column(line, self.tender, None, gap=5))

    def reset(self, company: Company) -> None:
        companies = self.helm.view.world.exchange.companies
        self._quarries = [each for each in companies if each.name != company.name]
        self.quarry.clear()
        self.quarry.addItems([each.name for each in self._quarries])
        for control in (self.quarry, self.premium):
            control.setEnabled(bool(self._quarries))
        self._pick()

    def _pick(self) -> None:
        if self._quarries:
            quarry = self._quarries[self.quarry.currentIndex()]
            self.premium.show_value(proposals.least_premium(quarry))
        self.restate()

    def offer(self, desk: Desk, company: Company) -> None:
        quarry = self._quarries[self.quarry.currentIndex()] if self._quarries else None
        self.tender.offer(proposals.taking_over(desk, company, quarry, self.premium.value()))


class Liquidation(Form):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Liquidation")
        self.liquidate = Deed(helm)
        self.setLayout(column(self.liquidate, None))

    def offer(self, desk: Desk, company: Company) -> None:
        self.liquidate.offer(proposals.liquidating(desk, company))


class Dealing(Form):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Dividends and dealing")
        limit = "The most to pay, or the least to take. Everyone deals at the dealing price."
        self.shares = figure("Shares", 1, "To buy, or to sell.", self.restate)
        self.limit = figure("Limit", 1, limit, self.restate)
        self.buy, self.sell = Deed(helm), Deed(helm)
        heading = label("DEAL WITH THE CHAIR", "caption")
        self.setLayout(
            column(heading, labelled(self.shares, self.limit), self.buy, self.sell, gap=5)
        )

    def reset(self, company: Company) -> None:
        self.shares.show_value(1)
        self.limit.show_value(company.price)

    def offer(self, desk: Desk, company: Company) -> None:
        terms = self.shares.value(), self.limit.value()
        self.buy.offer(proposals.bargaining(desk, company, "buy", *terms))
        self.sell.offer(proposals.bargaining(desk, company, "sell", *terms))
