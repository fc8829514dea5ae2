"""A scenario that is open for editing: its file, its undo history, and a gesture under way."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from battledeck.core.errors import BadFile
from battledeck.core.history import History
from battledeck.files.documents import CARRIED
from battledeck.lab.editor import sources
from battledeck.lab.editor.draft import Draft
from battledeck.lab.editor.keys import data_of
from battledeck.lab.editor.kit import Kit
from battledeck.lab.editor.placing import in_step
from battledeck.lab.editor.sources import Source

Change = Callable[[Draft], Draft]


class Easel:
    def __init__(self, draft: Draft, source: Source, *, unsaved: bool = False) -> None:
        self.draft, self.source = draft, source
        self.history = History(draft)
        self._saved = None if unsaved else draft
        self._gesture = ""
        self.reload()

    @classmethod
    def recovered(cls, path: Path) -> "Easel":
        """From an autosave. Undo leads back to what was last saved."""
        draft, source = sources.unpacked(path)
        with suppress(BadFile):
            saved = sources.read(source.text, path)
            if saved.ruleset == draft.ruleset and data_of(saved) != data_of(draft):
                easel = cls(saved, source, unsaved=source.path is None)
                easel.history.record("the recovered changes", draft)
                easel.draft = draft
                return easel
        return cls(draft, source, unsaved=True)

    def reload(self) -> None:
        """Looks again at the designs that are installed."""
        self._kit = sources.kit_for(self.draft, self.source)
        self._carried = self.draft.keys.get(CARRIED)

    @property
    def kit(self) -> Kit:
        if self.draft.keys.get(CARRIED) is not self._carried:
            self.reload()
        return self._kit

    @property
    def unsaved(self) -> bool:
        return self.draft != self._saved

    @property
    def undo_name(self) -> str | None:
        return self._gesture if self.draft != self.history.present else self.history.undo_name

    @property
    def redo_name(self) -> str | None:
        return None if self.draft != self.history.present else self.history.redo_name

    def sketch(self, name: str, change: Change, *, afresh: bool = False) -> None:
        """Part of a gesture, which is one step. `afresh` drops the parts before.

        If the change is refused, nothing happens.
        """
        if name != self._gesture:
            self.settle()
        before = self.history.present if afresh else self.draft
        self.draft, self._gesture = in_step(self.kit, before, change(before)), name

    def settle(self) -> None:
        if self.draft != self.history.present:
            self.history.record(self._gesture, self.draft)
        self._gesture = ""

    def abandon(self) -> None:
        """Takes back the gesture under way."""
        self.draft, self._gesture = self.history.present, ""

    def do(self, name: str, change: Change) -> None:
        self.settle()
        self.sketch(name, change)
        self.settle()

    def undo(self) -> None:
        self.settle()
        self.history.undo()
        self.abandon()

    def redo(self) -> None:
        self.settle()
        self.history.redo()
        self.abandon()

    def save(self, *, as_copy: bool = False, to: Path | None = None) -> Path | None:
        """A copy goes among the user's own. Gives where any other version was put aside."""
        self.settle()
        if moving := as_copy or to is not None:
            self.do("carry its designs", lambda draft: sources.portable(self.kit, draft, to))
        source = Source(text=self.source.text) if moving else self.source
        self.source, aside = sources.saved(self.draft, source, to)
        self._saved = self.draft
        if moving:
            self.reload()
        return aside
