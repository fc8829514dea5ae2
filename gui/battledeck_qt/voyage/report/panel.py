"""The report: the latest turn first, and only what is on show put into words."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QTreeWidgetItem

from battledeck.core.story import Detail, Entry
from battledeck.voyage.counsel.telling.lines import Frame, Line
from battledeck.voyage.counsel.telling.narration import current, latest_turn, sorted_out, tell
from battledeck.voyage.state import CareerView
from battledeck_qt.look import theme
from battledeck_qt.shell.log import Index, Log
from battledeck_qt.voyage import going
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces import coins
from battledeck_qt.voyage.report.links import follow

_WELCOME = "Each turn is told here. Click a line for its coins, its sums and its links."
_EARLIER = Entry(0, "Earlier turns…", "clock", kind="minor")
_QUIET = Line("Nothing of note.", "rest", "minor")
_BATCH = 5


class ReportPanel(Log):
    """The `frame` of a heading, or of folded news, is its turn."""

    wanted = Signal()
    """It has something new to show, or is being read."""
    gutter = 16

    def __init__(self, helm: Helm) -> None:
        super().__init__(_WELCOME)
        self._helm = helm
        self._view: CareerView | None = None
        self._rows: list[Line | None] = []
        """Beside each entry."""
        self._told: dict[int, tuple[Frame, list[Line]]] = {}
        """By turn, with the last frame that was told."""
        self._chosen: dict[int, bool] = {}
        """By turn, whether the player has opened it or shut it."""
        self._unfolded: set[int] = set()
        self._latest = self._fresh = self._oldest = 0
        self.setAccessibleName("Report")
        self.setProperty("topic", "The turn report")

    def refresh(self) -> None:
        if self._view is self._helm.view:
            return
        view = self._view = self._helm.view
        self._latest, self._chosen, self._unfolded = latest_turn(view), {}, set()
        playing = view is self._helm.session.view
        self._fresh = going.last_ordered(self._helm.session) if playing else self._latest
        self._oldest = max(1, self._fresh - 1)
        self._told = {turn: told for turn, told in self._told.items() if turn >= self._oldest}
        self._fill()
        self.wanted.emit()

    def _lines(self, turn: int) -> list[Line]:
        if not (frames := self._helm.past.rounds(turn, turn)):
            return []
        if turn not in self._told or self._told[turn][0] is not frames[-1]:
            self._told[turn] = frames[-1], tell(frames)
        return self._told[turn][1]

    def _shown(self, turn: int) -> list[tuple[Entry, Line | None]]:
        """What is routine comes last, and only in the latest turn or one that is asked for.

        After it comes the galaxy's news, which is one line until it is asked for.
        """
        view = self._helm.view
        lines, news = sorted_out([current(line, view) for line in self._lines(turn)], view)
        routine = [line for line in lines if line.kind == "minor"]
        whole = turn == self._latest or turn in self._chosen
        lines = [line for line in lines if line.kind != "minor"] + routine * whole
        if news and turn not in self._unfolded:
            fold = Entry(turn, f"News of the galaxy ({len(news)})…", "letter", kind="minor")
            return [*((_entry(line), line) for line in lines), (fold, None)]
        return [(_entry(line), line) for line in lines + news or [_QUIET]]

    def _fill(self) -> None:
        rows: list[tuple[Entry, Line | None]] = []
        for turn in range(self._latest, self._oldest - 1, -1):
            rows.append((heading := Entry(turn, f"Turn {turn}", kind="heading"), None))
            if self.opens(heading):
                rows += self._shown(turn)
        rows += [(_EARLIER, None)] * (self._oldest > 1)
        self._rows = [line for _, line in rows]
        self.show_entries([entry for entry, _ in rows])

    @property
    def wanted_height(self) -> int:
        """For the latest turn, and for as far down as any line is open."""
        height = wanted = headings = 0
        for row, entry in enumerate(self.entries):
            index = self.model().index(row, 0)
            opened = range(len(entry.details) * self.isExpanded(index))
            indexes = index, *(self.model().index(child, 0, index) for child in opened)
            height += sum(self.sizeHintForIndex(each).height() for each in indexes)
            headings += entry.kind == "heading"
            wanted = height if opened or headings < 2 or self._chosen or self._unfolded else wanted
        return wanted + 2 * self.frameWidth()

    def opens(self, line: Entry) -> bool | None:
        return self._chosen.get(line.frame, line.frame >= self._fresh)

    def pick(self, line: Entry, item: QTreeWidgetItem) -> None:
        if line is _EARLIER:
            turns = range(max(1, self._oldest - _BATCH), self._oldest)
            self._oldest = turns.start
            self._chosen |= dict.fromkeys(turns, True)
            self._refill(item)
        elif line.kind == "heading":
            self._chosen[line.frame] = not self.opens(line)
            self._refill(item)
        elif (told := self._rows[self.indexOfTopLevelItem(item)]) is None:
            self._unfolded.add(line.frame)
            self._refill(item)
        else:
            if told.links and told.links[0].to == "star" and not item.isExpanded():
                follow(self._helm, told.links[0])
                self.setFocus()
            super().pick(line, item)
        self.wanted.emit()

    def _refill(self, item: QTreeWidgetItem) -> None:
        """It keeps the reader's place."""
        row = self.indexOfTopLevelItem(item)
        self._fill()
        self.setCurrentIndex(index := self.model().index(row, 0))
        self.scrollTo(index, Log.ScrollHint.PositionAtTop)

    def pick_detail(self, index: Index) -> None:
        line = self._rows[index.parent().row()]
        if line and index.row() < len(line.links):
            follow(self._helm, line.links[index.row()])

    def scroll_to_latest(self) -> None:
        self.scrollToTop()

    def ink(self, line: Entry | Detail) -> str:
        if isinstance(line, Detail) and (line.heading or line.dice):
            return "accent" if line.heading else "text"
        return super().ink(line)

    def tint(self, line: Entry) -> QColor:
        return theme.colour("accent" if line.kind == "major" else self.ink(line))

    def dice_height(self, line: Detail, width: float) -> float:
        return coins.height_of(line.dice, width)

    def paint_dice(self, painter: QPainter, line: Detail, room: QRectF) -> None:
        coins.paint_coins(painter, line.dice, line.counts_from, room)


def _entry(line: Line) -> Entry:
    """Its links come before its details."""
    links = (Detail(f"→ {link.words}", heading=True) for link in line.links)
    return line.entry._replace(details=(*links, *line.details))
