"""The star's panel over the report, each with as much room as it can be given."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from battledeck_qt.look import theme
from battledeck_qt.voyage.map.star_panel import StarPanel
from battledeck_qt.voyage.report.panel import ReportPanel

_LEAST_STAR, _LEAST_REPORT = 300, 150


class Side(QSplitter):
    """When both cannot have all that they want, it goes to the one that was last attended to."""

    def __init__(self, star: StarPanel, report: ReportPanel) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._star, self._report, self._reading = star, report, False
        self.addWidget(star)
        self.addWidget(report)
        self.setMinimumWidth(theme.size("sheet_width"))
        star.sheet.grew.connect(self._share, Qt.ConnectionType.QueuedConnection)
        report.wanted.connect(lambda: self.favour(report))

    def favour(self, panel: QWidget) -> None:
        self._reading = panel is self._report
        self._share()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share()

    def _share(self) -> None:
        room = self.height() - self.handleWidth()
        most = room - _LEAST_REPORT
        if self._reading:
            most = min(most, max(_LEAST_STAR, room - self._report.wanted_height))
        wanted = self._star.sheet.minimumHeight() + 2 * self._star.frameWidth()
        star = max(1, min(most, wanted))
        self.setSizes([star, room - star])
