"""The manual's contents, and the results of a search that stand in for them."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QTextDocument
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.rulebook.pages import Page, Section, pages
from battledeck_qt.rulebook.search import Hit

Row = QModelIndex | QPersistentModelIndex
_DEEPEST = 3
_PAD = 8


class Contents(QTreeWidget):
    """Only the page on show is unfolded, until the reader unfolds another."""

    picked = Signal(object)

    def __init__(self, listed: Iterable[Page]) -> None:
        super().__init__()
        self._items: dict[Section, QTreeWidgetItem] = {}
        self.setAccessibleName("Contents")
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setExpandsOnDoubleClick(False)
        for page in listed:
            top = above = self._add(page.sections[0], self.invisibleRootItem())
            for section in page.sections[1:]:
                if section.level < _DEEPEST:
                    above = self._add(section, top)
                elif section.level == _DEEPEST:
                    self._add(section, above)
        self.restyle()
        self.currentItemChanged.connect(self._pick)
        self.itemClicked.connect(self._pick)

    def _add(self, section: Section, parent: QTreeWidgetItem) -> QTreeWidgetItem:
        item = self._items[section] = QTreeWidgetItem(parent, [section.heading])
        item.setToolTip(0, widgets.tip(section.heading))
        return item

    def restyle(self) -> None:
        for section, item in self._items.items():
            top = item.parent() is None
            item.setFont(0, theme.font(bold=top))
            item.setSizeHint(0, QSize(0, theme.font().pixelSize() + (16 if top else 11)))
            item.setForeground(
                0, theme.colour("muted" if pages()[section.page].technical else "text")
            )

    def _pick(self, item: QTreeWidgetItem | None) -> None:
        """There is none after a click on the empty space."""
        if item is not None:
            self.picked.emit(next(s for s, each in self._items.items() if each is item))

    def mark(self, section: Section) -> None:
        if item := self._items.get(section):
            self.blockSignals(True)
            top = self._items[pages()[section.page].sections[0]]
            if not top.isExpanded():
                self.collapseAll()
                self.expandRecursively(self.indexFromItem(top))
            self.setCurrentItem(item)
            self.blockSignals(False)


class Results(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.hits: Sequence[Hit] = ()
        self.setAccessibleName("Results")
        self.setItemDelegate(_HitPainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def show_hits(self, hits: Sequence[Hit]) -> None:
        self.blockSignals(True)
        self.clear()
        self.hits = hits
        self.addItems(
            [f"{hit.section.heading}, in {pages()[hit.section.page].title}" for hit in hits]
        )
        self.blockSignals(False)
        self.scrollToTop()

    def mark(self, row: int) -> None:
        self.blockSignals(True)
        self.setCurrentRow(row)
        self.blockSignals(False)

    def restyle(self) -> None:
        self.doItemsLayout()


class _HitPainter(QStyledItemDelegate):
    """A heading, its page, and two lines of its text."""

    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self._results = results

    def sizeHint(self, option: QStyleOptionViewItem, index: Row) -> QSize:
        return QSize(0, _line("body") + 3 * _line("small") + 2 * _PAD + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Row) -> None:
        hit, rect = self._results.hits[index.row()], QRectF(option.rect)
        line = rect.adjusted(_PAD + 4, _PAD, -_PAD, 0)
        with paint.saved(painter):
            if option.state & QStyle.StateFlag.State_Selected:
                paint.box(painter, rect.adjusted(4, 1, -2, -1), theme.colour("hover"), radius=5)
            for words, size, colour in (
                (hit.section.heading, "body", "text"),
                (pages()[hit.section.page].title, "small", "muted"),
            ):
                line.setHeight(_line(size))
                font = theme.font(size, bold=size == "body")
                paint.text(painter, line, words, font, theme.colour(colour))
                line.translate(0, _line(size))
            painter.translate(line.left(), line.top() + 2)
            _snippet(hit, line.width()).drawContents(
                painter, QRectF(0, 0, line.width(), 2 * _line("small"))
            )


def _line(size: str) -> int:
    return QFontMetrics(theme.font(size)).height()


def _snippet(hit: Hit, width: float) -> QTextDocument:
    text, accent = theme.colour("text").name(), theme.colour("accent").name()
    pieces = (
        f'<span style="color: {accent}; font-weight: 600">{escape(words)}</span>'
        if matched
        else escape(words)
        for words, matched in hit.snippet()
    )
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setDefaultFont(theme.font("small"))
    document.setHtml(f'<span style="color: {text}">{"".join(pieces)}</span>')
    document.setTextWidth(width)
    return document
