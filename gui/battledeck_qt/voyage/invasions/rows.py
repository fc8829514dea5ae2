"""The raiders that are at the selected star, or will be."""

from collections.abc import Iterator

from battledeck.voyage.counsel.invasions import threat
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.invasions.layer import badge_of
from battledeck_qt.voyage.map.layer import Row, Signpost


def rows(helm: Helm, star: int) -> Iterator[Row]:
    if call := threat.call_at(helm.view, star):
        yield Signpost(badge_of(call), "Invasion", call.first)
