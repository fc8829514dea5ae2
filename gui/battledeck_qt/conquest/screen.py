"""A seat's screen in the galaxy."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget

from battledeck.conquest.commands import EndTurn
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest import hints
from battledeck_qt.conquest.battle.panel import BattlePanel
from battledeck_qt.conquest.counsel import Counsel
from battledeck_qt.conquest.docks.tray import KEYS, Tray
from battledeck_qt.conquest.panels import Panels
from battledeck_qt.conquest.selection import Selection, after
from battledeck_qt.conquest.turn_sign import TurnSign
from battledeck_qt.look import shortcuts, widgets
from battledeck_qt.look.actions import action, keyed, share_tip, tool
from battledeck_qt.look.widgets import button, row
from battledeck_qt.sheets.touchable import Snug, Touchable
from battledeck_qt.shell.remark import Remark
from battledeck_qt.shell.session import Frame, Session

_TRAY_HEIGHT = 290
_SETTLING_MS = 700
"""For so long an untouched turn cannot be ended, so that a second click throws none away."""
_BEGUN = "turn begun"


class GalaxyScreen(Panels):
    def __init__(self, session: Session, history: Sequence[QAction]) -> None:
        super().__init__(session)
        orders, self._session = self.orders, session
        self.tray, self.battle, self.sign = Tray(orders), BattlePanel(orders), TurnSign(orders)
        self.counsel, self.selection = Counsel(orders), Selection(self)
        self.remark = Remark(self.pages)
        self.remark.keep_clear = lambda: self.stage.occupied() if self.page == "Galaxy" else ()
        self._shelf = Snug(self.tray, _TRAY_HEIGHT)
        self.sector_column.addWidget(self._shelf)
        self.side.addWidget(self.battle)
        self._refusal = ""
        """It lasts until anything changes."""
        self._losses = ""
        self._about_to_end = False
        """Whether the pointer has come to the main button in this turn."""
        self._opening: ConquestView | None = None
        self._first_view = session.view
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._attended: Touchable | None = None
        """The panel that the pointer or the keyboard was last at, unless that was the map."""
        self._mover = QTimer(self, singleShot=True, interval=0)
        self._mover.timeout.connect(self._move_on)
        self._make_actions()
        self._make_bar(history)
        session.played.connect(self.watch)
        session.jumped.connect(self.showing.catch_up)
        session.waited.connect(self._wait)
        orders.refused.connect(self._refuse)
        self.counsel.changed.connect(self._show_progress)
        self.battle.wanted_changed.connect(self._show_battle)
        self.battle.sector_wanted.connect(self._reveal)
        self.showing.started.connect(self.refresh)
        self.showing.ended.connect(self._mover.start)
        self.stage.hinted.connect(self._show_hint)
        self.stage.pointed.connect(partial(self._attend, None))
        self.pages.currentChanged.connect(self._show_hint)
        for sheet in (self.tray, self.sector, self.tableau, self.cards, self.realms):
            sheet.pointed.connect(partial(self._attend, sheet))
        self.refresh()

    def _make_actions(self) -> None:
        advice = "Build and move as the computer would. Undo takes it all back"
        self._suggest = keyed(self, "Suggest", advice, self.counsel.ask, "suggest", icon="suggest")
        self._go = keyed(self, "End turn", "", self._go_on, "end-galaxy-turn", "go")
        back = "Skip, or put down what is in hand"
        self._escape = keyed(self, "Skip", back, self._back_out, "back", icon="skip")
        self.addActions([action(self, key, partial(self.tray.press, key), key) for key in KEYS])
        self.menus["Orders"] = [
            *self.selection.actions,
            None,
            *self.battle.menu,
            None,
            self._suggest,
            self._go,
        ]
        self.menus["View"].insert(0, self._escape)

    def _make_bar(self, history: Sequence[QAction]) -> None:
        self._button = button("End turn", self._go_on, "end-turn", "primary")
        self._button.setMinimumWidth(118)
        self._button.installEventFilter(self)
        share_tip(self._go, self._button)
        transport = self.transport
        ordering = tool(self.selection.next_fleet, "worded"), tool(self._suggest, "worded")
        watching = tool(transport.pause), tool(transport.speed), tool(self._escape, "worded")
        # One has the other's width, so that no button moves from under the pointer.
        self._tools = QStackedWidget()
        for tools in (ordering, watching):
            self._tools.addWidget(widgets.frame(row(*tools, gap=4)))
        line = row(
            self.sign, self.tabs, 8, *map(tool, history), self._tools, self._button, margin=3, gap=4
        )
        line.setStretch(0, 1)
        self.bar = widgets.frame(line)

    @property
    def desk(self) -> Session:
        return self._session

    def retire(self) -> None:
        self._session.played.disconnect(self.watch)
        self._session.jumped.disconnect(self.showing.catch_up)
        self._session.waited.disconnect(self._wait)
        self.counsel.changed.disconnect(self._show_progress)
        self._button.removeEventFilter(self)
        self.counsel.drop()
        self.battle.retire()
        super().retire()
        self._mover.stop()

    def story(self) -> Sequence[Frame]:
        story, playback = self._session.story(), self.playback
        ahead = len(playback.frames) - playback.shown if playback.running else 0
        return story[: len(story) - ahead]

    def watch(self, opening: ConquestView, frames: list[Frame]) -> None:
        self.play(opening, frames)

    def _move_on(self) -> None:
        """Once all has been shown. It waits for the event loop, since it may end this screen."""
        if self.showing.running:
            return
        if self.view.status.outcome:
            self.result_wanted.emit()
        elif self.orders.live and self.view.galaxy.assault:
            self._lead_to_battle()
        elif not self._session.to_act:
            self._session.give_way()

    def _go_on(self) -> None:
        galaxy = self.view.galaxy
        if self.showing.running:
            self.showing.skip()
        elif not self._session.to_act:
            self._move_on()
        elif galaxy.assault or galaxy.contested:
            self._lead_to_battle()
        elif self._settling.isActive() and self.view is self._opening:
            self._refuse("A new turn has just begun. End it again if you mean to pass.")
        else:
            self._about_to_end = False
            self.turn_to("Galaxy")
            self.orders.select(None)
            self.orders.give(EndTurn())

    def _lead_to_battle(self) -> None:
        """Pressed again, it leads to the next one."""
        galaxy = self.view.galaxy
        cells = [galaxy.assault.cell] if galaxy.assault else galaxy.contested
        self.go_to(after(cells, self.orders.cell, 1))
        self.show_side()
        self.battle.setFocus()

    def _follow_turn(self) -> None:
        """The next screen of a hotseat game must know too, so the mark is the session's."""
        galaxy, marks = self.view.galaxy, self._session.marks
        turn = galaxy.turn * len(galaxy.realms) + galaxy.active
        if self.orders.live and not galaxy.assault and marks.setdefault(_BEGUN, turn) != turn:
            marks[_BEGUN], self._opening = turn, self.view
            self._settling.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._button and event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self._about_to_end = event.type() == QEvent.Type.Enter
            self._show_progress()
        return False

    def _back_out(self) -> None:
        if self.showing.running:
            self.showing.skip()
        elif self.counsel.busy:
            self.counsel.drop()
        elif self.page != "Galaxy":
            self.turn_to("Galaxy")
        else:
            self.counsel.drop()
            self.orders.back_out()
            self.battle.put_away()

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self._show_progress()

    def refresh(self) -> None:
        super().refresh()
        self._refusal = ""
        self._follow_turn()
        seat = self._session.seat
        self._losses = hints.losses(self.view, self.story(), seat) if self.orders.live else ""
        self._shelf.setVisible(seat >= 0 and not self.view.galaxy.realms[seat].fallen)
        if self.orders.ware:
            self.turn_to("Galaxy")
        for part in (self.tray, self.sign, self.selection):
            part.refresh()
        self._show_battle()
        self.desk_changed.emit()

    def _wait(self) -> None:
        """The computer is thinking, or one of its players has been changed."""
        self.realms.refresh(self.tableau.seat)
        self._show_progress()

    def _show_battle(self) -> None:
        self.bring_forward(self.battle if self.battle.wanted else None)
        self._show_progress()

    def _show_progress(self) -> None:
        onlooking = self.showing.running or self._session.waiting
        self._tools.setCurrentIndex(onlooking)
        self._suggest.setEnabled(self.orders.live)
        self._suggest.setIconText("Thinking…" if self.counsel.busy else "Suggest")
        self._button.setEnabled(not onlooking)
        words = "End turn" if onlooking else hints.way_on(self.orders)
        self._button.setText(f" {words}")
        self._button.setAccessibleName(words)
        # The battle's panel has the main button while it asks how to fight.
        look = "" if self.battle.wanted and words == "To battle" else "primary"
        if look != self._button.property("look"):
            widgets.set_look(self._button, look)
        self.remark.say(*self._remark())
        self._show_hint()

    def _remark(self) -> tuple[str, str]:
        if self._refusal:
            return self._refusal, "warning"
        if self.counsel.busy:
            return "Working out a turn… " + shortcuts.hint("{back} stops."), "suggest"
        if not self.showing.running and (words := self._session.waiting_words):
            return words, "computer"
        untouched = self.view is self._opening or self.view is self._first_view
        if self._session.hotseat and self.orders.live and untouched and not self.counsel.reason:
            return f"{hints.handover(self.view)} {self._losses}".strip(), "hotseat"
        if self._losses and not self.counsel.reason:
            return self._losses, "flag"
        if self._about_to_end and not self.counsel.reason:
            return hints.loose_ends(self.orders), "end-turn"
        return self.counsel.reason, "suggest"

    def _attend(self, sheet: Touchable | None, *_: object) -> None:
        self._attended = sheet
        self._show_hint()

    def _show_hint(self) -> None:
        """What is pointed at comes first, and what to do next takes any room that is left."""
        step, running = hints.next_step(self.orders), self.showing.running
        if (sheet := self._attended) and sheet.isVisible() and sheet.hint:
            self.say(sheet.hint, "text", step[0])
        elif running:
            keys = shortcuts.hint("{pause} pauses. {back} or a click skips.")
            self.say(*step, keys)
        elif self.page == "Galaxy" and self.stage.hint[0]:
            self.say(*self.stage.hint, step[0])
        else:
            self.say(*step)
