"""The list of what is wrong with the open scenario."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from battledeck.lab.editor.problems import Problem
from battledeck_qt.editor.desk import ScenarioDesk
from battledeck_qt.look import art
from battledeck_qt.look.widgets import column, label


class Problems(QWidget):
    chosen = Signal(object)

    def __init__(self, desk: ScenarioDesk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: list[Problem] | None = None
        self.list = QListWidget()
        self.list.setAccessibleName("Problems")
        self.list.setProperty("look", "spaced")
        self.list.setWordWrap(True)
        self.list.setIconSize(QSize(16, 16))
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self._none = label("Nothing is wrong. It is ready to play.", "muted", wrap=True)
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.list, self._none, margin=4))
        desk.rested.connect(self._refresh)

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit((self._shown or [])[self.list.row(item)])

    def _refresh(self) -> None:
        if self._desk.problems != self._shown:
            self.restyle()

    def restyle(self) -> None:
        self._shown = self._desk.problems
        icons = {True: art.icon("warning", "warning"), False: art.icon("eye", "muted")}
        self.list.clear()
        for problem in self._shown:
            item = QListWidgetItem(icons[problem.grave], problem.words, self.list)
            weight = (
                "It cannot be played like this." if problem.grave else "It can still be played."
            )
            item.setToolTip(f"{weight} Click to go there.")
        self.list.setVisible(bool(self._shown))
        self._none.setVisible(not self._shown)
