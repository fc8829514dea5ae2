"""A seat's actions, and the bar over the stage that shows them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from battledeck.core.errors import Refused
from battledeck.fleet.cards import Deck
from battledeck.fleet.editing import copied, playable
from battledeck.fleet.rehearsal import Guess
from battledeck.fleet.ship import Ship
from battledeck_qt.fleet import advice
from battledeck_qt.fleet.adviser import Adviser
from battledeck_qt.fleet.panels import Panels
from battledeck_qt.fleet.rehearser import Rehearser
from battledeck_qt.fleet.unordered import ask_about_idle
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, share_tip, tool
from battledeck_qt.look.widgets import label, row

GUESSES: dict[Guess, str] = {
    "computer": "plays as the computer",
    "hold": "holds still",
    "repeat": "repeats its last moves",
    "written": "plays decks that I write",
}


class Controls(QFrame):
    result_wanted = Signal()

    def __init__(
        self, panels: Panels, rehearser: Rehearser, adviser: Adviser, history: Sequence[QAction]
    ) -> None:
        super().__init__()
        self._plotter, self._playback, self._rehearser = panels.plotter, panels.playback, rehearser
        self._adviser = adviser
        self._stage_orders = panels.stage_menus.get("Orders", [])
        self.orders = self._make_actions()

        self._round, self._headline = label(look="heading"), widgets.narrow_label("muted")
        self.commit_button = widgets.button("Commit", self._go, "commit", "primary")
        self.commit_button.setAutoDefault(True)
        share_tip(self._commit, self.commit_button)
        self.guess = widgets.chooser(
            "Guess",
            list(GUESSES.values()),
            0,
            lambda index: rehearser.choose(list(GUESSES)[index]),
        )
        guessing = label("The enemy", "muted"), self.guess, tool(self._write, "worded")
        suggesting = tool(self._suggest_all, "worded")
        self._helps = widgets.frame(row(suggesting, tool(self._rehearse, "worded"), gap=4))
        self._guessing = widgets.frame(row(*guessing, tool(self._rehearse_again, "worded"), gap=4))
        if self._plotter.view.setup.scripted:
            # The enemy's decks are known, so there is nothing to guess, and a search would tell.
            for part in (*guessing, suggesting, self.suggest, self._suggest_all, self._write):
                part.setVisible(False)
        self._leaving = tool(self._back, "worded")
        transport = panels.transport
        self._watching = widgets.frame(
            row(tool(transport.pause), tool(transport.speed), tool(self.skip, "worded"), gap=4)
        )
        pictured = (does for does in panels.stage_menus.get("View", ()) if not does.icon().isNull())
        tools = row(*map(tool, (*history, *pictured)), gap=4)
        groups = (self._helps, self._guessing, self._leaving, self._watching, self.commit_button)
        layout = row(6, self._round, 4, self._headline, tools, 8, *groups, margin=3, gap=4)
        layout.setStretchFactor(self._headline, 1)
        self.setLayout(layout)
        self.setProperty("topic", "The round")

    def _make_actions(self) -> list[QAction | None]:
        plotter, rehearser, make = self._plotter, self._rehearser, partial(keyed, self)
        self.suggest = make(
            "Suggest",
            "Fill this ship's deck",
            lambda: self._adviser.suggest(plotter.group),
            "suggest",
            icon="suggest",
        )
        self.clear = make(
            "Clear",
            "Empty this deck, so that the ship holds still",
            partial(plotter.order, "clear deck", lambda *_: ()),
            "clear",
            icon="clear",
        )
        self.repeat = make(
            "Repeat last deck",
            "Play the last deck again",
            partial(plotter.order, "repeat deck", _last_deck),
            "repeat",
            icon="repeat",
        )
        self._share = make("Give this deck to the selected ships", "", self._share_deck, "share")
        self._suggest_all = make(
            "Suggest all",
            "Fill the decks without orders or, if there are none, all",
            lambda: self._adviser.suggest(plotter.idle or plotter.fleet),
            "suggest-all",
            icon="suggest",
        )
        self._rehearse = make(
            "Rehearse",
            "Try your orders against a guess at the enemy's",
            rehearser.run,
            "rehearse",
            icon="rehearse",
        )
        self._rehearse_again = make(
            "Roll again", "Watch it with other dice", rehearser.run, "roll-again", icon="dice"
        )
        self._write = make(
            "Write its decks",
            "Plot for the enemy, as a guess",
            rehearser.write,
            "guess",
            icon="person",
        )
        self._back = make("Back to my orders", "", rehearser.stop, "back", icon="back")
        self._commit = make("Commit", "Seal your orders", self._go, "go")
        self._stop_waiting = make("Stop waiting", "", self._call_off, "back")
        self.addAction(self._stop_waiting)
        self.skip = make("Skip", "Skip to the end", self._playback.skip, "back", icon="skip")
        return [
            make("Next ship", "", partial(plotter.select_next, 1), "next"),
            make("Previous ship", "", partial(plotter.select_next, -1), "previous"),
            make("Select all ships", "", plotter.select_all, "all-ships"),
            *(
                None,
                *self._stage_orders,
                self.suggest,
                self._suggest_all,
                self.repeat,
                self._share,
                self.clear,
            ),
            *(
                None,
                self._rehearse,
                self._rehearse_again,
                self._write,
                self._back,
                None,
                self._commit,
            ),
        ]

    def refresh(self) -> None:
        plotter, rehearser = self._plotter, self._rehearser
        watching = self._playback.running and not rehearser.showing
        pretending = rehearser.showing or rehearser.writing
        view = self._playback.opening if self._playback.running else plotter.view
        plotting = not self._playback.running and plotter.session.to_act
        waiting, advising = plotter.session.waiting, bool(self._adviser.ships)
        for group, shown in (
            (self._helps, plotting),
            (self._guessing, rehearser.showing),
            (self._leaving, pretending),
            (self._watching, watching),
            (self.commit_button, not (watching or pretending)),
        ):
            group.setVisible(shown)
        for actions, enabled in (
            ((self.suggest, self.clear, self.repeat, *self._stage_orders), plotter.ship),
            ((self._suggest_all, self._rehearse), plotting),
            ((self._rehearse_again, self._write), rehearser.showing),
            ((self._share,), plotter.ship and plotter.others),
            ((self._back,), pretending and not advising),
            ((self._stop_waiting,), advising or (waiting and not (watching or pretending))),
            ((self.skip,), watching),
            ((self._commit,), not (watching or pretending or waiting)),
        ):
            for action in actions:
                action.setEnabled(bool(enabled))
        rest = "Suggest the rest" if plotter.decks and plotter.idle else "Suggest all"
        self._suggest_all.setText("Thinking…" if advising else rest)
        self.commit_button.setEnabled(not waiting)
        self.guess.setCurrentIndex(list(GUESSES).index(rehearser.guess))
        name, limit = view.setup.round_name, view.setup.round_limit
        self._round.setText("Rehearsal" if pretending else f"{name.title()} {view.round}")
        self._round.setToolTip(f"The game ends after {name} {limit} at the latest.")
        if rehearser.writing:
            self._headline.setText(f"You are writing a guess for {view.setup.sides[view.seat]}")
        else:
            self._headline.setText(
                "" if self._playback.running else f"of {limit} · {advice.headline(plotter)}"
            )
        onward = " Waiting" if waiting else " Result" if view.status.outcome else " Go on"
        self.commit_button.setText(" Commit" if plotting else onward)

    def show_tick(self) -> None:
        if not self._rehearser.showing:
            self._round.setText(
                f"{self._playback.view.setup.round_name.title()} {self._playback.beat.round}"
            )
            self._headline.setText(f"tick {self._playback.tick:.0f}")

    def _share_deck(self) -> None:
        plotter = self._plotter
        source, *others = plotter.group
        cards = plotter.deck_of(source)
        plotter.order(
            "give deck",
            lambda ship, _: copied(plotter.book, plotter.view, source, cards, ship),
            others,
        )

    def _call_off(self) -> None:
        """A suggestion, or a commit that is waiting for the computer."""
        self._plotter.session.withdraw()
        self._adviser.drop()

    def _go(self) -> None:
        plotter = self._plotter
        self._adviser.drop()
        if plotter.view.status.outcome:
            self.result_wanted.emit()
        elif plotter.idle and plotter.view.sealed is None and self.suggest.isVisible():
            self._confirm()
        else:
            plotter.commit()

    def _confirm(self) -> None:
        plotter, idle = self._plotter, self._plotter.idle
        ask_about_idle(
            self,
            [f"{ship.name} {advice.standing_orders(plotter, ship)}." for ship in idle],
            suggest=partial(self._adviser.suggest, idle, commit=True),
            commit=plotter.commit,
            back=partial(plotter.select, idle[0].id),
        )


def _last_deck(ship: Ship, _: Deck) -> Deck:
    if not ship.program.deck:
        raise Refused(f"{ship.name} has no earlier deck to repeat.")
    return playable(ship, ship.program.deck)
