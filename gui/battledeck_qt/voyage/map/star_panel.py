"""The selected star, and what can be done there."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class StarPanel(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Star")

    def refresh(self) -> None:
        self.update()
