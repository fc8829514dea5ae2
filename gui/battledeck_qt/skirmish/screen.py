"""A seat's screen in a skirmish."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QPainter

from battledeck.skirmish.state import SkirmishView
from battledeck_qt.look import paint, shortcuts, widgets
from battledeck_qt.look.actions import action, keyed, share_tip, tool
from battledeck_qt.look.widgets import button, row
from battledeck_qt.shell.remark import Remark
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.skirmish.cards import KEYS, Abilities
from battledeck_qt.skirmish.hints import headline, hint
from battledeck_qt.skirmish.panels import Panels


class SkirmishScreen(Panels):
    def __init__(self, session: Session, history: Sequence[QAction]) -> None:
        super().__init__(session)
        commander, self._session = self.commander, session
        self.remark = Remark(self.stage)
        self.abilities = Abilities(commander, self.stage)
        widgets.fit_text(self.abilities, height=self.abilities.minimumHeight())
        tray = widgets.dock("Abilities", widgets.frame(row(self.abilities, margin=4)), titled=False)
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, tray)
        self.menus["View"].append(tray.toggleViewAction())
        self._orders = [
            keyed(
                self, "Turn left", "", partial(commander.turn, -1), "turn-left", icon="turn-left"
            ),
            keyed(
                self, "Turn right", "", partial(commander.turn, 1), "turn-right", icon="turn-right"
            ),
            keyed(
                self,
                "Suggest",
                "Do what the computer would",
                commander.suggest,
                "suggest",
                icon="suggest",
            ),
            action(self, "Next character", partial(commander.select_next, 1), "next"),
            action(self, "Previous character", partial(commander.select_next, -1), "previous"),
        ]
        self._go = keyed(self, "End turn", "", self._go_on, "go", "end-turn")
        self._escape = keyed(
            self, "Skip", "Skip, or put the card back", self._back_out, "back", icon="skip"
        )
        self.addActions(
            [action(self, key, partial(self.abilities.play, n), key) for n, key in enumerate(KEYS)]
        )
        self.menus["Orders"] = [*self._orders, None, self._go]
        self.menus["View"].insert(0, self._escape)
        self._status, self._mark = (
            widgets.narrow_label("heading"),
            widgets.Drawing(self._paint_mark, (16, 16)),
        )
        self._button = button("End turn", self._go_on, "end-turn", "primary")
        share_tip(self._go, self._button)
        self._button.setMinimumWidth(124)
        self._watching = widgets.frame(
            row(
                tool(self.transport.pause),
                tool(self.transport.speed),
                tool(self._escape, "worded"),
                gap=4,
            )
        )
        self._ordering = widgets.frame(
            row(*map(tool, self._orders[:2]), tool(self._orders[2], "worded"), gap=4)
        )
        tools: tuple[widgets.Part, ...] = (
            *map(tool, history),
            tool(self.view_actions[-1]),
            8,
            self._watching,
            self._ordering,
        )
        line = row(6, self._mark, self._status, *tools, self._button, margin=3, gap=4)
        line.setStretchFactor(self._status, 1)
        self.bar = widgets.frame(line)
        session.played.connect(self.watch)
        session.jumped.connect(self._read_game)
        session.waited.connect(self._wait)
        commander.advised.connect(self._show_thinking)
        commander.refused.connect(self.say)
        self.playback.ended.connect(self._finish_watching)
        self._read_game()

    @property
    def desk(self) -> Session | None:
        return self._session

    def retire(self) -> None:
        super().retire()
        self.commander.drop_advice()
        self._session.played.disconnect(self.watch)
        self._session.waited.disconnect(self._wait)
        self._session.jumped.disconnect(self._read_game)

    def watch(self, opening: SkirmishView, frames: list[Frame]) -> None:
        if opening.seat not in opening.status.to_act:
            self.commander.reason = ""  # It was for a step before the enemy's.
        self.play_on(self._session, opening, frames)

    def _wait(self) -> None:
        self.commander.drop_advice()
        self.refresh()

    def _read_game(self) -> None:
        self.playback.stop()
        self.commander.reason = ""
        self.read_story(self._session)
        self._resume()

    def _resume(self) -> None:
        self.commander.locked = False
        self.commander.read_game()

    def _finish_watching(self) -> None:
        self.keep_telling(self._session)
        self._resume()
        if not self._session.to_act:
            self._go_on()

    def _go_on(self) -> None:
        if self.playback.running:
            self.playback.skip()
        elif self.view.status.outcome:
            self.result_wanted.emit()
        elif self._session.to_act:
            self.commander.end_turn()
        else:
            self._session.give_way()

    def _back_out(self) -> None:
        if self.playback.running:
            self.playback.skip()
        else:
            self.commander.read_game()

    def _show_thinking(self) -> None:
        busy, words = self.commander.adviser.busy, self._session.waiting_words
        self._orders[2].setIconText("Thinking…" if busy else "Suggest")
        if busy:
            self.remark.say("Working out a move… " + shortcuts.hint("{back} stops."), "suggest")
        elif words and not self.playback.running:
            self.remark.say(words, "computer")
        else:
            self.remark.say(self.commander.reason, "suggest")

    def refresh(self) -> None:
        super().refresh()
        self._show_thinking()
        running, status = self.playback.running, self._session.view.status
        onlooking = running or self._session.waiting
        self.abilities.setEnabled(not running)
        if not running:
            self.abilities.refresh()
        for order in self._orders:
            order.setEnabled(self._session.to_act and not running)
        self._escape.setEnabled(running or not onlooking)
        self._watching.setVisible(onlooking)
        self._ordering.setVisible(not onlooking)
        self._button.setEnabled(not onlooking)
        words = (
            "End turn"
            if onlooking or self._session.to_act
            else "Result"
            if status.outcome
            else "Go on"
        )
        self._button.setText(f" {words}")
        self._button.setAccessibleName(words)
        self.desk_changed.emit()

    def follow_pointer(self) -> None:
        super().follow_pointer()
        self._status.setText(headline(self.view))
        self._mark.update()
        if self.playback.running:
            self.say(shortcuts.hint("{pause} pauses. {back} or a click skips."), "muted")
        else:
            self.say(*hint(self.commander))

    def _paint_mark(self, painter: QPainter, rect: QRectF) -> None:
        if not self.view.status.outcome:
            paint.side_mark(painter, rect.center(), 6, self.view.scene.seat)
