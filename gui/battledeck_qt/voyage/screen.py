"""A captain's screen."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction

from battledeck.core.words import count
from battledeck.voyage.counsel import guidance
from battledeck.voyage.counsel.fights import stakes
from battledeck.voyage.counsel.telling.lines import Line
from battledeck.voyage.counsel.telling.narration import latest_turn
from battledeck.voyage.counsel.telling.opening import first_steps
from battledeck.voyage.events import Met
from battledeck.voyage.state import CareerView
from battledeck_qt.look import shortcuts, theme, widgets
from battledeck_qt.look.actions import action, keyed, share_tip, tool
from battledeck_qt.look.widgets import button, row
from battledeck_qt.shell.remark import Remark
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.sound import sounds
from battledeck_qt.voyage import going
from battledeck_qt.voyage.deck.panel import DeckPanel
from battledeck_qt.voyage.fight.page import FightPage
from battledeck_qt.voyage.panels import FIGHT, Area, Panels
from battledeck_qt.voyage.report.links import PAGES
from battledeck_qt.voyage.report.noises import noises
from battledeck_qt.voyage.report.notice import Notice
from battledeck_qt.voyage.turn_sign import TurnSign

_DECK_HEIGHT = 204
_GO_ON = "Commit, and then follow the errand until something happens"
_AIMLESS = "There is no errand to go on with. Give one at a star, or play a single turn."
_REMINDED = "The turn has not been played. Commit again to let the chance go."
_IDLE = "There are no orders, so the ship will only rest, and trade by its standing orders."


class BridgeScreen(Panels):
    def __init__(self, session: Session, history: Sequence[QAction]) -> None:
        super().__init__(session)
        helm, self._session = self.helm, session
        self.deck, self.sign = DeckPanel(helm), TurnSign(helm)
        self.remark, self.notice = Remark(self.pages), Notice(helm, self.pages, self.hint_line)
        self.docks.append(widgets.dock("Deck", self.deck, titled=False))
        self.addDockWidget(Area.BottomDockWidgetArea, self.docks[-1])
        self._refusal = self._pointed = ""
        """Each lasts until anything changes."""
        self._news: list[Line] = []
        """It waits while the fight's page is on show."""
        self._reminded: CareerView | None = None
        self._mover = QTimer(self, singleShot=True, interval=0)
        self._mover.timeout.connect(self._move_on)
        self._make_actions()
        self._make_bar(history)
        self.going = going.Going(helm, self._go_button)
        self.going.changed.connect(self._show_progress)
        session.played.connect(self.watch)
        session.jumped.connect(self._jump)
        session.waited.connect(self._wait)
        session.edited.connect(self._edit)
        helm.refused.connect(self._refuse)
        helm.hinted.connect(self._point)
        self._catch_up()

    def _make_actions(self) -> None:
        self._commit = keyed(self, "Commit", "Play one turn", self._play_turn, "go", icon="commit")
        self._go = keyed(self, "Go on", _GO_ON, self._go_on, "go-on", icon="skip")
        escape = keyed(self, "Stop, or go back", "", self._back_out, "back")
        for each in (self._commit, self._go):
            each.setAutoRepeat(False)
        self.menus["Edit"] = self.deck.menu
        self.menus["View"].insert(0, escape)
        self._recall = action(self, "Call back whoever is going on", self._call_back)
        self._recall.setVisible(self._session.hotseat)
        own = self.page_menu.menuAction(), self.notice.step, self._recall, self._go, self._commit
        self.menus["Orders"] = [*self.deck.orders_menu, *own]

    def _make_bar(self, history: Sequence[QAction]) -> None:
        self._go_button = button("Go on", self._go_on, "skip")
        self._button = button("Commit", self._play_turn, "commit", "primary")
        for does, press in ((self._go, self._go_button), (self._commit, self._button)):
            share_tip(does, press)
            press.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            with theme.trying_on(press):
                press.setMinimumWidth(press.sizeHint().width())
            press.installEventFilter(self)
        self._about_to_commit = False
        tools = (tool(each, "worded") for each in self.deck.bar_actions)
        buttons = *map(tool, history), *tools, self._go_button, self._button
        line = row(self.sign, self.tabs, 4, *buttons, margin=3, gap=4)
        line.setStretch(0, 1)
        self.bar = widgets.frame(line)

    @property
    def desk(self) -> Session:
        return self._session

    def arrange(self, height: int) -> None:
        super().arrange(height)
        self.resizeDocks(self.docks[2:], [_DECK_HEIGHT], Qt.Orientation.Vertical)

    def retire(self) -> None:
        self._session.played.disconnect(self.watch)
        self._session.jumped.disconnect(self._jump)
        self._session.waited.disconnect(self._wait)
        self._session.edited.disconnect(self._edit)
        self.going.changed.disconnect(self._show_progress)
        for press in (self._go_button, self._button):
            press.removeEventFilter(self)
        self.going.retire()
        self._mover.stop()

    def watch(self, opening: CareerView, frames: list[Frame]) -> None:
        session = self._session
        moved = latest_turn(session.view) > latest_turn(opening) or opening.world.fight
        news = self._news = going.news(session) if moved or session.view.status.outcome else []
        self.helm.show(session.view)
        if self._challenged or stakes.own_results(frames):
            self.turn_to(FIGHT)
        else:
            met = any(isinstance(line.event, Met) for line in news)  # It needs the room.
            self.turn_to("Map" if self.page == FIGHT or self.going.active or met else self.page)
        if (latest := latest_turn(session.view)) > opening.world.turn:
            # After turns away from the table, only the last is played out.
            frames = session.chronicle.rounds(latest, latest)
            opening = frames[0][1]
        self.stage.play(opening, frames)
        self._sound(*noises(session.view, frames, news))
        self.going.follow(alerted=bool(news))
        self._mover.start()

    def turn_to(self, name: str, subject: object = None) -> None:
        super().turn_to(name, subject)
        news: list[Line] = []
        if name != FIGHT and not self._challenged:
            news, self._news = self._news, []
        run, turn = going.run_of(self._session), latest_turn(self.helm.view)
        caption = f"Stopped after {count(run, 'turn')}" if run else f"Turn {turn}"
        self._announce(caption, news)
        self._refusal = self._pointed = ""
        self._show_progress()

    def _announce(self, caption: str, lines: list[Line]) -> None:
        """It must hide no page's controls, and on the map not the way ahead."""
        self.notice.announce(caption, lines, low=self.stage.heads_up, folded=self.page != "Map")

    @property
    def _challenged(self) -> bool:
        return stakes.own_fight(self.helm.view) is not None

    def _jump(self) -> None:
        self.going.stop()
        self._news = []
        self._catch_up()

    def _catch_up(self) -> None:
        self.helm.show(self._session.view)
        self.turn_to(FIGHT if self._challenged else "Map" if self.page == FIGHT else self.page)
        if self.helm.live and self._session.draft is None:
            self._announce("Where to begin", first_steps(self.helm.view))

    def _edit(self) -> None:
        self.going.stop()
        self.notice.put_away()
        self._sound("card")

    def _wait(self) -> None:
        """The pages are left as they are, however many fights there are to settle."""
        if self.going.stalled:
            self.going.stop()
        if isinstance(page := self.pages.currentWidget(), FightPage):
            page.refresh()
        self._show_progress()

    def _move_on(self) -> None:
        """It waits for the event loop, since it may end this screen."""
        if self._session.view.status.outcome:
            if self.page != FIGHT:
                self.result_wanted.emit()
        elif not self._session.to_act:
            self._session.give_way()

    def _play_turn(self, *, onward: bool = False) -> None:
        if self._challenged:
            self.turn_to(FIGHT)
        elif self.page == FIGHT:
            self.turn_to("Map")
        elif not self.helm.live:
            self._move_on()
        elif not self._reminds():
            self.notice.put_away()
            sounds.play("commit")
            self.going.commit(onward=onward)

    def _reminds(self) -> bool:
        """Once a turn, of any seat or deciding vote that the orders would let slip."""
        view = self.helm.view
        grave = [each for each in guidance.unused(view, self.helm.orders) if each.kind == "warning"]
        if not grave or self._reminded is view:
            return False
        self._reminded = view
        self._announce("Before you commit", grave)
        self._refuse(_REMINDED)
        return True

    def _go_on(self) -> None:
        if self.going.active:
            self.going.stop()
        elif self.helm.live and self.helm.orders.errand is None:
            self._refuse(_AIMLESS)
        elif self.helm.live:
            self.turn_to("Map")
            self._play_turn(onward=True)

    def _call_back(self) -> None:
        going.call_back(self._session)
        self._show_progress()

    def _back_out(self) -> None:
        if self.going.active:
            self.going.stop()
        elif self.notice.lines:
            self.notice.put_away()
        elif self.page != "Map":
            self.turn_to("Map")
        elif self.helm.captain:
            self.helm.reveal(self.helm.captain.star)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second click of two is dropped, since it would throw a turn away."""
        if watched is self._button and event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self._about_to_commit = event.type() == QEvent.Type.Enter
            self._show_progress()
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _sound(self, *names: str) -> None:
        """In hotseat the whole room would hear a captain's secrets."""
        if names and (not self._session.hotseat or self._session.view.status.outcome):
            sounds.play(*names)

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self._sound("refusal")
        self._show_progress()

    def _point(self, words: str) -> None:
        self._pointed = words
        self._show_hint()

    def refresh(self) -> None:
        super().refresh()
        helm, self._refusal = self.helm, ""
        self._about_to_commit = False
        self.deck.refresh()
        self.sign.refresh()
        waiting = guidance.waiting(helm.view, helm.orders) if helm.planning else {}
        for tabs in (self.tabs, self.rail):
            tabs.badge({PAGES[subject]: words for subject, words in waiting.items()})
        self._show_progress()
        self.desk_changed.emit()

    @property
    def _idle(self) -> bool:
        return self.helm.live and guidance.idle(self.helm.view, self.helm.orders)

    def _show_progress(self) -> None:
        onward, fighting = self.going.active, self.page == FIGHT
        self.docks[2].setVisible(not (fighting and self._challenged))  # It has no cards then.
        words = "Pass" if self._idle and not onward else "Commit"
        if self._challenged or fighting:
            words = "Fight" if self._challenged else "Done"
        elif self.helm.view.status.outcome:
            words = "Result"
        self._button.setText(f" {words}")
        if self._button.property("look") != (look := "primary" * (words != "Pass")):
            widgets.set_look(self._button, look)
        ready = not (onward or self._session.waiting or (fighting and self._challenged))
        for each in (self._button, self._commit):
            each.setEnabled(ready)
        self._go_button.setText(" Stop" if onward else " Go on")
        widgets.set_icon(self._go_button, "pause" if onward else "skip")
        for each in (self._go_button, self._go):
            each.setEnabled(onward or self.helm.live)
        self._recall.setEnabled(bool(going.absent(self._session)))
        self.remark.say(*self._remark())
        self._show_hint()

    def _remark(self) -> tuple[str, str]:
        if self._refusal:
            return self._refusal, "warning"
        if self.going.active:
            run = self.helm.view.world.turn - self.going.began
            stop = shortcuts.hint("{back} or a click stops.")
            return f"Going on: {count(run, 'turn')} so far. {stop}", "skip"
        if self._about_to_commit and (warnings := self.deck.warnings):
            return warnings[0], "warning"
        if self._about_to_commit and self._idle:
            return _IDLE, "rest"
        if waiting := self._session.waiting_words:
            return waiting, "computer"
        return self.deck.reason * (self.page == "Map"), "suggest"  # It would hide a page's foot.

    def _show_hint(self) -> None:
        """What is pointed at comes first, and what to do next takes any room that is left."""
        helm, step = self.helm, ""
        if self._challenged:
            step = "The turn cannot end until the fight is settled. Choose how to fight it."
        elif helm.planning and not (self.going.active or self.page == FIGHT):
            reason = self.deck.reason * (self.page != "Map")
            step = reason or guidance.next_step(helm.view, helm.orders)
        if self._pointed:
            self.say(self._pointed, "text", step)
        else:
            self.say(step, "muted")
