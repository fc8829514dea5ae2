"""The endless map."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class StarMap(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Star map")

    def refresh(self) -> None:
        self.update()
