"""Shows a tooltip where it hides the least."""

from PySide6.QtCore import QPoint, QRect, Qt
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


def beside(part: QRect, tip: QRect, screen: QRect) -> QPoint:
    """To the right of the part, or else the left, and as low as the screen allows."""
    right, left = part.right() + _GAP, part.left() - _GAP - tip.width()
    x = right if right + tip.width() <= screen.right() else max(screen.left(), left)
    return QPoint(x, screen.bottom() - tip.height())
