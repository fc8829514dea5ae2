"""A search box with its results, and the way from one match to the next."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from battledeck.core.fields import LONGEST_NAME
from battledeck_qt.look import shortcuts, widgets
from battledeck_qt.look.actions import keyed
from battledeck_qt.look.widgets import column, label
from battledeck_qt.rulebook.lists import Results
from battledeck_qt.rulebook.pages import pages
from battledeck_qt.rulebook.search import Hit, Index, Span

_TIPS = (
    "Try one word from the game, such as shields, rads or cover. Or clear the box for the contents."
)


@cache
def _index() -> Index:
    return Index(s for page in pages().values() if not page.technical for s in page.sections)


class Finder(QStackedWidget):
    """It shows the results, or what to try if there are none. Its owner places the other parts."""

    moved = Signal()
    """To another match, or to none."""

    def __init__(self) -> None:
        super().__init__()
        self._matches: list[tuple[int, Span]] = []
        """Each with its row of the results."""
        self._at, self._correction = 0, ""
        self.box = QLineEdit(clearButtonEnabled=True, maxLength=LONGEST_NAME)
        self.box.setAccessibleName("Search")
        self.box.textChanged.connect(self._search)
        self.box.installEventFilter(self)
        self.tally = label(look="muted")
        self.steps = [
            keyed(
                self,
                "Previous match",
                "",
                lambda: self._step(-1),
                "previous-match",
                icon="chevron-up",
            ),
            keyed(self, "Next match", "", lambda: self._step(1), "next-match", icon="chevron-down"),
        ]
        self.results = Results()
        self.results.currentRowChanged.connect(self._go_to_row)
        self.results.clicked.connect(lambda index: self._go_to_row(index.row()))
        self._nothing = label(wrap=True)
        self._instead = widgets.button("", lambda: self.box.setText(self._correction), "search")
        self._instead.setAutoDefault(False)
        advice = column(
            self._nothing, self._instead, label(_TIPS, "muted", wrap=True), None, margin=14, gap=12
        )
        self.addWidget(self.results)
        self.addWidget(widgets.frame(advice, "panel"))
        self.restyle()
        self._go_to(0)

    def restyle(self) -> None:
        self.box.setPlaceholderText(f"Search {shortcuts.hint('({find})')}".strip())

    @property
    def searching(self) -> bool:
        return bool(self.box.text().strip())

    @property
    def current(self) -> tuple[Hit, Span] | None:
        """A result, and the place of one of its matches in its page."""
        if not self._matches:
            return None
        row, span = self._matches[self._at]
        return self.results.hits[row], span

    def spans_in(self, page: str) -> list[Span]:
        return [span for row, span in self._matches if self.results.hits[row].section.page == page]

    def _search(self, query: str) -> None:
        hits = _index().search(query) if self.searching else []
        self.results.show_hits(hits)
        self._matches = [
            (row, (section.start + start, section.start + end))
            for row, (section, spans) in enumerate(hits)
            for start, end in spans
        ]
        if self.searching and not hits:
            self._correction = _index().correction(query)
            self._nothing.setText(f"Nothing in the manual matches “{query.strip()}”.")
            self._instead.setText(
                widgets.elided(f" Search for “{self._correction}”", self.width() - 80)
            )
            self._instead.setAccessibleName(f"Search for {self._correction}")
            self._instead.setVisible(bool(self._correction))
        self.setCurrentIndex(not hits)
        self._go_to(0)

    def _go_to(self, at: int) -> None:
        self._at = at
        self.tally.setText(f"{at + 1} of {len(self._matches)}" if self._matches else "")
        for step in self.steps:
            step.setEnabled(bool(self._matches))
        if self._matches:
            self.results.mark(self._matches[at][0])
        self.moved.emit()

    def _go_to_row(self, wanted: int) -> None:
        rows = [row for row, _ in self._matches]
        if wanted in rows:
            self._go_to(rows.index(wanted))

    def _step(self, by: int) -> None:
        if self._matches:
            self._go_to((self._at + by) % len(self._matches))
        elif self.searching and self._correction:
            self._instead.click()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """From the box, Enter goes through the matches and the arrows through the results."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._go_to_row(self.results.currentRow() + (-1 if event.key() == Qt.Key.Key_Up else 1))
        else:
            return False
        return True
