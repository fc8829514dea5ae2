"""The two orders that slow the crew's ageing, each with what it would do."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from battledeck.voyage.counsel.people import prognosis
from battledeck.voyage.counsel.people.prognosis import Remedy
from battledeck.voyage.forecast import Forecast
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label
from battledeck_qt.voyage.helm import Helm

_WIDTH = 168
_ORDERS = {
    "Treat": ("treat", "Adds Treat and its sick bay cards to the deck. It tends the whole crew."),
    "Life support": ("life-support", "Puts a life support card first in the deck."),
}


class Care(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self._seen: Forecast | None = None
        self._remedies: dict[str, Remedy] = {}
        self.buttons: dict[str, QPushButton] = {}
        self.effects: dict[str, QLabel] = {}
        layout = column(6, gap=0)
        for name, (icon, help) in _ORDERS.items():
            self.buttons[name] = button(name, partial(self._order, name), icon)
            # Or a click that disables it would pass the focus on to the sheet.
            self.buttons[name].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.buttons[name].setToolTip(widgets.tip(help, name))
            self.effects[name] = label(look="small", wrap=True)
            layout.addLayout(column(self.buttons[name], self.effects[name], 3, gap=2))
        layout.addStretch()
        self.setLayout(layout)
        self.setProperty("topic", "Age and health")
        self.setFixedWidth(_WIDTH)

    def refresh(self) -> None:
        helm, seen = self._helm, self._helm.forecast
        self.setVisible(helm.live)
        if not helm.live or seen is None or seen is self._seen:
            return
        self._seen = seen
        self._remedies = {
            "Treat": prognosis.treatment(helm.view, helm.orders),
            "Life support": prognosis.life_support(helm.view, helm.orders, seen),
        }
        for name, remedy in self._remedies.items():
            self.buttons[name].setEnabled(remedy.deck is not None)
            self.effects[name].setText(remedy.words)

    def _order(self, name: str) -> None:
        self._helm.amend(f"add {name}", deck=self._remedies[name].deck)
