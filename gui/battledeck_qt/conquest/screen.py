"""A seat's screen in the galaxy."""

from collections.abc import Sequence

from PySide6.QtGui import QAction

from battledeck.conquest.commands import EndTurn
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.star_map import StarMap
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, row, tool
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.session import Session


class GalaxyScreen(Screen):
    layout_name = "galaxy"

    def __init__(self, session: Session, history: Sequence[QAction]) -> None:
        super().__init__()
        self.orders = Orders(session)
        self.map = StarMap(self.orders)
        self.setCentralWidget(self.map)
        end = button("End turn", lambda: self.orders.give(EndTurn()), "end-turn", "primary")
        self.bar = widgets.frame(row(None, *map(tool, history), end))
        session.played.connect(self._catch_up)
        session.jumped.connect(self._catch_up)

    @property
    def desk(self) -> Session:
        return self.orders.session

    def retire(self) -> None:
        self.desk.played.disconnect(self._catch_up)
        self.desk.jumped.disconnect(self._catch_up)

    def _catch_up(self) -> None:
        self.orders.show(self.desk.view)
