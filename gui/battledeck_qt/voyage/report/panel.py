"""The report of each turn."""

from PySide6.QtWidgets import QWidget

from battledeck_qt.voyage.helm import Helm


class ReportPanel(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setAccessibleName("Report")

    def refresh(self) -> None:
        self.update()
