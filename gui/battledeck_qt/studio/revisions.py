"""The named revisions of the design in hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QListWidget

from battledeck.core.fields import LONGEST_NAME
from battledeck.core.revisions import Revision
from battledeck.lab.bench import Bench
from battledeck.lab.rates import Rate
from battledeck.lab.revisions import forgetting, keeping, restoring, revisions
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk, Part

_HELP = "A revision keeps the design, your own parts of it, and its win rate as it stands."


class RevisionsPanel(Part):
    quick = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._shown: tuple[Revision, ...] = ()
        self._name, self._note = QLineEdit(maxLength=LONGEST_NAME), QLineEdit(maxLength=1000)
        for line, name in ((self._name, "Revision name"), (self._note, "Note")):
            line.setAccessibleName(name)
            line.setPlaceholderText(name)
            line.returnPressed.connect(self._keep)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName("Revisions")
        self.list.setProperty("look", "spaced")
        self._buttons = [
            button("Go back to it", partial(self._act, "go back to", restoring), "undo"),
            button("Forget it", partial(self._act, "forget", forgetting), "delete"),
        ]
        top = row(self._name, button("Keep revision", self._keep, "revision"), gap=5)
        parts = label(_HELP, "muted", wrap=True), top, self._note, self.list
        self.setLayout(column(*parts, row(*self._buttons, None), margin=2, gap=6))
        self.setProperty("topic", "Revisions")

    def refresh(self) -> None:
        if (kept := revisions(self.desk.bench)) != self._shown:
            self._shown = kept
            self.list.clear()
            self.list.addItems([_words(revision) for revision in reversed(kept)])
            self.list.setCurrentRow(0)
        for each in self._buttons:
            each.setEnabled(bool(kept))

    def _keep(self) -> None:
        name, note, (rivals, rate) = self._name.text(), self._note.text(), self.desk.measured
        if self.desk.do("keep a revision", lambda bench: keeping(bench, name, note, rivals, rate)):
            self._name.clear()
            self._note.clear()
            self.refresh()

    def _act(self, verb: str, change: Callable[[Bench, int], Bench]) -> None:
        self.refresh()
        if self._shown:
            place = len(self._shown) - 1 - max(0, self.list.currentRow())
            self.desk.do(f"{verb} {self._shown[place].name}", lambda bench: change(bench, place))


def _words(revision: Revision) -> str:
    rate = Rate(revision.score, revision.battles)
    measured = (
        f"{rate} of {rate.battles} against {revision.rivals}" if rate.battles else "Not measured"
    )
    return f"{revision.name} · {revision.points} points\n{measured}\n{revision.note}".strip()
