"""Secrets in the map's key. The chart draws their badges, as it does any secret's."""

from battledeck_qt.voyage.map import pieces
from battledeck_qt.voyage.map.layer import Badge, Layer

_KEY = {
    "dig": ("Your dig", "A secret: excavate there for the next relic."),
    "crime": ("Scene of a crime", "A secret: yours to cover up, or another's to expose."),
}

LAYER = Layer(
    key=[
        (pieces.sample(Badge(icon, tone, *_KEY[kind], topic)), *_KEY[kind])
        for kind, (icon, tone, topic) in pieces.BADGES.items()
        if kind in _KEY
    ]
)
