"""What stands over a puzzle's board: its task, every deck on the clock, hints and the verdict."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QMessageBox

from battledeck.core.ruleset import Outcome
from battledeck.files.library import Library
from battledeck.fleet.cards import Action
from battledeck.fleet.goals import SOLVER, Puzzle
from battledeck.fleet.scenario import SCENARIO
from battledeck.fleet.sentences import sentence, task_words
from battledeck.fleet.state import FleetView
from battledeck.fleet.wording import card_name
from battledeck_qt.fleet.lanes import Lanes
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.actions import action, keyed, tool
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.victories import has_won

_NEXT = "The easiest that is unsolved or, if there is none, the start screen"


class PuzzlePanel(QFrame):
    solution_wanted = Signal()
    retry_wanted = Signal()
    open_wanted = Signal(str)

    def __init__(self, view: FleetView, puzzle: Puzzle) -> None:
        super().__init__()
        self._puzzle, self._task, self._conditions = puzzle, task_words(view), _conditions(view)
        self._hints = 0
        """How many have been asked for."""
        self._said, self._mark, self._solved = "", ("aim", "accent"), False
        self.lanes = Lanes(view)
        self.hint = keyed(self, "Hint", "A nudge", self._hint, "suggest", icon="suggest")
        self.solution = action(self, "Solution…", self._ask, icon="unlocked")
        self.solution.setToolTip("Put the solution in your decks")
        self._helps = widgets.frame(
            row(tool(self.hint, "worded"), tool(self.solution, "worded"), gap=4)
        )
        self.onward = button("Try again", self._go_on, "repeat", "primary")
        self.onward.setAutoDefault(True)
        self._emblem = widgets.Drawing(self._paint_emblem, (22, 22))
        self._heading, self._words = label(look="heading", wrap=True), label(wrap=True)
        self._notes = label(look="muted", wrap=True)
        top = row(self._emblem, self._heading, self._helps, self.onward)
        top.setStretchFactor(self._heading, 1)
        self.setLayout(column(top, self._words, self.lanes, self._notes, gap=5))
        self.setContentsMargins(10, 2, 8, 6)
        self.setProperty("topic", "Puzzles")

    def show_state(self, outcome: Outcome | None, *, plotting: bool) -> None:
        self._solved = solved = outcome is not None and SOLVER in outcome.winners
        if outcome is None:
            heading, words, self._mark = self._task, self._said, ("aim", "accent")
        elif solved:
            heading, words = f"Solved. {outcome.reason}", self._puzzle.moral
            self._mark = "trophy", "good"
        else:
            heading, self._mark = f"Not this time. {outcome.reason}", ("cancel", "warning")
            words = "The log tells what each card did. Your decks are kept for the next try."
        self._heading.setText(heading)
        for part, text in ((self._words, words), (self._notes, self._conditions)):
            part.setText(text)
            part.setVisible(bool(text))
        self._emblem.update()
        self.hint.setEnabled(plotting and bool(self._puzzle.hints))
        self.solution.setEnabled(plotting and bool(self._puzzle.solution))
        self._helps.setVisible(outcome is None)
        self.onward.setVisible(outcome is not None)
        self.onward.setText(" Next puzzle" if solved else " Try again")
        self.onward.setToolTip(_NEXT if solved else "Back to your decks, as you left them")
        widgets.set_icon(self.onward, "play" if solved else "repeat")

    def _paint_emblem(self, painter: QPainter, rect: QRectF) -> None:
        art.draw(painter, f"icons/{self._mark[0]}", rect, theme.colour(self._mark[1]))

    def _say(self, words: str) -> None:
        self._said = words
        self.show_state(None, plotting=True)

    def _hint(self) -> None:
        """After the last, they begin again."""
        hints = self._puzzle.hints
        self._hints = self._hints % len(hints) + 1
        self._say(f"Hint {self._hints} of {len(hints)}: {hints[self._hints - 1]}")

    def _ask(self) -> None:
        box = widgets.message(self, "Show the solution?", "It takes the place of your decks.")
        box.addButton("Show it", QMessageBox.ButtonRole.AcceptRole).clicked.connect(self._solve)
        box.setDefaultButton(box.addButton("Keep trying", QMessageBox.ButtonRole.RejectRole))
        box.open()

    def _solve(self) -> None:
        self.solution_wanted.emit()
        self._say(f"Commit plays the solution. {self._puzzle.moral}")

    def _go_on(self) -> None:
        if self._solved:
            self.open_wanted.emit(_next_unsolved())
        else:
            self.retry_wanted.emit()


def _conditions(view: FleetView) -> str:
    """They decide a puzzle, so none is left to a tooltip."""
    found = (
        f"{ship.name} plays {card_name(view, ship, card)} only i{sentence(view, card.when)[1:]}."
        for ship in view.ships
        for card in ship.program.deck
        if ship.seat != SOLVER and isinstance(card, Action) and card.when
    )
    return " ".join(dict.fromkeys(found))


def _next_unsolved() -> str:
    """The id of the easiest, if there is one."""
    left = [
        (scenario.puzzle.level, id)
        for id, scenario in Library().every(SCENARIO).items()
        if scenario.puzzle and not has_won(scenario.name)
    ]
    return min(left, default=(0, ""))[1]
