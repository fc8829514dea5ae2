"""Standard widgets, made the same way everywhere. Users' names always stay plain text."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFontMetrics,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QDockWidget,
    QFrame,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from battledeck_qt.look import art, paint, theme

Part = QWidget | QLayout | int | None
"""In a row or column, a number is a gap, and None takes up the slack."""

_MANY_TABS = 8


def tip(words: str, title: str = "") -> str:
    """A tooltip that wraps, and in which nothing is read as markup."""
    heading = f"<b>{escape(title)}</b><br>" if title else ""
    return f"<qt>{heading}{escape(words).replace(chr(10), '<br>')}</qt>" if words or title else ""


def literal(words: str) -> str:
    """For a button or menu, where an ampersand would mark a shortcut."""
    return words.replace("&", "&&")


def elided(words: str, width: int) -> str:
    """To a width at the usual text size, so that larger text keeps the same words."""
    metrics = QFontMetrics(theme.font())
    return metrics.elidedText(words, Qt.TextElideMode.ElideRight, theme.scaled(width))


def label(words: str = "", look: str = "", *, wrap: bool = False) -> QLabel:
    result = QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("look", look)
    return result


class _Eliding(QLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        room, mode = self.contentsRect(), Qt.TextElideMode.ElideRight
        words = self.fontMetrics().elidedText(self.text(), mode, room.width())
        if words == self.text():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), words)


def narrow_label(look: str = "") -> QLabel:
    """Its words are cut short, rather than widen what it is in."""
    result = _Eliding(textFormat=Qt.TextFormat.PlainText)
    result.setProperty("look", look)
    result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return result


def reword(control: QPushButton, words: str) -> None:
    control.setText(f" {literal(words)}" if control.property("art") else literal(words))
    control.setAccessibleName(words)


def set_icon(holder: QPushButton | QAction, icon: str) -> None:
    holder.setProperty("art", icon)
    colour = "on-accent" if holder.property("look") == "primary" else "text"
    if isinstance(holder, QPushButton):
        holder.setIcon(art.icon(icon, colour, (holder.iconSize().width(),)))
    else:
        holder.setIcon(art.icon(icon, colour))


def set_look(target: QPushButton | QLabel, look: str) -> None:
    """Restyles a button or a label that may already be on show."""
    target.setProperty("look", look)
    target.style().unpolish(target)
    target.style().polish(target)
    if isinstance(target, QPushButton) and (icon := target.property("art")):
        set_icon(target, icon)


def button(
    words: str, slot: Callable[[], object], icon: str = "", look: str = "", *, large: bool = False
) -> QPushButton:
    result = QPushButton(f" {literal(words)}" if icon else literal(words))
    result.setAccessibleName(words)
    result.setProperty("look", look)
    result.setProperty("large", large)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    if icon:
        result.setIconSize(QSize(20, 20) if large else QSize(16, 16))
        set_icon(result, icon)
    result.clicked.connect(lambda: slot())
    return result


def one_of(owner: QWidget, buttons: Sequence[QPushButton], current: int = 0) -> None:
    """Makes some buttons a choice, in which exactly one is down."""
    group = QButtonGroup(owner)
    for index, choice in enumerate(buttons):
        choice.setCheckable(True)
        choice.setChecked(index == current)
        group.addButton(choice)


def tabbed(
    pages: Mapping[str, QWidget], look: str, current: int = 0
) -> tuple[QBoxLayout, QStackedWidget]:
    """A row of tabs, and the stack of pages that they turn."""
    stack = QStackedWidget()
    tabs = [
        button(name, partial(stack.setCurrentIndex, stack.addWidget(page)), look=look)
        for name, page in pages.items()
    ]
    for tab in tabs:
        tab.setProperty("crowded", len(tabs) > _MANY_TABS)
    one_of(stack, tabs, current)
    stack.setCurrentIndex(current)
    return row(*tabs, None, gap=4), stack


def fit_text(widget: QWidget, width: int = 0, height: int = 0) -> None:
    """Fixes a width, a height or both, which then grow with the text size."""
    widget.setProperty("room", QSize(width, height))
    refit(widget)


def refit(widget: QWidget) -> None:
    if (room := widget.property("room")) is not None:
        if room.width():
            widget.setFixedWidth(theme.scaled(room.width()))
        if room.height():
            widget.setFixedHeight(theme.scaled(room.height()))


def _line_up(
    direction: QBoxLayout.Direction, parts: Sequence[Part], margin: int, gap: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def row(*parts: Part, margin: int = 0, gap: int = 8) -> QBoxLayout:
    return _line_up(QBoxLayout.Direction.LeftToRight, parts, margin, gap)


def column(*parts: Part, margin: int = 0, gap: int = 8) -> QBoxLayout:
    return _line_up(QBoxLayout.Direction.TopToBottom, parts, margin, gap)


def shared_out(layout: QBoxLayout, *shares: int) -> QBoxLayout:
    """Its parts divide the room in these proportions. One with no share keeps its own size."""
    for place, share in enumerate(shares):
        layout.setStretch(place, share)
    return layout


def chooser(
    name: str, options: Sequence[str], current: int, chosen: Callable[[int], object]
) -> QComboBox:
    """A drop-down menu. `chosen` hears only of what the player picks."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.addItems(list(options))
    box.setCurrentIndex(current)
    box.setMaxVisibleItems(20)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.activated.connect(lambda index: chosen(index))
    return box


def frame(layout: QLayout, look: str = "") -> QFrame:
    result = QFrame()
    result.setProperty("look", look)
    result.setLayout(layout)
    return result


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def dock(name: str, content: QWidget, *extras: QWidget, titled: bool = True) -> QDockWidget:
    """A panel that can be dragged by its caption to another side of the window."""
    result = QDockWidget(name)
    result.setObjectName(name)
    result.setFeatures(
        QDockWidget.DockWidgetFeature.DockWidgetMovable
        | QDockWidget.DockWidgetFeature.DockWidgetClosable
    )
    caption = row(label(name.upper(), "caption"), None, *extras) if titled else row()
    caption.setContentsMargins(10, 6 if titled else 4, 6, 2 if titled else 0)
    result.setTitleBarWidget(frame(caption, "panel"))
    result.setWidget(frame(column(content), "panel"))
    return result


def message(parent: QWidget, title: str, words: str) -> QMessageBox:
    """A box for the caller to add buttons to, and open. It never blocks."""
    box = QMessageBox(parent)
    box.setTextFormat(Qt.TextFormat.RichText)
    box.setText(tip(words, title))
    box.setWindowTitle("Battledeck")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


class Drawing(QWidget):
    """Shows whatever a function paints."""

    def __init__(
        self, draw: Callable[[QPainter, QRectF], object], size: tuple[int, int] | None = None
    ) -> None:
        super().__init__()
        self.draw = draw
        if size:
            self.setFixedSize(*size)

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            self.draw(painter, QRectF(self.rect()))


def side_mark(seat: int) -> Drawing:
    """It keeps the livery that its side has now."""
    liveries = theme.liveries()

    def draw(painter: QPainter, rect: QRectF) -> None:
        with theme.dressed(liveries):
            paint.side_mark(painter, rect.center(), 6, seat)

    return Drawing(draw, (16, 16))
