"""The Peoples page."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class PeoplesPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm

    def refresh(self) -> None:
        self.update()
