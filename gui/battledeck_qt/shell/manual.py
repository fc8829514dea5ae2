"""The guides and the rulebook, from the same files as the docs."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action, keyed, tool
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.rulebook.finder import Finder
from battledeck_qt.rulebook.lists import Contents
from battledeck_qt.rulebook.page_view import PageView
from battledeck_qt.rulebook.pages import Section, linked, pages, section_on


class _Bookmark(NamedTuple):
    page: str
    place: int


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Battledeck manual")
        self.resize(1040, 620)
        self._behind: list[_Bookmark] = []
        self._ahead: list[_Bookmark] = []
        self._browsing_matches = False
        """A whole search is one step back, however many letters and matches it took."""
        self.page, self.contents, self.finder = PageView(), Contents(pages().values()), Finder()
        self._title, self._side = label(look="heading"), QStackedWidget()
        self._back = keyed(self, "Back", "", self._go_back, "page-back", icon="back")
        self._forward = keyed(self, "Forward", "", self._go_on, "page-forward", icon="forward")
        find = action(self, "Search", self._start_search, "find")
        self.addActions([find, self._back, self._forward, *self.finder.steps])
        self._lay_out()
        self.contents.picked.connect(self._turn_to)
        self.finder.moved.connect(self._show_match)
        self.page.anchorClicked.connect(self._follow)
        self.page.verticalScrollBar().valueChanged.connect(self._mark_section)
        self.page.viewport().installEventFilter(self)

    def _lay_out(self) -> None:
        finder = self.finder
        self._side.addWidget(self.contents)
        self._side.addWidget(finder)
        widgets.fit_text(self._side, 280)
        widgets.fit_text(finder.box, 264)
        tools = (tool(self._back), tool(self._forward), 8, self._title, None, finder.tally, 4)
        bar = row(finder.box, 12, *tools, *map(tool, finder.steps), margin=8, gap=4)
        self.setLayout(column(widgets.frame(bar, "bar"), row(self._side, self.page, gap=1), gap=0))

    def open_at(self, topic: str) -> None:
        """A topic is a heading, or a link such as "rules.md#fire"."""
        self.show()
        self.raise_()
        self.activateWindow()
        self.finder.box.clear()
        self._turn_to(section_on(topic))
        (self.page if topic else self.finder.box).setFocus()

    @property
    def _here(self) -> list[_Bookmark]:
        """Empty until a page has been opened."""
        return [_Bookmark(self.page.shown.name, self.page.place)] if self.page.shown else []

    def _show(self, page: str, place: int) -> None:
        self._browsing_matches = False
        self.page.show_page(pages()[page])
        self.page.scroll_to(place)
        self.page.highlight(self.finder.spans_in(page), None)
        self._title.setText(pages()[page].title)
        self._mark_section()
        self._offer_ways()

    def _offer_ways(self) -> None:
        self._back.setEnabled(bool(self._behind))
        self._forward.setEnabled(bool(self._ahead))

    def _turn_to(self, section: Section) -> None:
        left = self._here
        self._show(section.page, section.start)
        if left and left != self._here:
            self._behind, self._ahead = self._behind + left, []
            self._offer_ways()
        # The last headings of a page cannot be scrolled to the top.
        self.contents.mark(section)

    def _mark_section(self) -> None:
        self.contents.mark(self.page.section)

    def _go_back(self) -> None:
        self._ahead += self._here
        self._show(*self._behind.pop())

    def _go_on(self) -> None:
        self._behind += self._here
        self._show(*self._ahead.pop())

    def _follow(self, link: QUrl) -> None:
        assert self.page.shown is not None
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif section := linked(f"{link.fileName()}#{link.fragment()}", self.page.shown.name):
            self._turn_to(section)

    def _start_search(self) -> None:
        self.finder.box.setFocus()
        self.finder.box.selectAll()

    def _show_match(self) -> None:
        self._side.setCurrentIndex(self.finder.searching)
        if not (current := self.finder.current):
            self.page.highlight((), None)
            return
        (section, _), span = current
        if not self._browsing_matches:
            self._behind, self._ahead = self._behind + self._here, []
        self._show(section.page, section.start)
        self._browsing_matches = True
        self.contents.mark(section)
        self.page.reveal(span[0])
        self.page.highlight(self.finder.spans_in(section.page), span)

    def restyle(self) -> None:
        if page := self.page.shown:
            self.page.set_again(page)
            self.page.highlight(self.finder.spans_in(page.name), None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.finder.searching:
            self.finder.box.clear()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """For a mouse with buttons for back and forward."""
        ways = {Qt.MouseButton.BackButton: self._back, Qt.MouseButton.ForwardButton: self._forward}
        released = event.type() == QEvent.Type.MouseButtonRelease
        if released and isinstance(event, QMouseEvent) and event.button() in ways:
            ways[event.button()].trigger()
        return False
