"""The screen between chapters."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from battledeck.campaign.commands import Launch, Work
from battledeck.campaign.quartermaster import suggest
from battledeck.campaign.sortie import obstacle
from battledeck.campaign.state import CampaignView, next_chapter
from battledeck_qt.campaign.counter import Counter
from battledeck_qt.campaign.dispatches import briefing, last_chapter
from battledeck_qt.campaign.parts import caption, grid, refill
from battledeck_qt.campaign.route import Route
from battledeck_qt.campaign.wardroom import Wardroom
from battledeck_qt.campaign.yard import Yard
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, share_tip, tool
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.items import draw_art
from battledeck_qt.shell.jobs import Errand
from battledeck_qt.shell.mode import Mode, Screen
from battledeck_qt.shell.session import Session

_ROUTE_HEIGHT, _BRIEFING_WIDTH = 128, 400
_ABREAST = 3
_SUPPLY = "What you have to spend on repairs, fitting, healing and hiring. It carries over."


class DockScreen(Screen):
    layout_name = "dock"

    def __init__(
        self, session: Session, history: Sequence[QAction], guests: Mapping[str, Mode]
    ) -> None:
        super().__init__()
        self._session, self._guests = session, guests
        self.setProperty("topic", "The dock")
        self.route, self.yard, self.wardroom = Route(session.view), Yard(session), Wardroom(session)
        self._news, self._briefing = (widgets.scrolling(QWidget()) for _ in range(2))
        self._status, self._supply = label(look="heading"), label(look="heading")
        self._said = label(look="small", wrap=True)
        self._adviser = Errand(self)
        self._adviser.arrived.connect(self._take_advice)
        self._lay_out()
        self._make_bar(history)
        session.played.connect(self._moved_on)
        session.jumped.connect(self.refresh)
        session.waited.connect(self.refresh)
        self.refresh()

    def _lay_out(self) -> None:
        pages = {"Dispatches": self._news, "Fleet": self.yard, "Officers": self.wardroom}
        stack = self._pages = QStackedWidget()
        self._tabs = {
            page: button(name, partial(stack.setCurrentIndex, stack.addWidget(page)), look="tab")
            for name, page in pages.items()
        }
        stack.currentChanged.connect(self._show_page)
        widgets.one_of(self, list(self._tabs.values()))
        tabs = row(*self._tabs.values(), gap=4)
        self._supply.setToolTip(widgets.tip(_SUPPLY, "Supply"))
        mark = widgets.Drawing(partial(draw_art, "icons/pack", "accent"), (20, 20))
        top = row(tabs, self._said, mark, self._supply, 4)
        top.setStretch(1, 1)
        counter = column(top, widgets.frame(column(stack, margin=1), "box"), gap=6)
        counter.setStretch(1, 1)
        ahead = widgets.frame(column(self._briefing, margin=1), "box")
        ahead.setFixedWidth(_BRIEFING_WIDTH)
        widgets.fit_text(self.route, height=_ROUTE_HEIGHT)
        body = row(counter, ahead, margin=10, gap=10)
        self.setCentralWidget(widgets.frame(column(self.route, body, gap=0)))

    def _make_bar(self, history: Sequence[QAction]) -> None:
        help = "Spend the supply as the computer would"
        self._suggest = keyed(self, "Suggest", help, self._ask_advice, "suggest", icon="suggest")
        self._go = keyed(self, "Launch", "Begin the next chapter", self._launch, "go")
        self._launcher = button("Launch", self._launch, "commit", "primary")
        share_tip(self._go, self._launcher)
        self.menus = {"Orders": [self._suggest, self._go]}
        tools: list[widgets.Part] = [*map(tool, history), 8, tool(self._suggest, "worded")]
        self.bar = widgets.frame(row(self._status, None, *tools, self._launcher, 8, gap=4))
        self.setFocusProxy(self._launcher)

    @property
    def desk(self) -> Session:
        return self._session

    def retire(self) -> None:
        self._adviser.cancel()
        self._session.played.disconnect(self._moved_on)
        self._session.jumped.disconnect(self.refresh)
        self._session.waited.disconnect(self.refresh)

    def _moved_on(self) -> None:
        self.refresh()
        if self._session.view.status.outcome:
            self.result_wanted.emit()

    def refresh(self) -> None:
        view: CampaignView = self._session.view
        chapter, status = next_chapter(view), view.status
        where = f"chapter {status.round} of {len(view.setup.chapters)}"
        self._status.setText(widgets.elided(f"{status.title}, {where}", 380))
        self._supply.setText(f"{view.progress.company.supply} supply")
        self._said.setText(self._session.waiting_words)
        self._said.setToolTip("")
        self.route.show_view(view)
        self._adviser.cancel()
        self._show_page()
        ahead = briefing(view, chapter, self._guests) if chapter and not status.outcome else []
        refill(self._briefing, *ahead, gap=7)
        if box := self._briefing.parentWidget():
            box.setVisible(bool(ahead))
        ready = bool(status.outcome or (self._session.to_act and not obstacle(view)))
        self._launcher.setText(" The ending" if status.outcome else " Launch")
        self._launcher.setEnabled(ready)
        self._go.setEnabled(ready)
        self._suggest.setEnabled(self._session.to_act and bool(chapter))

    def _show_page(self) -> None:
        """Only the one on top is kept up to date."""
        if isinstance(page := self._pages.currentWidget(), Counter):
            page.refresh()
            return
        company = caption("The company"), self._muster(self.yard), self._muster(self.wardroom)
        refill(self._news, *last_chapter(self._session), 8, *company, margin=16)

    def _muster(self, counter: Counter[Any]) -> QGridLayout:
        """The company's own on a page, each of which leads there."""
        plates = [counter.nameplate(entry) for entry in counter.listed() if not entry.offer]
        for plate in plates:
            plate.clicked.connect(self._tabs[counter].click)
            plate.setCheckable(False)
        return grid(plates, _ABREAST)

    def _launch(self) -> None:
        if self._session.view.status.outcome:
            self.result_wanted.emit()
        else:
            self._session.submit(Launch())

    def _ask_advice(self) -> None:
        self._said.setText("Working it out…")
        self._adviser.start(work := partial(suggest, self._session.view), work)

    def _take_advice(self, advice: tuple[list[Work], str]) -> None:
        jobs, words = advice
        if jobs:
            self._session.submit_all("the suggested work", jobs)
        self._said.setText(widgets.elided(words, 2 * self._said.width() - 60))
        self._said.setToolTip(widgets.tip(words))
