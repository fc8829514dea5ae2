"""One page of the manual, set in the window's own type and colours."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import (
    QFontDatabase,
    QPixmap,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from battledeck.files.places import bundled
from battledeck_qt.look import theme
from battledeck_qt.rulebook.pages import Page, Section, blocks_of
from battledeck_qt.rulebook.search import Span

_MARGIN = 24
_FULL_WIDTH = QTextLength(QTextLength.Type.PercentageLength, 100)
_SPACED = QTextBlockFormat.LineHeightTypes.ProportionalHeight.value


class PageView(QTextBrowser):
    """Places are counted in characters, so they outlast a change of width or text size."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.shown: Page | None = None
        self._scrolled_to = 0
        """A new text size moves the words before the page is set again, so the place is kept."""
        self.verticalScrollBar().valueChanged.connect(self._keep_place)
        self.setAccessibleName("Manual")
        self.setUndoRedoEnabled(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_page(self, page: Page) -> None:
        if page is not self.shown:
            self._set(page)

    def _set(self, page: Page) -> None:
        self.shown = page
        self.setExtraSelections([])
        old, document = self.document(), typeset(page)
        ours = old.parent() is self  # Qt deletes the first, which is its own.
        document.setParent(self)
        self._fit_pictures(document)
        self.setDocument(document)
        if ours:
            old.deleteLater()

    def _fit_pictures(self, document: QTextDocument) -> None:
        """Qt would shrink them without smoothing, which garbles their words."""
        ratio = self.devicePixelRatio()
        room = int((self.viewport().width() - 2 * _MARGIN) * ratio)
        for name in self.shown.pictures if self.shown else ():
            url = document.baseUrl().resolved(QUrl(name))
            picture = QPixmap(url.toLocalFile())
            if 0 < room < picture.width():
                picture = picture.scaledToWidth(room, Qt.TransformationMode.SmoothTransformation)
                picture.setDevicePixelRatio(ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, url, picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_pictures(self.document())
        super().resizeEvent(event)

    def set_again(self, page: Page) -> None:
        """In a new theme or text size."""
        place = self._scrolled_to
        self._set(page)
        self.scroll_to(place)

    def _keep_place(self) -> None:
        self._scrolled_to = self.place

    @property
    def place(self) -> int:
        """Of the first character on show."""
        return self.cursorForPosition(QPoint(0, _MARGIN)).position()

    @property
    def section(self) -> Section:
        """The one at the top of the view."""
        assert self.shown is not None
        place, sections = self.place, self.shown.sections
        return next((each for each in reversed(sections) if each.start <= place), sections[0])

    def _height_of(self, place: int) -> int:
        """Below the top of the page."""
        self.document().size()  # Qt lays a long page out bit by bit, unless its size is asked for.
        return (
            self.cursorRect(self._cursor((place, place))).top() + self.verticalScrollBar().value()
        )

    def scroll_to(self, place: int) -> None:
        self.verticalScrollBar().setValue(self._height_of(place) - _MARGIN + 4)

    def reveal(self, place: int) -> None:
        """Scrolls only if it is out of sight, and then leaves some text above it."""
        height, bar, room = (
            self._height_of(place),
            self.verticalScrollBar(),
            self.viewport().height(),
        )
        if not 0 <= height - bar.value() <= room - 2 * _MARGIN:
            bar.setValue(height - room // 3)

    def highlight(self, spans: Iterable[Span], current: Span | None) -> None:
        selections = []
        for span in spans:
            selection, look = QTextEdit.ExtraSelection(), QTextCharFormat()
            look.setBackground(theme.colour("accent", 1 if span == current else 0.28))
            if span == current:
                look.setForeground(theme.colour("on-accent"))
            selection.cursor, selection.format = self._cursor(span), look
            selections.append(selection)
        self.setExtraSelections(selections)

    def _cursor(self, span: Span) -> QTextCursor:
        return _selecting(self.document(), *span)


def _selecting(document: QTextDocument, start: int, end: int) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def runs_of(block: QTextBlock) -> Iterator[tuple[Span, QTextCharFormat]]:
    """Each stretch of a block that has one format."""
    for run in block.textFormats():
        start = block.position() + run.start
        yield (start, start + run.length), QTextCharFormat(run.format)


def typeset(page: Page) -> QTextDocument:
    document = QTextDocument()
    document.setUndoRedoEnabled(False)
    document.setDefaultFont(theme.font())
    document.setBaseUrl(QUrl.fromLocalFile(f"{bundled('docs')}/"))
    document.setMarkdown(page.source)
    document.setDocumentMargin(_MARGIN)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)
    for block in blocks_of(document):
        if not QTextCursor(block).currentTable():
            _space(block)
        for span, look in list(runs_of(block)):
            if _letter(look, block):
                _selecting(document, *span).setCharFormat(look)
    return document


def _rule(table: QTextTable) -> None:
    form = table.format()
    form.setCellPadding(6)
    form.setCellSpacing(0)
    form.setBorder(1)
    form.setBorderCollapse(True)
    form.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    form.setBorderBrush(theme.colour("border"))
    form.setTopMargin(4)
    form.setBottomMargin(14)
    table.setFormat(form)
    for column in range(table.columns()):
        look = (cell := table.cellAt(0, column)).format()
        look.setBackground(theme.colour("raised"))
        cell.setFormat(look)


def _is_code(block: QTextBlock) -> bool:
    return block.isValid() and block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeFence)


def _space(block: QTextBlock) -> None:
    """Markdown leaves everything cramped."""
    form = block.blockFormat()
    form.setTopMargin(24 if form.headingLevel() > 1 else 0)
    if _is_code(block):
        form.setBackground(theme.colour("window"))
        form.setNonBreakableLines(False)
        form.setBottomMargin(0 if _is_code(block.next()) else 12)
    else:
        form.setBottomMargin(4 if block.textList() and block.next().textList() else 9)
        if "\N{OBJECT REPLACEMENT CHARACTER}" not in block.text():
            form.setLineHeight(120, _SPACED)
    QTextCursor(block).setBlockFormat(form)


def _letter(look: QTextCharFormat, block: QTextBlock) -> bool:
    """Changes the look of a heading, a link, code, bold or a picture. False for plain text."""
    level = block.blockFormat().headingLevel()
    code = _is_code(block) or look.fontFixedPitch()
    bold = look.font().bold()
    if look.isImageFormat():
        look.setProperty(QTextFormat.Property.ImageMaxWidth, _FULL_WIDTH)
    elif level:
        look.clearProperty(QTextFormat.Property.FontSizeAdjustment)
        size = {1: "title", 2: "heading"}.get(level, "body")
        look.setFont(theme.font(size, bold=True, display=level < 3))
    elif code:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(theme.font().pixelSize() - 1)
        look.clearProperty(QTextFormat.Property.FontPointSize)
        look.setFont(
            font, QTextCharFormat.FontPropertiesInheritanceBehavior.FontPropertiesSpecifiedOnly
        )
    if bold:
        look.setFontWeight(theme.font(bold=True).weight().value)
    if look.isAnchor():
        look.setForeground(theme.colour("accent"))
        look.setFontUnderline(True)
    return bool(level or code or bold or look.isAnchor() or look.isImageFormat())
