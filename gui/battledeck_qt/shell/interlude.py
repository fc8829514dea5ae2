"""The computer's steps between one person's command and the next, worked out in a single job.

One turn of a long game may hold several battles that nobody fights in person, each of a hundred
steps. Asked for and shown one at a time, they would take seconds.
"""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from battledeck.core.driver import Steps, steps_to_a_stop, stopped
from battledeck.core.game import Step, Turn
from battledeck.core.players import simpler
from battledeck.core.ruleset import HUMAN
from battledeck.files.games import Match
from battledeck_qt.shell.jobs import Errand


class Plan(NamedTuple):
    first: Step
    then: Steps
    """The computer's own, which are played at once and not shown apart."""


class Interlude(QObject):
    decided = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._errand = Errand(self)
        self._errand.arrived.connect(self._take)
        self._asked: tuple[Any, ...] = ()
        self._steps: Steps | None = None

    @property
    def busy(self) -> bool:
        return self._errand.busy

    def plan(self, game: Match, turns: list[Turn], name: str) -> Plan | None:
        """Of a step that has yet to be played. It is None until what would follow is known."""
        if self._asked != (asked := (game.state, game.seating, turns)):
            self.stop()
            self._asked = asked
            self._first = game.work_out(turns, name)
            self._ask(game, self._first.moment.state)
        return None if self._steps is None else Plan(self._first, self._steps)

    def stop(self) -> None:
        self._errand.cancel()
        self._asked, self._steps = (), None

    def _ask(self, game: Match, state: Any) -> None:
        ruleset, players = game.ruleset, game.seating.players
        if stopped(ruleset.status(state), players):
            self._steps = []
            return
        lesser = [
            name if name == HUMAN else simpler(name, ruleset.bots, ruleset.temperaments)
            for name in players
        ]
        play = partial(steps_to_a_stop, ruleset, state, game.seating.seed)
        self._errand.start(partial(play, players), partial(play, lesser))

    def _take(self, steps: Steps) -> None:
        self._steps = steps
        self.decided.emit()
