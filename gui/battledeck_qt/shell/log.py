"""The log. Each line opens into its dice and steps."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from battledeck.core.story import Detail, Entry
from battledeck_qt.look import art, paint, shortcuts, theme

Index = QModelIndex | QPersistentModelIndex
_WRAP = Qt.TextFlag.TextWordWrap
_HOVER = "Hover over anything to have it explained. {rule} opens its rule."
_ICON, _TEXT_RIGHT, _DIE = 12, 28, 17


class Log(QTreeWidget):
    unit_picked = Signal(int)
    gutter = 42
    """To the middle of a line's icon. Its tick stands before that."""

    def __init__(self, welcome: str) -> None:
        """`welcome` is shown until there is something to tell."""
        super().__init__()
        self._welcome = welcome
        self.entries: list[Entry] = []
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(_Lines(self))
        self.setAccessibleName("Log")
        self.setProperty("topic", "An attack")
        self.itemClicked.connect(self._open)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """Lines that stay the same stay open."""
        same = 0
        while same < min(len(entries), len(self.entries)) and entries[same] == self.entries[same]:
            same += 1
        if same == len(entries) == len(self.entries):
            return
        while self.topLevelItemCount() > same:
            self.takeTopLevelItem(self.topLevelItemCount() - 1)
        self.entries = list(entries)
        for entry in entries[same:]:
            item = QTreeWidgetItem(self, [entry.text])
            item.addChildren([QTreeWidgetItem([detail.text]) for detail in entry.details])
        self.scroll_to_latest()

    def scroll_to_latest(self) -> None:
        self.scrollToBottom()

    def line_at(self, index: Index) -> Entry | Detail:
        parent = index.parent()
        if parent.isValid():
            return self.entries[parent.row()].details[index.row()]
        return self.entries[index.row()]

    def opens(self, line: Entry) -> bool | None:
        """Whether a line that opens in some way of its own is open."""
        return None

    def _open(self, item: QTreeWidgetItem) -> None:
        if isinstance(line := self.line_at(self.indexFromItem(item)), Entry):
            self.pick(line, item)
        else:
            self.pick_detail(self.indexFromItem(item))

    def pick_detail(self, index: Index) -> None:
        """In most logs it is only to be read."""

    def ink(self, line: Entry | Detail) -> str:
        if isinstance(line, Detail):
            return "text" if line.heading else "muted"
        return {"heading": "accent", "warning": "warning", "minor": "muted"}.get(line.kind, "text")

    def tint(self, line: Entry) -> QColor:
        """Of its icon."""
        return theme.colour("accent") if line.seat is None else theme.side(line.seat)

    def dice_height(self, line: Detail, width: float) -> float:
        return _DIE

    def paint_dice(self, painter: QPainter, line: Detail, room: QRectF) -> None:
        ordinary = sorted(line.dice[line.special :], reverse=True)
        for place, face in enumerate((*line.dice[: line.special], *ordinary)):
            rect = QRectF(room.left() + place * (_DIE + 2), room.top(), _DIE, _DIE)
            paint.die(painter, rect, face, lit=face >= line.counts_from)
            if place < line.special:
                paint.box(painter, rect, None, theme.colour("weapon"), 3, 2)

    def pick(self, line: Entry, item: QTreeWidgetItem) -> None:
        item.setExpanded(not item.isExpanded())
        if item.isExpanded() and line.details:
            self.scrollToItem(item, QTreeWidget.ScrollHint.PositionAtTop)
        if line.unit is not None:
            self.unit_picked.emit(line.unit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (item := self.currentItem()):
            self._open(item)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries:
            with paint.smooth(self.viewport()) as painter:
                painter.setPen(theme.colour("muted"))
                words = f"{self._welcome}\n\n{shortcuts.hint(_HOVER)}"
                painter.drawText(self.rect().adjusted(10, 6, -10, 0), _WRAP, words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # Lines wrap, so their heights are known only once the panel has its width.
        QTimer.singleShot(0, self, self.scroll_to_latest)


class _Lines(QStyledItemDelegate):
    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self._log = log

    def _words(self, line: Entry | Detail) -> tuple[QRectF, QFont]:
        """Where a line's words go, from the line's top left."""
        bold = line.kind in ("heading", "major") if isinstance(line, Entry) else line.heading
        font = theme.font("small", bold=bold)
        left = self._log.gutter + _ICON
        width = self._log.width() - left - _TEXT_RIGHT
        top = 4 if bold or isinstance(line, Entry) else 1
        return QRectF(left, top, width, _height(line.text, width, bold, theme.look())), font

    def sizeHint(self, _: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._log.line_at(index)
        words, below = self._words(line)[0], 4 if isinstance(line, Entry) else 1
        if isinstance(line, Detail) and line.dice:
            below = round(self._log.dice_height(line, words.width())) + 5
        return QSize(1, round(words.bottom()) + below)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, size = self._log.line_at(index), option.rect.size()
        rect, (words, font) = QRectF(QPointF(), size), self._words(line)
        with paint.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(option.rect.topLeft())
            current = option.state & QStyle.StateFlag.State_Selected
            painter.fillRect(rect, theme.colour("hover" if current else "panel"))
            if isinstance(line, Detail):
                rule = QRectF(words.left() - _ICON - 1, 0, 1, rect.height())
                painter.fillRect(rule, theme.colour("border"))
                self._log.paint_dice(painter, line, words.translated(0, words.height() + 2))
            elif line.kind == "heading":
                painter.fillRect(rect, theme.colour("raised"))
                words.moveLeft(10)
                if (opened := self._log.opens(line)) is not None:
                    _paint_chevron(painter, rect, opened=opened)
            else:
                _paint_margin(painter, line, self._log.gutter, self._log.tint(line))
                if line.details:
                    _paint_chevron(painter, rect, opened=self._log.isExpanded(index))
            painter.setFont(font)
            painter.setPen(theme.colour(self._log.ink(line)))
            painter.drawText(words, _WRAP, line.text)


@lru_cache(maxsize=4096)
def _height(words: str, width: int, bold: bool, _look: object) -> float:
    """Every line is measured again whenever one is added."""
    metrics = QFontMetricsF(theme.font("small", bold=bold))
    return metrics.boundingRect(QRectF(0, 0, width, 1e4), _WRAP, words).height()


def _paint_margin(painter: QPainter, line: Entry, gutter: int, tint: QColor) -> None:
    if line.tick is not None:
        font, colour = theme.font("small"), theme.colour("muted")
        paint.text(
            painter, QRectF(2, 4, 28, theme.scaled(14)), str(line.tick), font, colour, paint.RIGHT
        )
    art.draw_icon(painter, line.icon, QPointF(gutter, 4 + theme.scaled(7)), 14, tint)


def _paint_chevron(painter: QPainter, rect: QRectF, *, opened: bool) -> None:
    spot = QPointF(rect.right() - 10, 4 + theme.scaled(7))
    chevron = "chevron-down" if opened else "chevron-right"
    art.draw_icon(painter, chevron, spot, 10, theme.colour("muted"))
