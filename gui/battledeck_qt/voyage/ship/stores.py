"""Credits, ore, modules and secrets at a glance."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class Stores(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Stores")

    def refresh(self) -> None:
        self.update()
