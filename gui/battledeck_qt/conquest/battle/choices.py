"""The ways to meet a battle: a button for each, with what it means beside it."""

from collections.abc import Mapping
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from battledeck.conquest import dispatches
from battledeck.conquest.commands import Answer, Attack
from battledeck.conquest.state import ConquestView, Way
from battledeck.variants.kinds import KINDS
from battledeck_qt.conquest.battle.outlook import Outlook
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, share_tip
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.variants.picker import KindPicker

Option = Way | Literal["retreat"]
_BUTTON = 100


class _Choice(NamedTuple):
    name: str
    caption: str
    icon: str
    command: str
    meaning: str = ""


_CHOICES: Mapping[Option, _Choice] = {
    "board": _Choice(
        "Fight on the board",
        "Board",
        "hex",
        "fight-on-board",
        "Plot every move and volley yourself. The loser falls back.",
    ),
    "duels": _Choice(
        "Fight as duels",
        "Duels",
        "duel",
        "fight-duels",
        "Ships pair off. The disarmed die, and points left decide.",
    ),
    "at-once": _Choice(
        "Resolve at once",
        "At once",
        "quick",
        "resolve",
        "The board's battle, with normal tactics for both sides.",
    ),
    "retreat": _Choice("Retreat", "Retreat", "jump-out", "retreat"),
}


class _Line(NamedTuple):
    does: QAction
    button: QPushButton
    meaning: QLabel
    whole: QWidget


class Choices(QFrame):
    def __init__(self, orders: Orders, outlook: Outlook) -> None:
        super().__init__()
        self._orders, self._outlook = orders, outlook
        self._lines = {option: self._line(option, choice) for option, choice in _CHOICES.items()}
        self._picker = picker = KindPicker(slim=True)
        self._next_kind = keyed(self, "Next kind of duel", "", picker.pick_next, "duel-kind")
        picker.changed.connect(lambda: outlook.wish_for(picker.kind))
        self._kinds = widgets.frame(column(picker, picker.about, gap=2))
        self.menu = [*(line.does for line in self._lines.values()), self._next_kind]
        self.first: QPushButton | None = None
        board, duels, *rest = (line.whole for line in self._lines.values())
        self.setLayout(column(board, duels, self._kinds, *rest, gap=5))

    def _line(self, option: Option, choice: _Choice) -> _Line:
        choose = partial(self._choose, option)
        does = keyed(self, choice.name, "", choose, choice.command, icon=choice.icon)
        press = button(choice.caption, choose, choice.icon)
        press.setAccessibleName(choice.name)
        press.setAutoDefault(True)
        share_tip(does, press)
        widgets.fit_text(press, width=_BUTTON)
        meaning = label(choice.meaning, "small", wrap=True)
        meaning.setMinimumWidth(1)
        line = row(press, meaning)
        line.setStretch(1, 1)
        return _Line(does, press, meaning, widgets.frame(line))

    def offer(self, options: list[Option]) -> None:
        usual = "at-once" if "at-once" in options else next(iter(options), None)
        for option, line in self._lines.items():
            offered = option in options
            barred = self._outlook.barred(option) if offered and option != "retreat" else ""
            line.does.setEnabled(offered and not barred)
            line.button.setEnabled(not barred)
            line.whole.setVisible(offered)
            if offered:
                meaning = barred or _CHOICES[option].meaning
                line.meaning.setText(meaning or dispatches.price_of_retreat(self._orders.view))
            line.button.setAccessibleDescription(line.meaning.text())
            if line.button.property("look") != (look := "primary" * (option == usual)):
                widgets.set_look(line.button, look)
        self._offer_kinds(options)
        self.first = self._lines[usual].button if usual else None
        self.setVisible(bool(options))

    def _offer_kinds(self, options: list[Option]) -> None:
        """A defender who is held to the attacker's kind is only told what it is."""
        duelling = self._lines["duels"].does.isEnabled()
        self._kinds.setVisible(duelling)
        self._picker.setVisible("board" in options)
        self._picker.about.setText(KINDS[self._outlook.kind].about)
        self._next_kind.setEnabled(duelling and "board" in options)

    def _choose(self, option: Option) -> None:
        kind = self._outlook.kind if option == "duels" else None
        if self._orders.view.galaxy.assault:
            self._orders.give(Answer(option, kind))
        elif (fight := self._outlook.fight) and option != "retreat":
            self._orders.give(Attack(fight.cell, option, kind))
            self._orders.select(None)


def options(view: ConquestView) -> list[Option]:
    """For whoever is to choose. An attacker who fights in person has settled the way."""
    if (assault := view.galaxy.assault) is None:
        return ["board", "duels", "at-once"]
    return list(_CHOICES) if assault.way == "at-once" else [assault.way, "retreat"]
