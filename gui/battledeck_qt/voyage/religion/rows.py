"""A star's temples, in its panel."""

from collections.abc import Iterator

from battledeck.voyage.counsel.religion import temples
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.layer import Row


def rows(helm: Helm, star: int) -> Iterator[Row]:
    for pod in helm.view.world.peoples.at(star):
        found = (
            temples.prophesying(helm.view, helm.orders, pod) if pod.temple and helm.planning else []
        )
        yield from (visit.order for visit in found if not visit.distant)
