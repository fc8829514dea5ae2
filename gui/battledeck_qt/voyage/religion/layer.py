"""Temples on the star map."""

from collections.abc import Iterator

from battledeck.voyage.counsel.religion.temples import temples
from battledeck.voyage.state import CareerView
from battledeck_qt.voyage.map.layer import Badge, Layer
from battledeck_qt.voyage.map.pieces import sample

_TEMPLE = Badge("temple", "accent", "Temple", "A pod where influence buys a prophecy.", "Prophecy")


def _badges(view: CareerView) -> Iterator[tuple[int, Badge]]:
    return ((pod.star, _TEMPLE) for pod in temples(view))


LAYER = Layer([(sample(_TEMPLE), _TEMPLE.title, _TEMPLE.help)], _badges)
