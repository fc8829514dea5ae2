"""Shows a tooltip, or any other note, where it hides the least."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

_GAP = 6


def show_tip(pointer: QPoint, words: str, owner: QWidget, part: QRect) -> None:
    """About one part of a widget. It stays for as long as the pointer is in that."""
    QToolTip.showText(pointer, words, owner, part)
    whole = QRect(owner.mapToGlobal(part.topLeft()), part.size())
    for shown in QApplication.topLevelWidgets():
        # At the foot of the screen Qt puts it over whatever is above, such as the hint line.
        if shown.windowType() == Qt.WindowType.ToolTip and shown.y() < whole.top():
            shown.move(beside(whole, shown.geometry(), owner.screen().availableGeometry()))


def clearest(places: Iterable[QRectF], bounds: QRectF, taken: Sequence[QRectF]) -> QRectF:
    """The first of those that hide the least, once they have been pushed inside the bounds."""

    def inside(place: QRectF) -> QRectF:
        left = max(bounds.left(), min(place.left(), bounds.right() - place.width()))
        top = max(bounds.top(), min(place.top(), bounds.bottom() - place.height()))
        return QRectF(left, top, place.width(), place.height())

    def hidden(place: QRectF) -> float:
        return sum(part.width() * part.height() for part in map(place.intersected, taken))

    return min(map(inside, places), key=hidden)


def beside(part: QRect, tip: QRect, screen: QRect) -> QPoint:
    """To the right of the part, or else the left, and as low as the screen allows."""
    right, left = part.right() + _GAP, part.left() - _GAP - tip.width()
    x = right if right + tip.width() <= screen.right() else max(screen.left(), left)
    return QPoint(x, screen.bottom() - tip.height())
