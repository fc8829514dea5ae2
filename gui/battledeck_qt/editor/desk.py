"""The open scenario, as the editor's tools and panels share it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.errors import Refused
from battledeck.lab.editor.draft import Draft, Place
from battledeck.lab.editor.easel import Change, Easel
from battledeck.lab.editor.kit import Kit
from battledeck.lab.editor.problems import Problem, verdict_on
from battledeck_qt.editor.skin import Skin
from battledeck_qt.editor.skins import SKINS
from battledeck_qt.studio.desk import later

_REST_MS = 150


class ScenarioDesk(QObject):
    opened = Signal()
    changed = Signal()
    """At every part of a gesture."""
    rested = Signal()
    """Once changes pause, and the problems have been found again."""
    selected = Signal()
    said = Signal(str)

    def __init__(self, parent: QObject, easel: Easel) -> None:
        super().__init__(parent)
        self.easel = easel
        self.problems: list[Problem] = []
        self.setup: Any = None
        """What a game would begin from, unless a problem is grave."""
        self._checked: tuple[Kit, Draft] | None = None
        self._piece: int | None = None
        self._rest = later(self, _REST_MS, self.rest)

    @property
    def draft(self) -> Draft:
        return self.easel.draft

    @property
    def kit(self) -> Kit:
        return self.easel.kit

    @property
    def skin(self) -> Skin:
        return SKINS[self.draft.ruleset]

    @property
    def piece(self) -> Place | None:
        """The selected unit or lock."""
        return None if self._piece is None else self.draft.place_of(self._piece)

    def name_of(self, piece: Place) -> str:
        return self.kit.names(self.draft)[self.draft[piece].id]

    def select(self, piece: Place | None) -> None:
        self._piece = None if piece is None else self.draft[piece].id
        self.selected.emit()

    def open(self, easel: Easel) -> None:
        self.easel, self._piece = easel, None
        self.opened.emit()
        self.announce()

    def do(self, name: str, change: Change) -> bool:
        """One undo step. If it is refused, that is said."""
        return self._whole(lambda: self.easel.do(name, change))

    def sketch(self, name: str, change: Change, *, afresh: bool = False) -> None:
        """Part of a gesture. Raises `Refused`, which its maker may wish to keep quiet."""
        self.easel.sketch(name, change, afresh=afresh)
        self.changed.emit()
        self._rest.start()

    def settle(self) -> None:
        self._whole(self.easel.settle)

    def abandon(self) -> None:
        self._whole(self.easel.abandon)

    def undo(self) -> None:
        self._whole(self.easel.undo)

    def redo(self) -> None:
        self._whole(self.easel.redo)

    def _whole(self, step: Callable[[], object]) -> bool:
        try:
            step()
        except Refused as refusal:
            self.said.emit(str(refusal))
            return False
        finally:
            self.announce()
        return True

    def announce(self) -> None:
        self.changed.emit()
        self.rest()

    def rest(self) -> None:
        self._rest.stop()
        if self._checked != (self.kit, self.draft):
            self._checked = self.kit, self.draft
            self.problems, self.setup = verdict_on(*self._checked)
        self.rested.emit()
