"""The temples, from the nearest. The chosen one opens into its orders."""

from PySide6.QtCore import QRectF

from battledeck.voyage.cards import Favour
from battledeck.voyage.counsel.peoples import regard, visits
from battledeck.voyage.counsel.peoples.visits import Visit
from battledeck.voyage.counsel.religion import temples
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.religion.records import Creed
from battledeck_qt.sheets.lettering import caption
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.peoples.sightings import draw_cell, draw_pod, draw_whereabouts
from battledeck_qt.voyage.peoples.visits import draw_visit
from battledeck_qt.voyage.pieces.ledger import Ledger


class Temples(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Temples", "Prophecy", 270)
        self._wanted: object = None
        self._creed: Creed | None = None
        self._temples, self._visits = list[Pod](), list[Visit]()
        self._chosen: Pod | None = None

    def choose(self, id: object) -> None:
        self._wanted = id
        self.show_creed(self._creed)

    def show_creed(self, creed: Creed | None) -> None:
        view, orders, self._creed = self.helm.view, self.helm.orders, creed
        if not self.follow(view, orders, self.helm.planning, creed, self._wanted):
            return
        self._temples, self._visits = temples.temples(view), []
        self._chosen = pod = max(self._temples, key=lambda p: p.id == self._wanted, default=None)
        if pod and self.helm.planning:
            self._visits = [*filter(None, [visits.journey(view, orders, pod)])]
            favour = visits.visit(view, orders, pod, Favour(pod.id))
            self._visits += [favour] * (not (favour.order.barred or temples.affordable(view, pod)))
            self._visits += temples.prophesying(view, orders, pod, creed)

    def draw(self, page: Page) -> None:
        caption(page, "Temples", "Your influence" * (self.helm.captain is not None))
        for pod in self._temples:
            self._draw_temple(page, page.take(22, 3), pod)
            for visit in self._visits if pod == self._chosen else ():
                draw_visit(self, page, visit, "Prophecy", urged=visit is self._visits[0])
        if not self._temples:
            page.prose("No pod is a temple just now.")

    def _draw_temple(self, page: Page, line: QRectF, pod: Pod) -> None:
        view, cell = self.helm.view, line.adjusted(line.width() - 76, 0, 0, 0)
        draw_pod(self, page, line, pod, self.choose, chosen=pod == self._chosen)
        draw_whereabouts(page, view, pod, line.adjusted(0, 0, -80, 0), cell)
        if view.own:
            held = regard.figure(view.world.peoples.standing(view.seat, pod.people))
            tone = "good" if temples.affordable(view, pod) else "muted"
            draw_cell(page, cell.adjusted(38, 0, 0, 0), "influence", tone, held, tone)
