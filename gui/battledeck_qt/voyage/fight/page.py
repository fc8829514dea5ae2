"""A fight that is about to begin."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class FightPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Fight")

    def refresh(self) -> None:
        self.update()
