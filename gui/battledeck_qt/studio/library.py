"""The list of a library's designs and cards, with its search and filters."""

from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten
from typing import Any

from PySide6.QtCore import (
    QPointF,
    QRectF,
    QSignalBlocker,
    Qt,
)
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
)

from battledeck.core.content import Key
from battledeck.core.errors import BadFile
from battledeck.files.conform import as_id
from battledeck.files.stock import built_ins
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.rows import PaintedRows
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import Menu, titled
from battledeck_qt.studio.kit import StudioKit

_ROW = 42
_ORIGINS = {"": "Show all", "*own": "Mine", "*built-in": "Built in", "*unsaved": "Unsaved"}


def _trouble(problems: Sequence[BadFile]) -> str:
    more = f" {len(problems) - 1} more cannot be read." * (len(problems) > 1)
    return (
        f"{Path(problems[0].file).name}: {shorten(problems[0].cause, 110, placeholder='…')}{more}"
    )


class LibraryPanel(Part):
    quick = False

    def __init__(self, desk: Desk, kit: StudioKit) -> None:
        super().__init__(desk)
        self._kit, self._bench = kit, desk.bench
        self._notes: dict[Key, str] = {}
        self._unsaved: Sequence[Key] = ()
        self.keys: list[Key] = []
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the library")
        self.search.textChanged.connect(self.refresh)
        self.search.addAction(first := action(self, "Open the first", self._open_first))
        first.setShortcut(Qt.Key.Key_Down)
        first.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.search.returnPressed.connect(self._open_first)
        desk.opened.connect(self._show_all)
        self._shelf, self._filter = Menu("Shelf", kit.shelves), Menu("Filter")
        self._shelf.choose(desk.bench.focus.kind)
        self._shelf.chosen.connect(self._turn_to)
        self._filter.chosen.connect(self.refresh)
        self.list = QListWidget()
        self.list.setUniformItemSizes(True)
        self.list.setAccessibleName("Library")
        self.list.setItemDelegate(PaintedRows(self, self.paint_row, _ROW))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._select)
        self._problems = label(look="warning", wrap=True)
        self._tools = row(gap=3)
        self.setLayout(
            column(
                self._shelf,
                self.search,
                self._filter,
                self.list,
                self._problems,
                self._tools,
                margin=6,
                gap=5,
            )
        )
        self.setMinimumWidth(178)
        self.setProperty("topic", "The library")

    def offer(self, actions: Sequence[QAction]) -> None:
        """As buttons, and on the right button."""
        self.list.addActions(actions)
        for each in actions:
            self._tools.addWidget(tool(each), stretch=1)

    @property
    def designs(self) -> list[Key]:
        """Those that are listed or, on a shelf of cards, all of the kind in hand."""
        listed = [key for key in self.keys if key.kind.design and key in self.desk.stock]
        return listed or self.desk.bench.peers

    def begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _show_all(self) -> None:
        self._filter.choose("")
        with QSignalBlocker(self.search):
            self.search.clear()

    def _open_first(self) -> None:
        if self.keys:
            self.list.setCurrentRow(0)
            self.list.setFocus()

    def _turn_to(self, kind: object) -> None:
        """What is in hand follows the shelf: the design, a card that it names, or the first."""
        self._show_all()
        self.refresh()
        bench = self.desk.bench
        likely = (
            bench.focus,
            bench.design,
            *bench.craft.parts(bench.stock[bench.design]),
            *self.keys,
        )
        if key := next((key for key in likely if key.kind is kind), None):
            self.desk.select(key)

    def _select(self, place: int) -> None:
        if place >= 0:
            self.desk.select(self.keys[place])

    def refresh(self) -> None:
        bench, stock, before = self.desk.bench, self.desk.stock, self._bench
        self._bench, self._notes, self._unsaved = bench, {}, self.desk.workshop.unsaved
        if turned := bench.focus.kind is not before.focus.kind:
            self._shelf.choose(bench.focus.kind)
        shelved = [key for key in stock.documents if key.kind is self._shelf.value]
        tags = sorted(
            {(n, tag) for key in shelved for n, tag in enumerate(self._kit.tags(stock[key]))}
        )
        self._filter.offer(_ORIGINS | titled([tag for _, tag in tags]))
        if (turned or bench.focus not in before.stock) and not self._passes(bench.focus):
            self._show_all()  # What has just been made or opened should not be hidden.
        found = filter(self._passes, shelved)
        self._list(sorted(found, key=lambda k: (k not in stock.own, as_id(stock.name_of(k)))))
        problems = self.desk.workshop.folder.problems
        self._problems.setVisible(bool(problems))
        self._problems.setText(_trouble(problems) if problems else "")
        self._problems.setToolTip(widgets.tip("\n".join(map(str, problems[:8]))))

    def _passes(self, key: Key) -> bool:
        stock, document = self.desk.stock, self.desk.stock[key]
        tags = [*self._kit.tags(document), "*own" if key in stock.own else "*built-in", ""]
        if self._filter.value not in (*tags, *["*unsaved"] * (key in self._unsaved)):
            return False
        cards = self._kit.craft.parts(document) if key.kind.design else ()
        words = as_id(" ".join([key.id, *tags[:-2], *map(stock.name_of, (key, *cards))]))
        return all(as_id(word) in words for word in self.search.text().split())

    def _list(self, keys: list[Key]) -> None:
        stock, focus = self.desk.stock, self.desk.bench.focus
        with QSignalBlocker(self.list):
            if keys != self.keys:
                self.keys = keys
                self.list.clear()
                self.list.addItems([""] * len(keys))
            for place, key in enumerate(keys):
                item: QListWidgetItem = self.list.item(place)
                item.setText(stock.name_of(key))
                item.setToolTip(widgets.tip(self._whereabouts(key), stock.name_of(key)))
            self.list.setCurrentRow(keys.index(focus) if focus in keys else -1)
        self.list.viewport().update()

    def _whereabouts(self, key: Key) -> str:
        if key not in self.desk.stock.own:
            return "Built in. Changing it makes a copy."
        folder = self.desk.workshop.folder
        file = folder.path_for(key).relative_to(folder.root)
        replaces = " It replaces a built-in, and deleting it brings that back." * (
            key in built_ins()
        )
        return f"{'Not yet saved to' if key in self._unsaved else 'Saved in'} {file}.{replaces}"

    def paint_row(self, painter: QPainter, rect: QRectF, place: int) -> None:
        key, stock = self.keys[place], self._bench.stock
        picture = QRectF(rect.left() + 2, rect.top() + 2, _ROW - 6, _ROW - 6)
        self._kit.thumbnail(painter, picture, stock, key)
        line = QRectF(picture.right() + 7, rect.top() + 3, rect.width() - _ROW - 16, 18)
        font = theme.font(bold=key in stock.own)
        paint.text(painter, line, stock.name_of(key), font, theme.colour("text"))
        line.adjust(0, 16, 12, 16)
        paint.text(painter, line, self._note(key), theme.font("small"), theme.colour("muted"))
        if key in self._unsaved:
            paint.dot(
                painter, QPointF(rect.right() - 8, rect.top() + 12), 3.5, theme.colour("accent")
            )

    def _note(self, key: Key) -> str:
        if key not in self._notes:
            document: Any = self._bench.stock[key]
            words = [tag.replace("-", " ").capitalize() for tag in self._kit.tags(document)[:1]]
            points = [f"{self._bench.points(key)} {self._kit.unit}"] if key.kind.design else []
            self._notes[key] = " · ".join((*words, *points))
        return self._notes[key]
