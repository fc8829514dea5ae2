"""A star's gate, on the star's panel."""

from collections.abc import Iterator

from battledeck.voyage.counsel.gates import fares
from battledeck_qt.voyage.gates.layer import badge_of
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.layer import Row, Signpost


def rows(helm: Helm, star: int) -> Iterator[Row]:
    view = helm.view
    if owner := view.world.exchange.owner(star):
        yield Signpost(badge_of(view, owner, star), "Gates", owner.name)
    if helm.planning:
        yield from fares.passages(view, helm.orders, star)
        yield from fares.building(view, helm.orders, star)
