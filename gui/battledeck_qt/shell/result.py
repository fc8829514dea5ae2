"""The page after a game: who won, how it went, and what to do next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout

from battledeck.core.ruleset import PUBLIC, Outcome, View
from battledeck.lab.review import Review
from battledeck.lab.turning_points import lines_by_round
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.shell.hosting import Ranked
from battledeck_qt.shell.mode import Dated, Mode
from battledeck_qt.shell.session import Session
from battledeck_qt.shell.start import Backdrop

if TYPE_CHECKING:
    from battledeck_qt.shell.review import ReviewPanel


class ResultPage(Backdrop):
    replay_wanted = Signal(int)
    branch_wanted = Signal(int)
    """Each gives the round to start from."""

    def __init__(
        self,
        mode: Mode,
        session: Session,
        outcome: Outcome,
        review: Review | None,
        choices: Sequence[widgets.Part],
        *,
        nested: bool = False,
    ) -> None:
        """A `nested` battle is not to be taken for the end of its whole game."""
        super().__init__()
        stack = mode.report(session)
        heading = row(_verdict(mode, session.view, outcome, nested), gap=18)
        if wanted := getattr(stack, "replay_wanted", None):  # A report may lead into the replay.
            wanted.connect(self.replay_wanted)
        self.review: ReviewPanel | None = None
        if review:
            from battledeck_qt.shell import review as panels  # pyqtgraph is slow to import

            opening, frames = session.view_at(0), session.story()
            lines = lines_by_round(opening, frames, mode.narrate(frames))
            self.review = panels.ReviewPanel(review, session.seat, lines)
            self.review.replay_wanted.connect(self.replay_wanted)
            self.review.branch_wanted.connect(self.branch_wanted)
            pages = {"Turning points": self.review, stack.accessibleName(): stack}
            tabs, stack = widgets.tabbed(pages, "tab")
            heading.addLayout(column(None, tabs))
        heading.setStretch(0, 1)
        layout = column(heading, stack, row(None, *choices), gap=14)
        layout.setContentsMargins(32, 20, 32, 24)
        layout.setStretchFactor(stack, 1)
        self.setLayout(layout)

    def showEvent(self, _: QShowEvent) -> None:
        if self.review:
            self.review.reviewer.start()

    def hideEvent(self, _: QHideEvent) -> None:
        if self.review:
            self.review.reviewer.stop()


def _verdict(mode: Mode, view: View, outcome: Outcome, nested: bool) -> QLayout:
    status = view.status
    won, lost = ("Battle won", "Battle lost") if nested else ("Victory", "Defeat")
    if view.seat == PUBLIC and outcome.winners:
        names = " and ".join(status.seats[seat] for seat in outcome.winners)
        verdict, icon, colour = f"Victory for {names}", "trophy", "accent"
    elif view.seat in outcome.winners:
        verdict, icon, colour = won, "trophy", "accent"
    elif isinstance(mode, Ranked) and view.seat != PUBLIC:
        verdict, icon, colour = mode.placing(view), "flag", "accent"
    elif outcome.winners:
        verdict, icon, colour = lost, "destroyed", "warning"
    else:
        verdict, icon, colour = "Draw", "flag", "muted"
    emblem = widgets.Drawing(
        lambda painter, rect: art.draw(painter, f"icons/{icon}", rect, theme.colour(colour)),
        (64, 64),
    )
    when = mode.when(view) if isinstance(mode, Dated) else f"{status.round_name} {status.round}"
    reason = f"{status.title}, {when}. {outcome.reason}"
    words = column(
        label(verdict, "banner" if len(verdict) < 36 else "title", wrap=True),
        label(reason, "muted", wrap=True),
        gap=0,
    )
    return row(emblem, words, gap=18)
