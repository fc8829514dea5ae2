"""A seat's screen in a battle or a duel: it plots, rehearses, and watches the round."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction

from battledeck.core.words import count
from battledeck.fleet.timeline import Step
from battledeck_qt.fleet import advice
from battledeck_qt.fleet.adviser import Adviser
from battledeck_qt.fleet.controls import Controls
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.panels import Panels
from battledeck_qt.fleet.rehearser import Rehearser
from battledeck_qt.fleet.spread import Spread
from battledeck_qt.look import shortcuts, widgets
from battledeck_qt.shell.remark import Remark
from battledeck_qt.shell.session import Frame, Session


class BattleScreen(Panels):
    def __init__(self, kit: Kit, session: Session, history: Sequence[QAction]) -> None:
        super().__init__(kit, session)
        self._session = session
        self.rehearser = Rehearser(self.plotter)
        self.rehearser.setParent(self)
        self.adviser, self.remark = Adviser(self.plotter), Remark(self.stage.widget, kit.foot)
        self.spread = Spread(self.rehearser)
        self.side_pages.addWidget(widgets.scrolling(self.spread))
        self.bar = self.controls = Controls(self, self.rehearser, self.adviser, history)
        self.menus |= {"Edit": self.decks.editor.menu, "Orders": self.controls.orders}
        self.menus["View"].insert(0, self.controls.skip)
        self.decks.add_buttons(self.controls.suggest, self.controls.repeat, self.controls.clear)

        session.played.connect(self.watch)
        session.jumped.connect(self._read_game)
        session.waited.connect(self._wait)
        self.adviser.changed.connect(self._show_thinking)
        self.plotter.refused.connect(self.say)
        self.playback.advanced.connect(self.controls.show_tick)
        self.playback.ended.connect(self._finish_watching)
        self.controls.result_wanted.connect(self.conclude)
        self.decks.card_pointed.connect(self._point_at_card)
        self.decks.scribe.cell_wanted.connect(self.stage.ask_cell)
        self.decks.doctrine_dropped.connect(self._drop_doctrine)
        self.rehearser.ran.connect(self._watch_rehearsal)
        self.rehearser.stopped.connect(self._back_to_plotting)
        self._read_game()

    @property
    def desk(self) -> Session | None:
        return None if self.rehearser.showing else self.plotter.session

    def retire(self) -> None:
        super().retire()
        self.rehearser.batch.cancel()
        self.adviser.drop()
        self._session.played.disconnect(self.watch)
        self._session.waited.disconnect(self._wait)
        self._session.jumped.disconnect(self._read_game)

    def watch(self, opening: Any, frames: list[Frame]) -> None:
        self.adviser.drop()
        self.play_on(self._session, opening, frames)

    def _watch_rehearsal(self, opening: Any, frames: list[Frame]) -> None:
        self.adviser.drop()
        self.play(opening, frames, lingers=True)

    def _wait(self) -> None:
        self.adviser.drop()
        self.refresh()

    def _read_game(self) -> None:
        self.rehearser.forget()
        self.read_story(self._session)
        self._back_to_plotting()

    def _finish_watching(self) -> None:
        self._read_game()
        self.plotter.select((self.plotter.fleet or self.view.ships)[0].id)
        if self.view.status.outcome:
            self.conclude()
        elif not self._session.to_act:
            self.controls.commit_button.setFocus()

    def conclude(self) -> None:
        self.result_wanted.emit()

    def _back_to_plotting(self) -> None:
        self.stop_playing()
        self.plotter.new_round()

    def _show_thinking(self) -> None:
        self.controls.refresh()
        if self.playback.running:
            self.remark.say()
        elif ids := self.adviser.ships:
            whose = count(len(ids), "ship") if ids[1:] else self.view.ships[ids[0]].name
            self.remark.say(
                f"Working out orders for {whose}… " + shortcuts.hint("{back} stops."), "suggest"
            )
        elif words := self._session.waiting_words:
            self.remark.say(words, "computer")
        else:
            self.remark.say(self.adviser.reason, "suggest")

    def refresh(self) -> None:
        plotter = self.plotter
        self.roster.show_opponents(self._session.opponents)
        self._show_thinking()
        self.desk_changed.emit()
        if self.playback.running:
            super().refresh()
            return
        self.stage.show_plotting()
        self.roster.show_ships(
            plotter.view, [plotter.selected, *plotter.others], advice.badges(plotter)
        )
        self.decks.show_plotting()
        self.decks.show_playhead(None)
        self.follow_pointer()

    def follow_pointer(self) -> None:
        super().follow_pointer()
        self.side_pages.setCurrentIndex(self.rehearser.showing and not self.stage.hovered)
        if self.playback.running:
            self.say(
                shortcuts.hint("Every deck runs on one clock. {pause} pauses. {back} skips."),
                "muted",
            )
        elif self.stage.hint:
            self.say(self.stage.hint, "text")
        else:
            self.say(*advice.next_step(self.plotter, self.kit.first_step))

    def _point_at_card(self, step: Step | None) -> None:
        if self.playback.running:
            return
        self.stage.show_ghost(step)
        if step:
            self.say(*advice.about_card(self.plotter, step))
        else:
            self.follow_pointer()

    def _drop_doctrine(self, index: int, spot: QPoint) -> None:
        ship = self.stage.ship_under(spot) or self.roster.ship_under(spot)
        if ship in self.plotter.fleet:
            self.decks.follow_doctrine(index, [ship])
        elif ship:
            self.say(f"{ship.name} takes no orders from you.")
