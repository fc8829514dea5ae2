"""Fitting modules."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class ShipPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Ship")

    def refresh(self) -> None:
        self.update()
