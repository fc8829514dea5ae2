"""The things to print, and their sizes in millimetres."""

from PySide6.QtCore import QSizeF

CARD = QSizeF(63.5, 88.9)
BLEED = 3.0
