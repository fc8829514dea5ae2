"""A lesson in progress. It is never saved, so Continue keeps the player's own game."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from battledeck.core.game import Turn
from battledeck.core.nesting import Host
from battledeck.files.games import Match
from battledeck_qt.look.actions import action
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Mode
from battledeck_qt.shell.opponents import Opponents
from battledeck_qt.shell.session import at_a_stop, travel
from battledeck_qt.shell.sitting import Sitting
from battledeck_qt.tutorial import course
from battledeck_qt.tutorial.advice import AdviceCard
from battledeck_qt.tutorial.coach import Coach
from battledeck_qt.tutorial.ending import Ending
from battledeck_qt.tutorial.lesson import DRILL, PUPIL, Lesson
from battledeck_qt.tutorial.lookout import Lookout
from battledeck_qt.tutorial.route import Route
from battledeck_qt.tutorial.signpost import Signpost
from battledeck_qt.tutorial.tutor import Tutor


class _Unkept(Keeper):
    def flush(self, *, quietly: bool = False) -> bool:
        return True


class _Drill(Opponents):
    """Its orders are always ready. A battle inside its game is left to the computer."""

    def __init__(self, game: Match, tutor: Tutor) -> None:
        super().__init__(game)
        self._match, self._tutor = game, tutor

    @property
    def _drilling(self) -> bool:
        return self._game is self._match and not self._match.status.delegated

    def introduce(self, name: str) -> tuple[str, str]:
        if self._game is not self._match:
            return super().introduce(name)
        return "Scripted", "It does not think, and gives the same orders every round."

    def follow(self) -> None:
        """In a turn of its own, no command of the pupil's will bring its orders along."""
        if self._drilling and not (self._current or at_a_stop(self._match)):
            QTimer.singleShot(0, self, self.decided.emit)
        super().follow()

    @property
    def undecided(self) -> list[int]:
        return [] if self._drilling else super().undecided

    @property
    def turns(self) -> list[Turn]:
        if not self._drilling:
            return super().turns
        game = self._match
        return [(s, [self._tutor.drill(game.view(s))]) for s in game.to_act if s != PUPIL]


class Classroom(Sitting):
    lesson_wanted = Signal(object)
    scenario_wanted = Signal(str)

    def __init__(self, mode: Mode, tutor: Tutor, lesson: Lesson) -> None:
        game = lesson.new_game()
        drill = _Drill(game, tutor) if lesson.opponent == DRILL else None
        super().__init__(mode, game, _Unkept(game, None), drill)
        self.lesson = lesson
        self._route = Route(lesson, tutor, game)
        self.coach = Coach(self._route, tutor, lambda: self.session, self._undo)
        self.signpost = Signpost(self, self._make_card)
        again = partial(self.lesson_wanted.emit, lesson)
        self._ways_out = [
            action(self, "Start the lesson again", again, icon="replay"),
            action(self, "Leave the lesson", self.left.emit, icon="cancel"),
        ]
        self._lookout = Lookout(self, self._look)

    @property
    def menus(self) -> dict[str, list[QAction | None]]:
        """Saving, a rematch and another opponent would each make it some other game."""
        return super().menus | {"Game": [*self._ways_out]}

    def _make_card(self, host: QWidget) -> AdviceCard:
        return AdviceCard(host, f"Lesson {self.lesson.number}", self._ways_out, self._go_back)

    def _go_back(self) -> None:
        if isinstance(self.whole.ruleset, Host):
            self.cross(self._unwind)
        else:
            self.coach.rewind()

    def _unwind(self) -> None:
        """A session's own undo would stop at the edge of a battle."""
        game = self.whole
        while game.history.cursor and not self._route.passes(game.view(PUPIL)):
            travel(game, game.undo)

    def _look(self) -> None:
        """A nested battle's result, and a replay, have their own ways on."""
        if advice := self._seated and self.game_screen and self.coach.advise(self.game_screen):
            self.signpost.show(advice)
        else:
            self.signpost.clear()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._lookout.start()

    def hideEvent(self, _: QHideEvent) -> None:
        self._lookout.stop()
        self.signpost.clear()

    def show_result(self) -> None:
        if self.game is not self.whole:
            super().show_result()
            return
        outcome = self.session.view.status.outcome
        if PUPIL in outcome.winners:
            course.mark_done(self.lesson)
        page = Ending(self.lesson, outcome)
        page.lesson_wanted.connect(self.lesson_wanted)
        page.scenario_wanted.connect(self.scenario_wanted)
        page.left.connect(self.left)
        self._lookout.stop()
        self.signpost.clear()
        self._turn_to(page)
