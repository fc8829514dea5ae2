"""The choice between the three kinds of duel, wherever one is fought."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from battledeck.variants.kinds import KINDS, DuelKind
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, label, row
from battledeck_qt.shell import settings

_SETTING = "duel"
_ICONS: dict[DuelKind, str] = {"cards": "cards", "effort": "officer", "pass": "close-range"}
_TOPICS: dict[DuelKind, str] = {"cards": "Duels", "effort": "Effort duels", "pass": "The pass"}


def last_kind() -> DuelKind:
    """The one that the player last picked, in any game."""
    return next((kind for kind in KINDS if kind == settings.recall_text(_SETTING)), "cards")


class KindPicker(QFrame):
    changed = Signal()

    def __init__(self, *, slim: bool = False) -> None:
        super().__init__()
        self.kind = last_kind()
        self.about = label(KINDS[self.kind].about, "small", wrap=True)
        """A line about the kind that is picked, for the owner to place."""
        self.about.setMinimumWidth(1)
        self._buttons = {}
        for kind, form in KINDS.items():
            dress = ("", "slim") if slim else (_ICONS[kind], "choice")
            self._buttons[kind] = press = button(form.caption, partial(self.pick, kind), *dress)
            press.setAccessibleName(f"Kind of duel: {form.caption}")
            press.setToolTip(widgets.tip(form.about, form.caption))
            press.setProperty("topic", _TOPICS[kind])
            press.setAutoDefault(False)
        widgets.one_of(self, list(self._buttons.values()), list(KINDS).index(self.kind))
        self.setLayout(row(*self._buttons.values(), gap=3))

    def showEvent(self, _: QShowEvent) -> None:
        """Another picker may have been used since."""
        if last_kind() != self.kind:
            self.pick(last_kind())

    def pick(self, kind: DuelKind) -> None:
        self.kind = kind
        self._buttons[kind].setChecked(True)
        self.about.setText(KINDS[kind].about)
        settings.remember(_SETTING, kind)
        self.changed.emit()

    def pick_next(self) -> None:
        kinds = list(KINDS)
        self.pick(kinds[(kinds.index(self.kind) + 1) % len(kinds)])
