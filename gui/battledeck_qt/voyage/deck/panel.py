"""The hand over the turn's deck."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class DeckPanel(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Turn deck")

    def refresh(self) -> None:
        self.update()
