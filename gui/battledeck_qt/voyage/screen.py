"""A captain's screen."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction

from battledeck.voyage.state import CareerView
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, keyed, label, row, tool
from battledeck_qt.shell.remark import Remark
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.voyage.deck.panel import DeckPanel
from battledeck_qt.voyage.panels import Area, Panels


class BridgeScreen(Panels):
    def __init__(self, session: Session, history: Sequence[QAction]) -> None:
        super().__init__(session)
        self._session, self._refusal = session, ""
        self.deck, self.remark = DeckPanel(self.helm), Remark(self.pages)
        self.docks.append(widgets.dock("Deck", self.deck, titled=False))
        self.addDockWidget(Area.BottomDockWidgetArea, self.docks[-1])
        self._mover = QTimer(self, singleShot=True, interval=0)
        self._mover.timeout.connect(self._move_on)
        commit = keyed(self, "Commit", "", self._commit, "go", icon="commit")
        self.menus["Orders"] = [*getattr(self.deck, "orders_menu", []), commit]
        self.menus["Edit"] = getattr(self.deck, "menu", [])
        self._sign = label(look="heading")
        self._button = button("Commit", self._commit, "commit", "primary")
        tools = (tool(each, "worded") for each in getattr(self.deck, "bar_actions", []))
        parts = self._sign, None, self.tabs, 8, *map(tool, history), *tools, self._button
        self.bar = widgets.frame(row(*parts, margin=3, gap=4))
        session.played.connect(self.watch)
        session.jumped.connect(self._catch_up)
        session.waited.connect(self.refresh)
        self.helm.refused.connect(self._refuse)
        self.helm.hinted.connect(lambda words: self.say(words, "text"))
        self._catch_up()

    @property
    def desk(self) -> Session:
        return self._session

    def arrange(self, height: int) -> None:
        super().arrange(height)
        self.resizeDocks(self.docks[2:], [204], Qt.Orientation.Vertical)

    def retire(self) -> None:
        self._session.played.disconnect(self.watch)
        self._session.jumped.disconnect(self._catch_up)
        self._session.waited.disconnect(self.refresh)
        self._mover.stop()

    def watch(self, opening: CareerView, frames: list[Frame]) -> None:
        self._catch_up()
        if hasattr(self.stage, "play"):
            self.stage.play(opening, frames)
        self._mover.start()

    def _catch_up(self) -> None:
        self.helm.show(view := self._session.view)
        if view.world.fight and view.seat in view.world.fight.seats:
            self.turn_to("Fight")
        elif self.page == "Fight":
            self.turn_to("Map")

    def _move_on(self) -> None:
        if self._session.view.status.outcome:
            self.result_wanted.emit()
        elif not self._session.to_act:
            self._session.give_way()

    def _commit(self) -> None:
        if self.helm.live:
            self.helm.give(self.helm.orders)
        else:
            self._move_on()

    def _refuse(self, reason: str) -> None:
        self.remark.say(reason, "warning")

    def refresh(self) -> None:
        super().refresh()
        self.deck.refresh()
        self._sign.setText(f"Turn {self.helm.view.world.turn}")
        self.remark.say(self._session.waiting_words, "computer")
        self.desk_changed.emit()
