"""The controls that say who plays a seat: a person, or the computer at some level."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QDialog, QSizePolicy, QWidget

from battledeck.core.errors import BattledeckError
from battledeck.core.players import LEVELS, TEMPERAMENTS, Player
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN, Ruleset
from battledeck.files.games import Match
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell import settings

Introductions = Mapping[int, tuple[str, str]]
"""By seat, each computer player in a word or two, and at more length."""

OPPONENT_LINE = 16
_CROWD = 4
"""More computer seats than this would not fit a dialog."""
_ANY_WAY = "It plays in whatever way suits its side."
FAIR = "No level sees your orders or the dice, and none gets a bonus."


def usual_opponent(ruleset: Ruleset) -> str:
    """The one that was last chosen."""
    try:
        name = settings.recall_text("opponent")
        player = Player.named(name, ruleset.bots, {*TEMPERAMENTS, *ruleset.temperaments})
        return str(player.within(ruleset.temperaments))
    except BattledeckError:
        return DEFAULT_LEVEL


def introduce(ruleset: Ruleset, name: str) -> tuple[str, str]:
    """A computer player in a word or two, and at more length."""
    level, temperament = Player.named(name, ruleset.bots, ruleset.temperaments)
    about = LEVELS.get(level, ""), ruleset.temperaments.get(temperament, "")
    return f"{level} {temperament}".strip().capitalize(), " ".join(about).strip()


def paint_opponent(painter: QPainter, line: QRectF, words: str) -> None:
    """In a roster, under the name of its side."""
    muted, line = theme.colour("muted"), line.translated(0, -2)
    art.draw_icon(painter, "computer", QPointF(line.left() + 5, line.center().y()), 12, muted)
    paint.text(painter, line.adjusted(16, 0, 0, 0), words, theme.font("small"), muted)


class OpponentChoice(QWidget):
    """A level and a temperament, and what they mean."""

    def __init__(
        self, ruleset: Ruleset, side: str, name: str, changed: Callable[[], object]
    ) -> None:
        super().__init__()
        self._ruleset, self._changed = ruleset, changed
        level, temperament = Player.named(name, ruleset.bots, ruleset.temperaments)
        levels = {each: LEVELS.get(each, "") for each in ruleset.bots}
        self._level = self._menu(f"Level of {side}", levels, level, FAIR)
        ways = {"": _ANY_WAY, **ruleset.temperaments}
        self._temperament = self._menu(f"Temperament of {side}", ways, temperament)
        self._about = label(introduce(ruleset, name)[1], "small", wrap=True)
        self._about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self._level, self._temperament, 4, self._about, gap=5)
        layout.setStretchFactor(self._about, 1)
        self.setLayout(layout)
        if not ruleset.temperaments:
            self._temperament.hide()

    @property
    def name(self) -> str:
        return str(Player(self._level.currentData(), self._temperament.currentData()))

    def set_level(self, level: str) -> None:
        self._level.setCurrentIndex(self._level.findData(level))
        self._about.setText(introduce(self._ruleset, self.name)[1])

    def _menu(self, title: str, options: Mapping[str, str], now: str, note: str = "") -> QComboBox:
        names = [option.capitalize() or "Any way" for option in options]
        menu = widgets.chooser(title, names, list(options).index(now), lambda _: self._pick())
        for index, (option, about) in enumerate(options.items()):
            menu.setItemData(index, option)
            menu.setItemData(index, widgets.tip(about), Qt.ItemDataRole.ToolTipRole)
        lines = (f"{name}: {about}" for name, about in zip(names, options.values(), strict=True))
        menu.setToolTip(widgets.tip("\n".join((*lines, note)).strip(), title))
        return menu

    def _pick(self) -> None:
        settings.remember("opponent", self.name)
        self._about.setText(introduce(self._ruleset, self.name)[1])
        self._changed()


class SeatChoice(QWidget):
    """A pair of buttons, Human and Computer. Its owner places `opponent`, for the computer's."""

    def __init__(
        self, ruleset: Ruleset, side: str, player: str, chosen: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._human, self._chosen = player == HUMAN, chosen
        name = usual_opponent(ruleset) if self._human else player
        self.opponent = OpponentChoice(ruleset, side, name, lambda: chosen(self.player))
        if self._human:
            self.opponent.hide()
        picks = []
        for words, icon, human in (("Human", "person", True), ("Computer", "computer", False)):
            picks.append(button(words, partial(self._seat, human), icon, "slim"))
            picks[-1].setAccessibleName(f"{words} plays {side}")
        self.setLayout(row(*picks, gap=2))
        widgets.one_of(self, picks, 0 if self._human else 1)

    @property
    def player(self) -> str:
        return HUMAN if self._human else self.opponent.name

    def _seat(self, human: bool) -> None:
        self._human = human
        self.opponent.setHidden(human)
        self._chosen(self.player)


def _for_all(
    ruleset: Ruleset, choices: Collection[OpponentChoice], changed: Callable[[], object]
) -> widgets.Part:
    def pick(level: str) -> None:
        for choice in choices:
            choice.set_level(level)
        changed()

    picks = [button(f"All {level}", partial(pick, level), look="slim") for level in ruleset.bots]
    for each, level in zip(picks, ruleset.bots, strict=True):
        each.setToolTip(widgets.tip(LEVELS.get(level, "")))
    return row(*picks, None, gap=4)


def _long_list(lines: list[widgets.Part]) -> QWidget:
    area = widgets.scrolling(widgets.frame(column(*lines, gap=4)))
    area.setMinimumHeight(440)
    return area


def opponents_dialog(
    parent: QWidget, game: Match, chosen: Callable[[tuple[str, ...]], object]
) -> QDialog:
    """Changes the computer's seats in the middle of a game. Each pick takes effect at once."""
    choices: dict[int, OpponentChoice] = {}

    def changed() -> None:
        players = enumerate(game.seating.players)
        chosen(tuple(choices[seat].name if seat in choices else name for seat, name in players))

    lines: list[widgets.Part] = []
    for seat, (side, name) in enumerate(zip(game.status.seats, game.seating.players, strict=True)):
        if name != HUMAN:
            choices[seat] = OpponentChoice(game.ruleset, side, name, changed)
            lines += [row(widgets.side_mark(seat), label(side, "heading"), None), choices[seat], 6]
    if len(choices) > _CROWD:
        lines = [_for_all(game.ruleset, choices.values(), changed), _long_list(lines)]
    dialog = QDialog(parent)
    dialog.setWindowTitle("Change the opponent")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinimumWidth(theme.scaled(560))
    done = button("Done", dialog.accept, look="primary")
    dialog.setLayout(column(*lines, row(label(FAIR, "muted"), None, done), margin=16))
    return dialog
