"""The page after a game: who won, how it went, and what to do next."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from battledeck.core.ruleset import PUBLIC, View
from battledeck.files.games import Match
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.shell.start import Backdrop


class ResultPage(Backdrop):
    replay_wanted = Signal(int)
    branch_wanted = Signal(int)
    """Each gives the round to start from."""

    def __init__(
        self, game: Match, view: View, report: QWidget, choices: Sequence[widgets.Part]
    ) -> None:
        super().__init__()
        status, outcome = view.status, view.status.outcome
        assert outcome is not None
        if view.seat == PUBLIC and outcome.winners:
            names = " and ".join(status.seats[seat] for seat in outcome.winners)
            verdict, icon, colour = f"Victory for {names}", "trophy", "accent"
        elif view.seat in outcome.winners:
            verdict, icon, colour = "Victory", "trophy", "accent"
        elif outcome.winners:
            verdict, icon, colour = "Defeat", "destroyed", "warning"
        else:
            verdict, icon, colour = "Draw", "flag", "muted"
        emblem = widgets.Drawing(
            lambda painter, rect: art.draw(painter, f"icons/{icon}", rect, theme.colour(colour)),
            (64, 64),
        )
        reason = f"{status.title}, {status.round_name} {status.round}. {outcome.reason}"
        words = column(
            label(verdict, "banner" if len(verdict) < 36 else "title", wrap=True),
            label(reason, "muted", wrap=True),
            gap=0,
        )
        heading = row(emblem, words, gap=18)
        layout = column(heading, report, row(None, *choices), margin=32, gap=18)
        layout.setStretchFactor(report, 1)
        self.setLayout(layout)
