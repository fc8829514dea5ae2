"""The Invasion page."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from battledeck.voyage.counsel.invasions import threat
from battledeck_qt.look import widgets
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.invasions.war_map import TOPIC, WarMap
from battledeck_qt.voyage.pieces.bouts import Bouts

TRIALS = 24


class InvasionPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self.bouts = helm, Bouts(self, TRIALS)
        self.sheet = WarMap(helm, self.bouts)
        self.setLayout(widgets.column(widgets.scrolling(self.sheet)))
        self.setAccessibleName("Invasion")
        self.setProperty("topic", TOPIC)
        self.setFocusProxy(self.sheet)
        self.bouts.changed.connect(self.sheet.update)

    def attend(self, raider: int) -> None:
        self.sheet.chosen = raider
        self.sheet.update()

    def refresh(self) -> None:
        helm = self._helm
        if helm.planning:
            self.bouts.weigh(helm.view, threat.bouts(helm.view), helm.view.setup.duel)
        else:
            self.bouts.stop()
        self.sheet.refresh()

    def hideEvent(self, _: QHideEvent) -> None:
        self.bouts.stop()
        self.sheet.chosen = None
