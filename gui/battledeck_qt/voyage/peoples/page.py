"""The Peoples page."""

from PySide6.QtWidgets import QWidget

from battledeck.voyage.counsel.peoples import pods
from battledeck.voyage.peoples.records import Pod
from battledeck_qt.look.widgets import column, row, scrolling, shared_out
from battledeck_qt.sheets.touchable import Snug
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.peoples.dossier import Dossier
from battledeck_qt.voyage.peoples.roll import Roll
from battledeck_qt.voyage.peoples.sightings import Headings, Sightings, spot_name

_ROLL = 260
"""The most height that the peoples' tiles take."""
_SHARES = (500, 320)
"""Of the page's width."""


class PeoplesPage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._subject = helm, object()
        """A people's id or a pod's. Otherwise the nearest pod is shown."""
        self._star = -1
        self.roll, self.sightings = Roll(helm, self.attend), Sightings(helm, self.attend)
        self.dossier = Dossier(helm)
        left = column(Snug(self.roll, _ROLL), Headings(helm), scrolling(self.sightings), gap=0)
        shared_out(left, 0, 0, 1)
        self.setLayout(shared_out(row(left, scrolling(self.dossier), margin=2, gap=0), *_SHARES))
        self.setAccessibleName("Peoples")
        self.setProperty("topic", "Pods")

    def refresh(self) -> None:
        """The choice is forgotten when the ship comes to another star that has a pod."""
        captain = self._helm.captain
        if captain and captain.star != self._star:
            self._star = captain.star
            self._subject = (
                None if self._helm.view.world.peoples.at(captain.star) else self._subject
            )
        people, pod = self._chosen()
        self.roll.show_chosen(people)
        self.sightings.show_chosen(pod)
        self.dossier.show_chosen(people, pod)

    def attend(self, subject: object) -> None:
        self._subject = subject
        self.refresh()
        if pod := self._chosen()[1]:
            self.sightings.scroll_to(spot_name(self._helm, pod))

    def _chosen(self) -> tuple[str, Pod | None]:
        view, subject = self._helm.view, self._subject
        cultures, near = view.setup.gazetteer.culture, pods.nearest(view)
        pod = next((each for each in near if subject in (each.id, each.people)), None)
        if isinstance(subject, str) and subject in cultures:
            return subject, pod
        pod = pod or next(iter(near), None)
        return pod.people if pod else next(iter(cultures)), pod
