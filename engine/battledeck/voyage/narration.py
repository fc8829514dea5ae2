"""A career in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from battledeck.core.story import Entry
from battledeck.voyage.events import TurnBegan
from battledeck.voyage.state import CareerView


def narrate(frames: Sequence[tuple[Any, CareerView]]) -> Iterator[Entry]:
    for place, (event, _) in enumerate(frames):
        if isinstance(event, TurnBegan):
            yield Entry(place, f"Turn {event.turn}", kind="heading")
