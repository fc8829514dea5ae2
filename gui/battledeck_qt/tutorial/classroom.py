"""A lesson in progress. It is never saved, so Continue keeps the player's own game."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from battledeck.core.game import Turn
from battledeck.files.games import Match
from battledeck_qt.look.widgets import action
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Mode
from battledeck_qt.shell.opponents import Opponents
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
    """Its orders are always ready."""

    def __init__(self, game: Match, tutor: Tutor) -> None:
        super().__init__(game)
        self._match, self._tutor = game, tutor

    def introduce(self, name: str) -> tuple[str, str]:
        return "Scripted", "It does not think, and gives the same orders every round."

    @property
    def undecided(self) -> list[int]:
        return []

    @property
    def turns(self) -> list[Turn]:
        game = self._match
        return [(s, [self._tutor.drill(game.view(s))]) for s in game.to_act if s != PUPIL]


class Classroom(Sitting):
    lesson_wanted = Signal(object)
    scenario_wanted = Signal(str)

    def __init__(self, mode: Mode, tutor: Tutor, lesson: Lesson) -> None:
        game = lesson.new_game()
        drill = _Drill(game, tutor) if lesson.opponent == DRILL else None
        super().__init__(mode, game, None, keeper=_Unkept(game, None), opponents=drill)
        self.lesson = lesson
        self.coach = Coach(Route(lesson, tutor, game), tutor, lambda: self.session, self._undo)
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
        return AdviceCard(host, f"Lesson {self.lesson.number}", self._ways_out, self.coach.rewind)

    def _look(self) -> None:
        if advice := self.game_screen and self.coach.advise(self.game_screen):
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
