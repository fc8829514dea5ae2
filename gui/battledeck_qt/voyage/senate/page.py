"""The Senate: its chamber and calendar, a proposal, the offices, and the peoples' loyalty."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget

from battledeck.voyage.senate.records import Bill
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, row, scrolling
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.senate.calendar import Calendar
from battledeck_qt.voyage.senate.chamber import Chamber
from battledeck_qt.voyage.senate.floor import WIDTH, Floor
from battledeck_qt.voyage.senate.moods import Moods
from battledeck_qt.voyage.senate.offices import Offices
from battledeck_qt.voyage.senate.proposal import Proposal

_TABS = {"chamber": "senate", "proposal": "quill", "offices": "laurel", "loyalty": "loyalty"}
"""With their icons."""


class SenatePage(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()

        self.chamber, self.calendar, self.floor = Chamber(helm), Calendar(helm), Floor(helm)
        self.proposal, self.offices, self.moods = Proposal(helm), Offices(helm), Moods(helm)
        self._stack = QStackedWidget()
        self._tabs = [
            button(name.capitalize(), partial(self.attend, name), icon, "slim")
            for name, icon in _TABS.items()
        ]
        widgets.one_of(self, self._tabs)
        self._lay_out()
        self.setAccessibleName("Senate")
        self.setProperty("look", "panel")
        self.setProperty("topic", "The Senate")
        self.floor.studied.connect(self._study)

    def _lay_out(self) -> None:
        floor = widgets.frame(column(scrolling(self.floor), margin=1), "box")
        widgets.fit_text(floor, WIDTH)
        self.chamber.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        hall = column(row(self.chamber, floor, gap=0), self.calendar, gap=4)
        hall.setStretch(0, 1)
        for page in (
            widgets.frame(hall),
            self.proposal,
            scrolling(self.offices),
            scrolling(self.moods),
        ):
            self._stack.addWidget(page)
        self.setLayout(column(row(*self._tabs, None, gap=4), self._stack, margin=6, gap=4))

    def _study(self, bill: Bill | None) -> None:
        self.attend("proposal")
        self.proposal.study(bill)

    def attend(self, subject: object) -> None:
        """To a tab, by its name."""
        place = [*_TABS].index(subject) if subject in [*_TABS] else 0
        self._tabs[place].setChecked(True)
        self._stack.setCurrentIndex(place)
        self.proposal.study(None)
        self.refresh()

    def refresh(self) -> None:
        for sheet in (self.chamber, self.calendar, self.floor, self.offices, self.moods):
            sheet.refresh()
        if self._stack.currentWidget() is self.proposal:
            self.proposal.refresh()
