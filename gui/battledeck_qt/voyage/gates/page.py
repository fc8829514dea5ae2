"""The Gates page: the companies, the books of one, and what can be done about it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from battledeck.voyage.business import Found
from battledeck.voyage.counsel.gates import books
from battledeck.voyage.gates.records import Company
from battledeck_qt.look.widgets import column, frame, row, scrolling, shared_out
from battledeck_qt.sheets.touchable import Snug
from battledeck_qt.voyage.gates.accounts import Accounts
from battledeck_qt.voyage.gates.office import InHand, Office
from battledeck_qt.voyage.gates.register import Register
from battledeck_qt.voyage.helm import Helm

_SHARES = (178, 350, 282)
"""Of the page's width."""
_IN_HAND = 120


class GatesPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self._picked: str | None = None
        """A company's name, or none to found one. Until there is a pick, the page makes its own."""
        self._founded: set[str] = set()
        self.company: Company | None = None
        self.register, self.accounts = Register(helm), Accounts(helm)
        self.office, self.in_hand = Office(helm), InHand(helm)
        areas = [scrolling(part) for part in (self.register, self.accounts, self.office)]
        for area in areas[:2]:
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tray = Snug(self.in_hand, _IN_HAND)
        self._side = frame(shared_out(column(areas[2], self._tray, margin=1, gap=0), 1))
        columns = row(
            areas[0], frame(column(areas[1], margin=1), "box"), self._side, margin=6, gap=4
        )
        self.setLayout(shared_out(columns, *_SHARES))
        self.setAccessibleName("Gates")
        self.setProperty("topic", "The Gates page")
        self.register.picked.connect(self.attend)

    def attend(self, subject: object) -> None:
        """To a company by its name, or with an empty one to founding."""
        self._picked = str(subject)
        self.refresh()

    def refresh(self) -> None:
        helm = self._helm
        founded = {order.company for order in helm.orders.business if isinstance(order, Found)}
        self._picked, self._founded = min(founded - self._founded, default=self._picked), founded
        companies = books.listed(helm.view, helm.orders)
        self.company = self._chosen(companies)
        self.register.show_companies(companies, self.company.name if self.company else "")
        self.accounts.show_company(self.company)
        self._side.setVisible(helm.planning)
        if helm.planning:
            self.office.show_company(self.company)
        self.in_hand.refresh()
        self._tray.setVisible(bool(books.pending(helm.orders)))

    def _chosen(self, companies: list[Company]) -> Company | None:
        if self._picked == "" and self._helm.planning:
            return None
        picked = next((each for each in companies if each.name == self._picked), None)
        return picked or books.foremost(self._helm.view, companies)
