"""A seat's actions in a variant, and the bar over the stage that shows them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from battledeck.core.ruleset import PUBLIC
from battledeck.core.words import count
from battledeck.variants.standings import bouts_won
from battledeck_qt.fleet.unordered import ask_about_idle
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, share_tip, tool
from battledeck_qt.look.widgets import label, row
from battledeck_qt.variants.panels import Panels


class Controls(QFrame):
    result_wanted = Signal()

    def __init__(self, panels: Panels, history: Sequence[QAction]) -> None:
        super().__init__()
        self._planner, self._kit = panels.planner, panels.kit
        self.orders = self._make_actions()
        self._round, self._headline = label(look="heading"), widgets.narrow_label("muted")
        self.commit_button = widgets.button("Commit", self._go, "commit", "primary")
        self.commit_button.setAutoDefault(True)
        share_tip(self._commit, self.commit_button)
        helps = tool(self._clear, "worded"), tool(self._suggest, "worded")
        self._helps = widgets.frame(row(*helps, gap=4))
        transport = panels.transport
        self._watching = widgets.frame(
            row(tool(transport.pause), tool(transport.speed), tool(self.skip, "worded"), gap=4)
        )
        groups = row(*map(tool, history), 4, gap=4), self._helps, self._watching, self.commit_button
        layout = row(6, self._round, 4, self._headline, *groups, margin=3, gap=4)
        layout.setStretchFactor(self._headline, 1)
        self.setLayout(layout)
        self.setProperty("topic", self._kit.topic)

    def _make_actions(self) -> list[QAction | None]:
        planner, make = self._planner, partial(keyed, self)
        self._suggest = make(
            "Suggest",
            "Give this ship its orders",
            lambda: planner.suggest([planner.ship] if planner.ship else []),
            "suggest",
            icon="suggest",
        )
        self._suggest_all = make(
            "Suggest all",
            "For the ships without orders or, if there are none, all",
            lambda: planner.suggest(planner.idle or planner.fleet),
            "suggest-all",
        )
        self._clear = make("Clear", "Take back its orders", planner.clear, "clear", icon="clear")
        self._commit = make("Commit", "Seal your orders", self._go, "go")
        self._stop_waiting = make("Stop waiting", "", self._call_off, "back")
        self.addAction(self._stop_waiting)
        self.skip = make("Skip", "Skip to the end", planner.playback.skip, "back", icon="skip")
        return [
            make("Next ship", "", partial(planner.select_next, 1), "next"),
            make("Previous ship", "", partial(planner.select_next, -1), "previous"),
            *(None, self._suggest, self._suggest_all, self._clear, None, self._commit),
        ]

    def refresh(self) -> None:
        planner = self._planner
        watching, waiting = planner.playback.running, planner.session.waiting
        self._helps.setVisible(planner.planning)
        self._watching.setVisible(watching)
        self.commit_button.setVisible(not watching)
        self.commit_button.setEnabled(not waiting)
        for action, enabled in (
            (self._suggest, planner.ship),
            (self._suggest_all, planner.planning),
            (self._clear, planner.ship and planner.ship.id in planner.orders),
            (self._stop_waiting, (planner.thinking or waiting) and not watching),
            (self.skip, watching),
            (self._commit, not (watching or waiting)),
        ):
            action.setEnabled(bool(enabled))
        self._suggest.setText("Thinking…" if planner.thinking else "Suggest")
        self._round.setText(self._kit.heading(planner.view))
        score = bouts_won(planner.view, max(0, planner.view.seat))
        parts = "" if watching else self._state(), score
        self._headline.setText(" · ".join(filter(None, parts)))
        onward = " Waiting" if waiting else " Result" if planner.view.status.outcome else " Go on"
        self.commit_button.setText(" Commit" if planner.planning else onward)

    def _state(self) -> str:
        planner, view = self._planner, self._planner.view
        if view.status.outcome:
            return "The fight is over"
        if view.seat == PUBLIC:
            return "Everyone may look"
        side, idle = view.setup.sides[view.seat], len(planner.idle)
        if not planner.planning:
            return f"{side} is waiting"
        state = f"{count(idle, 'ship')} without orders" if idle else "ready"
        return f"{side} is planning · {state}"

    def _call_off(self) -> None:
        """A suggestion, or a commit that is waiting for the computer."""
        self._planner.session.withdraw()

    def _go(self) -> None:
        planner = self._planner
        planner.drop_advice()
        if planner.view.status.outcome:
            self.result_wanted.emit()
        elif planner.planning and (idle := planner.idle):
            ask_about_idle(
                self,
                [f"{ship.name} has been given no orders." for ship in idle],
                suggest=partial(planner.suggest, idle, commit=True),
                commit=planner.commit,
                back=partial(planner.select, idle[0].id),
            )
        else:
            planner.commit()
