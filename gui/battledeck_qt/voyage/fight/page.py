"""A captain's own fight: the stakes, the odds and the choice, and then what came of it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton

from battledeck.variants.kinds import DuelKind
from battledeck.voyage import events as ev
from battledeck.voyage.battles import agreed_kind
from battledeck.voyage.commands import Engage, Way
from battledeck.voyage.counsel.fights import accord, stakes
from battledeck.voyage.counsel.telling.lines import Frame, Line, Link
from battledeck.voyage.counsel.telling.narration import latest_turn, tell
from battledeck.voyage.invasions.events import Felled, Withstood
from battledeck.voyage.state import Affair, Clash
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, share_tip
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.odds import OddsBars
from battledeck_qt.variants.picker import KindPicker
from battledeck_qt.voyage.fight import outlook
from battledeck_qt.voyage.fight.forces import TOPIC, Forces
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.bouts import Bouts
from battledeck_qt.voyage.report.links import follow


class _Choice(NamedTuple):
    name: str
    icon: str
    help: str


_CHOICES: dict[Way, _Choice] = {
    "duel": _Choice("Duel", "duel", "Fight it yourself, as the kind of duel that is picked"),
    "board": _Choice("On the board", "hex", "Fight it yourself, move by move"),
    "at-once": _Choice("Let the computer fight", "computer", "Settle it now, with normal tactics"),
}
_SEQUELS = (ev.Faced, ev.Afflicted, ev.Returned, Felled, Withstood)
_ODDS_WIDTH, _BUTTON_WIDTH = 264, 196
_CHOOSING = 250
"""Its height is fixed, so that no button moves as the stakes change with the kind of duel."""


class FightPage(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._bouts = helm, Bouts(self, outlook.TRIALS)
        self._links: list[Link] = []
        self._caption, self._title = label(look="caption"), label(look="title")
        self._words, self._win, self._loss, self._account = (label(wrap=True) for _ in range(4))
        self.forces, self.odds = Forces(), OddsBars(TOPIC)
        self._actions = {
            way: keyed(self, name, help, partial(self._choose, way), f"engage-{way}")
            for way, (name, _, help) in _CHOICES.items()
        }
        self._picker = picker = KindPicker()
        self._next_kind = keyed(self, "Next kind of duel", "", picker.pick_next, "engage-kind")
        self.menu = [*self._actions.values(), self._next_kind]
        self._before, self._after = map(widgets.frame, (self._choosing(), self._closing()))
        widgets.fit_text(self._before, height=_CHOOSING)
        for words in (self._caption, self._title, self._words):
            words.setMinimumWidth(1)
        heading = column(self._caption, self._title, self._words, gap=0)
        layout = column(heading, self.forces, self._before, self._after, margin=12, gap=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAccessibleName("Fight")
        self.setProperty("topic", TOPIC)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._bouts.changed.connect(self._show_odds)
        picker.changed.connect(self.refresh)

    def _choosing(self) -> QLayout:
        self._buttons: dict[Way, QPushButton] = {}
        for way, (name, icon, _) in _CHOICES.items():
            press = button(name, partial(self._choose, way), icon, "primary" * (way == "at-once"))
            share_tip(self._actions[way], press)
            press.setMinimumWidth(_BUTTON_WIDTH)
            self._buttons[way] = press
        self.odds.setFixedWidth(_ODDS_WIDTH)
        wins, losses = label("IF YOU WIN", "caption"), label("IF YOU LOSE", "caption")
        at_stake = column(wins, self._win, 6, losses, self._loss, None, gap=1)
        choices = column(*self._buttons.values(), None, gap=6)
        layout = row(at_stake, column(self.odds, None), choices, gap=22)
        layout.setStretch(0, 1)
        self._accord = label(look="small", wrap=True)
        notes = column(self._picker.about, self._accord, gap=0)
        kinds = row(label("KIND OF DUEL", "caption"), self._picker, notes, gap=10)
        kinds.setStretch(2, 1)
        self._kinds = widgets.frame(kinds)
        return widgets.shared_out(column(self._kinds, layout, gap=10), 0, 1)

    @property
    def _kind(self) -> DuelKind:
        """That the duel would be, with the player's wish."""
        return agreed_kind(self._helm.view, self._picker.kind)

    def _closing(self) -> QLayout:
        self._steps = [button("", partial(self._follow, place)) for place in range(2)]
        done = partial(self._helm.page_wanted.emit, "Map", None)
        buttons = column(*self._steps, button("Continue", done, "play", "primary"), None, gap=6)
        for press in self._steps:
            press.setMinimumWidth(_BUTTON_WIDTH)
        layout = row(column(self._account, None), buttons, gap=22)
        layout.setStretch(0, 1)
        return layout

    def refresh(self) -> None:
        view = self._helm.view
        fight = stakes.own_fight(view)
        frames = self._helm.past.rounds(turn := latest_turn(view), turn)
        ends = stakes.own_results(frames)
        told = [line for line in tell(frames) if line.frame >= ends[-1]] if ends else []
        self._before.setVisible(fight is not None)
        self._after.setVisible(fight is None)
        asked = fight is not None and self._helm.session.to_act
        for way, press in self._buttons.items():
            offered = way != "duel" or accord.may_duel(fight)
            press.setVisible(offered)
            press.setEnabled(asked)
            self._actions[way].setEnabled(asked and offered)
        self._kinds.setVisible(accord.may_duel(fight))
        self._picker.setEnabled(asked)
        self._next_kind.setEnabled(asked and accord.may_duel(fight))
        if fight:
            self._bouts.weigh(view, outlook.ways_of(fight, self._kind), self._kind)
        else:
            self._bouts.stop()
        if fight:
            self._show_choice(fight, f"Just now: {told[0].words} " if told else "")
        elif told:
            self._show_result(frames[ends[-1] - 1], frames[ends[-1]], told)

    def hideEvent(self, _: QHideEvent) -> None:
        self._bouts.stop()

    def _head(self, caption: str, title: str, words: str) -> None:
        self._caption.setText(caption.upper())
        self._title.setText(title)
        self._words.setText(words)

    def _show_choice(self, fight: Affair, earlier: str) -> None:
        view = self._helm.view
        caption, words = stakes.challenge(view, fight, view.seat)
        self._head(caption, stakes.title(view, fight), earlier + words + accord.board_only(fight))
        self.forces.show_fight(view, fight)
        win, loss = stakes.prospects(view, fight, view.seat)
        if isinstance(fight, Clash):
            lesser = accord.lesser_stakes(fight, self._kind)
            win, loss = win + lesser[0], loss + lesser[1]
            self._show_accord()
        self._win.setText(win)
        self._loss.setText(loss)
        deed = "duel" if accord.may_duel(fight) else "fight"
        widgets.reword(self._buttons["at-once"], f"Let the computer {deed}")
        self._show_odds()

    def _show_accord(self) -> None:
        view, computers = self._helm.view, self._helm.session.opponents
        others = {*view.status.to_act} - {view.seat, *computers}
        self._accord.setText(accord.outlook(view, self._picker.kind, others_to_ask=bool(others)))
        self._accord.setVisible(bool(self._accord.text()))

    def _show_odds(self) -> None:
        if fight := stakes.own_fight(self._helm.view):
            ours, theirs = (force.tone for force in self.forces.forces)
            self.odds.show_odds(outlook.readings(self._bouts, fight, self._kind), (ours, theirs))

    def _show_result(self, before: Frame, after: Frame, told: list[Line]) -> None:
        view, event = before[1], after[0]
        assert view.world.fight is not None
        result, *later = told
        self._head(
            stakes.title(view, view.world.fight), stakes.verdict(event, view.seat), result.words
        )
        self.forces.show_fight(
            view, view.world.fight, event if isinstance(event, ev.Fought) else None
        )
        sequel = [line for line in later if isinstance(line.event, _SEQUELS)]
        account = [detail.text for detail in result.details[1:]] + [line.words for line in sequel]
        self._account.setText(" ".join(account))
        prizes = [link for line in (result, *sequel) for link in line.links if link.to == "spare"]
        self._links = prizes[:1] + result.links[-1:]
        for place, press in enumerate(self._steps):
            words = self._links[place].words if place < len(self._links) else ""
            widgets.reword(press, words)
            press.setVisible(bool(words))

    def _choose(self, way: Way) -> None:
        duelling = accord.may_duel(self._helm.view.world.fight)
        self._helm.give(Engage(way, self._picker.kind if duelling else None))

    def _follow(self, place: int) -> None:
        follow(self._helm, self._links[place])
