"""The market at the ship's star."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class MarketPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Market")

    def refresh(self) -> None:
        self.update()
