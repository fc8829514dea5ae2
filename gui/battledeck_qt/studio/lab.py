"""The lab: the win rate, over a tab for each other measure."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from battledeck.core.content import Key
from battledeck.lab.studies import Study
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.widgets import column
from battledeck_qt.studio.battles import BattlesDialog
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.dialling import BalancePanel, SweepPanel
from battledeck_qt.studio.exhibit import Exhibit
from battledeck_qt.studio.exporting import save_picture, save_table
from battledeck_qt.studio.gauge import Gauge
from battledeck_qt.studio.heat_map import HeatMap
from battledeck_qt.studio.kit import StudioKit
from battledeck_qt.studio.rivals import Rivals
from battledeck_qt.studio.season import Season
from battledeck_qt.studio.strengths import Strengths
from battledeck_qt.studio.tabs import Tabs


class Lab(QWidget):
    replay_wanted = Signal(object)

    def __init__(
        self,
        desk: Desk,
        kit: StudioKit,
        entrants: Callable[[], list[Key]],
        odds: Callable[[Desk, Rivals], Exhibit],
    ) -> None:
        super().__init__()
        self._desk, self.rivals, self.season = desk, Rivals(desk), Season(self, desk, entrants)
        self.gauge = Gauge(desk, self.rivals)
        self.gauge.battles_wanted.connect(self._list_battles)
        self.exports = [
            action(self, "Save the chart as PNG…", self._save_chart, icon="picture"),
            action(self, "Save the table as CSV…", self._save_table, icon="export"),
        ]
        self.pages = Tabs(
            {
                "Odds": lambda: self._heeded(odds(desk, self.rivals)),
                "Sweep": lambda: self._heeded(SweepPanel(desk, self.rivals)),
                "Balance": lambda: self._heeded(BalancePanel(desk, self.rivals)),
                "League": lambda: self._heeded(HeatMap(desk, self.season)),
                "Points": lambda: self._heeded(Strengths(desk, self.season, kit)),
            },
            *(tool(export, "quiet") for export in self.exports),
        )
        layout = column(self.gauge, 4, self.pages.row, self.pages.stack, margin=8, gap=6)
        layout.setStretchFactor(self.pages.stack, 1)
        self.setLayout(layout)
        self.setMinimumWidth(440)

    def _heeded(self, page: Exhibit) -> Exhibit:
        page.battles_wanted.connect(self._list_battles)
        return page

    def _shown(self) -> tuple[str, Exhibit] | None:
        page = self.pages[name := self.pages.current]
        if not page.table():
            self._desk.said.emit("There is nothing to save until this has been run.")
            return None
        return f"{self._desk.stock.name_of(self._desk.bench.design)} {name}", page

    def _save_chart(self) -> None:
        if shown := self._shown():
            save_picture(self, shown[0], shown[1].picture)

    def _save_table(self) -> None:
        if shown := self._shown():
            save_table(self, shown[0], shown[1].table())

    def _list_battles(self, study: Study, names: list[str], place: int) -> None:
        dialog = BattlesDialog(self, study, names, place)
        dialog.chosen.connect(self.replay_wanted)
        dialog.open()
