"""A star's pods, in its panel."""

from collections.abc import Iterator

from battledeck.voyage.cards import Ask, Favour
from battledeck.voyage.counsel.peoples import pods, visits
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.layer import Row, Signpost
from battledeck_qt.voyage.peoples.layer import badge_of


def rows(helm: Helm, star: int) -> Iterator[Row]:
    """Its favour and its boon are offered once the ship is there, or will be."""
    view = helm.view
    for pod in view.world.peoples.at(star):
        badge = badge_of(view, pod)
        title = f"{badge.title}, {pods.stay_words(view, pod)}"
        yield Signpost(badge._replace(title=title), "Peoples", pod.id)
        for card in (Favour(pod.id), Ask(pod.id)) if helm.planning else ():
            if not (visit := visits.visit(view, helm.orders, pod, card)).distant:
                yield visit.order
