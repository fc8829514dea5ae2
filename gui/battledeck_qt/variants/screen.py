"""A seat's screen in a variant, where it plans and watches; and the screen of a replay."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtGui import QAction

from battledeck.core.ruleset import PUBLIC
from battledeck.variants.events import Paired
from battledeck_qt.fleet.roster import Badge
from battledeck_qt.look import shortcuts
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.remark import Remark
from battledeck_qt.shell.replay_bar import Report
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.variants.controls import Controls
from battledeck_qt.variants.kit import Kit
from battledeck_qt.variants.panels import Panels


class VariantScreen(Panels):
    def __init__(self, kit: Kit, session: Session, history: Sequence[QAction]) -> None:
        super().__init__(kit, session)
        self._session = session
        self.remark = Remark(self.stage, centred=self.stage.hollow)
        self.bar = self.controls = Controls(self, history)
        self.menus["Orders"] = [*self.panel.actions(), None, *self.controls.orders]
        self.menus["View"].insert(0, self.controls.skip)

        session.played.connect(self.watch)
        session.jumped.connect(self._read_game)
        session.waited.connect(self.planner.drop_advice)
        self.planner.refused.connect(self.say)
        self.planner.pointed.connect(self._advise)
        self.playback.ended.connect(self._finish_watching)
        self.controls.result_wanted.connect(self.result_wanted)
        self._read_game()

    @property
    def desk(self) -> Session:
        return self._session

    def retire(self) -> None:
        self.planner.drop_advice()
        super().retire()
        self._session.played.disconnect(self.watch)
        self._session.jumped.disconnect(self._read_game)
        self._session.waited.disconnect(self.planner.drop_advice)

    def watch(self, opening: Any, frames: list[Frame]) -> None:
        self.play_on(self._session, opening, frames)
        self.planner.drop_advice()

    def _read_game(self) -> None:
        self.read_story(self._session)
        self.stop_playing()
        self.planner.new_round()

    def _finish_watching(self) -> None:
        self._read_game()
        if self._session.view.status.outcome:
            self.result_wanted.emit()
        elif not self._session.to_act:
            self.controls.commit_button.setFocus()

    def badges(self) -> dict[int, Badge]:
        planner = self.planner
        ready: Badge = "ready", "good", "It has its orders."
        idle: Badge = "no orders", "accent", "It has yet to be given orders."
        fleet = planner.fleet if planner.planning else []
        return super().badges() | {s.id: idle if s in planner.idle else ready for s in fleet}

    def refresh(self) -> None:
        super().refresh()
        planner = self.planner
        self.roster.show_opponents(self._session.opponents)
        self.controls.refresh()
        if self.playback.running:
            self.remark.say()
        elif planner.thinking:
            self.remark.say("Working out orders… " + shortcuts.hint("{back} stops."), "suggest")
        elif words := self._session.waiting_words:
            self.remark.say(words, "computer")
        else:
            self.remark.say(planner.reason, "suggest")
        self._advise()
        self.desk_changed.emit()

    def _advise(self) -> None:
        planner, view = self.planner, self.planner.view
        if self.playback.running:
            self.say(shortcuts.hint("{pause} pauses. {back} skips."), "muted")
        elif view.status.outcome:
            self.say(view.status.outcome.reason, "muted")
        elif self._session.waiting:
            sealed = view.seat in view.status.to_act
            self.say(
                shortcuts.hint("Your orders are in. {back} takes them back.") * sealed, "muted"
            )
        elif view.seat == PUBLIC:
            self.say("Look over the ships and the log together, and then press Go on.", "muted")
        elif planner.ship is None:
            self.say("Select a ship whose bout goes on, to give it orders.", "muted")
        elif planner.hint:
            self.say(planner.hint, "text")
        else:
            self.say(*self.kit.next_step(planner))


class ReplayScreen(Panels):
    def __init__(self, kit: Kit, reel: Reel, report: Report) -> None:
        super().__init__(kit, reel.onlooker)
        self.load_reel(reel, report)

    def replay(self, seat: int, opening: Any, frames: list[Frame]) -> None:
        for index, (event, view) in enumerate(frames):
            if isinstance(event, Paired):  # Until then, the fleets were being mustered.
                opening, frames = view, frames[index + 1 :]
        if own := [ship.id for ship in opening.ships if ship.seat == seat]:
            self.planner.selected = own[0]
        super().replay(seat, opening, frames)
