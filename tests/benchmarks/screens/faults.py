"""Finds what is clipped or overlaps in a window: among its widgets, and in what they paint.
It also finds any key that two commands there share.

Painted text is seen as it goes through `paint.text`, so wrapped prose and charts' labels are not.
"""

from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QFontMetricsF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from battledeck_qt.decks.table import CardTable
from battledeck_qt.look import paint

_SLACK = 2
_BUTTON_PADDING = 8


def inspect(window, room):
    """Its picture, and its faults."""
    window.grab()  # Some parts learn their height by painting.
    window.layout().activate()
    painted, text = [], paint.text

    def spy(painter, rect, words, font, colour, align=paint.LEFT):
        text(painter, rect, words, font, colour, align)
        painted.append(_Words(painter, rect, words, align))

    with patch.object(paint, "text", spy):
        picture = window.grab()
    faults = [*_of_window(window, room), *_of_painting(painted), *_of_keys(window)]
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and widget.window() is window:
            own = (*_of_place(widget), *_of_words(widget))
            faults += [*(f"{_name(widget)} {fault}" for fault in own), *_of_layout(widget)]
    return picture, list(dict.fromkeys(faults))


def _name(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {(words or widget.accessibleName())[:40]!r}"


def _of_window(window, room):
    needs = window.minimumSizeHint().expandedTo(window.size())
    if needs.width() > room.width() or needs.height() > room.height():
        yield f"the window needs {needs.width()} x {needs.height()}"


def _of_keys(window):
    """Qt gives a key that two live commands share to neither."""
    live = {
        does: [key.toString() for key in does.shortcuts()]
        for does in window.findChildren(QAction)
        if does.isEnabled() and _on_offer(does, window)
    }
    for one, other in combinations(live, 2):
        if Qt.ShortcutContext.WindowShortcut in (one.shortcutContext(), other.shortcutContext()):
            for key in {*live[one]} & {*live[other]}:
                yield f"{key} is both {one.text()!r} and {other.text()!r}"


def _on_offer(does, window):
    return any(
        _on_offer(holder.menuAction(), window)
        if isinstance(holder, QMenu)
        else holder.isVisible() and holder.window() is window
        for holder in does.associatedObjects()
    )


def _of_place(widget):
    parent = widget.parentWidget()
    scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
    room = parent.rect().adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK)
    if not (scrolled or widget.size().isEmpty() or room.contains(widget.geometry())):
        yield f"sticks out of {_name(parent)}"
    long_deck = isinstance(parent, CardTable)  # It is meant to scroll.
    if (
        isinstance(widget, QScrollArea)
        and not long_deck
        and widget.horizontalScrollBar().maximum() > _SLACK
    ):
        yield f"scrolls sideways by {widget.horizontalScrollBar().maximum()}"


def _of_words(widget):
    hint, width_of = widget.sizeHint(), widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QLabel) and widget.text():
        wraps = widget.wordWrap()
        height = widget.heightForWidth(widget.width()) if wraps else hint.height()
        if height > widget.height() + _SLACK or (not wraps and hint.width() > widget.width() + 1):
            yield "is clipped"
    elif isinstance(widget, QAbstractButton) and widget.text():
        if max((hint - widget.size()).toTuple()) > _BUTTON_PADDING:
            yield "is clipped"
    elif isinstance(widget, QComboBox) and width_of(widget.currentText()) > _field(widget):
        yield f"clips {widget.currentText()!r}"
    elif isinstance(widget, QLineEdit) and width_of(widget.text()) > widget.width() - _SLACK:
        yield f"clips {widget.text()!r}"


def _field(box):
    """The width that a drop-down has for its words."""
    box.initStyleOption(option := QStyleOptionComboBox())
    whole, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
    return box.style().subControlRect(whole, option, part, box).width()


def _of_layout(parent):
    layouts = [top, *top.findChildren(QLayout)] if (top := parent.layout()) else []
    shown = [child for child in parent.children() if child.isWidgetType() and child.isVisible()]
    laid = [child for child in shown if any(layout.indexOf(child) >= 0 for layout in layouts)]
    for one, other in combinations(laid, 2):
        shared = one.geometry() & other.geometry()
        if min(shared.width(), shared.height()) > _SLACK:
            yield f"{_name(one)} overlaps {_name(other)}"


class _Words:
    """One line of painted text, and the box of its ink in its widget."""

    def __init__(self, painter, rect, words, align):
        metrics, device = QFontMetricsF(painter.font()), painter.device()
        self.words, self.widget = words, device if isinstance(device, QWidget) else None
        self.cropped = painter.hasClipping()
        """As a picture of a map is meant to be."""
        self.cut = metrics.horizontalAdvance(words) > rect.width() + 1
        line = metrics.boundingRect(rect, align.value, words)
        ink = metrics.tightBoundingRect(words).translated(
            line.left(), line.top() + metrics.ascent()
        )
        if self.cut:
            ink = QRectF(rect.left(), ink.top(), rect.width(), ink.height())
        self.ink = painter.transform().mapRect(ink)


def _of_painting(painted):
    yield from (f"{each.words!r} is cut short" for each in painted if each.cut)
    placed = [each for each in painted if each.widget and each.words.strip()]
    for each in placed:
        scrolls = isinstance(each.widget.parentWidget(), QAbstractScrollArea)
        room = QRectF(each.widget.rect()).adjusted(-1, -1, 1, 1)
        if not (scrolls or each.cropped or room.contains(each.ink)):
            yield f"{each.words!r} runs out of {_name(each.widget)}"
    for one, other in combinations(placed, 2):
        shared = one.ink & other.ink
        twice = one.words == other.words  # A shadow, or a second coat.
        if one.widget is other.widget and not twice and min(shared.size().toTuple()) > 1:
            yield f"{one.words!r} overlaps {other.words!r}"
