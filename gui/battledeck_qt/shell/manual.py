"""The guides and the rulebook, from the same files as the docs."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlock, QTextCursor, QTextTable
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from battledeck.files.places import bundled
from battledeck_qt.look import theme
from battledeck_qt.look.widgets import row

_PAGES = ("guide.md", "shipyard.md", "barracks.md", "rules.md", "skirmish.md")


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Battledeck manual")
        self.resize(920, 640)
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName("Manual")
        self.page.document().setDocumentMargin(20)
        self.page.setMarkdown(
            "\n\n".join((bundled("docs") / page).read_text("utf-8") for page in _PAGES)
        )
        self.page.anchorClicked.connect(self._follow)
        self._headings = self._dress()
        self.contents = QListWidget()
        self.contents.setAccessibleName("Contents")
        self.contents.setProperty("look", "spaced")
        self.contents.ensurePolished()
        self.contents.setFixedWidth(220)
        for block in self._headings:
            level = block.blockFormat().headingLevel()
            self.contents.addItem("    " * (level == 3) + block.text())
            top = level == 1
            self.contents.item(self.contents.count() - 1).setFont(theme.font(bold=top))
        self.contents.currentRowChanged.connect(self._scroll_to)
        self.setLayout(row(self.contents, self.page, gap=1))

    def open_at(self, topic: str) -> None:
        self.show()
        self.raise_()
        titles = [block.text().lower() for block in self._headings]
        index = titles.index(topic.lower()) if topic.lower() in titles else 0
        self.contents.setCurrentRow(index)
        self._scroll_to(index)

    def _follow(self, link: QUrl) -> None:
        self.open_at(link.fragment().replace("-", " ") or link.path().removesuffix(".md"))

    def _scroll_to(self, index: int) -> None:
        top = self.page.document().documentLayout().blockBoundingRect(self._headings[index]).top()
        self.page.verticalScrollBar().setValue(round(top) - 12)

    def _dress(self) -> list[QTextBlock]:
        """Spaces out what Markdown leaves cramped, and finds the headings."""
        document, headings = self.page.document(), []
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                form = frame.format()
                form.setCellPadding(5)
                form.setBottomMargin(10)
                form.setBorderBrush(theme.colour("border"))
                frame.setFormat(form)
        block = document.begin()
        while block.isValid():
            spacing = block.blockFormat()
            if not QTextCursor(block).currentTable():
                spacing.setTopMargin(22 if spacing.headingLevel() else 0)
                spacing.setBottomMargin(8)
                QTextCursor(block).setBlockFormat(spacing)
            if spacing.headingLevel() in (1, 2, 3):
                headings.append(block)
            block = block.next()
        return headings
