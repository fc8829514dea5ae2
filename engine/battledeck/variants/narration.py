"""The events that the variants share, in words."""

from collections.abc import Iterator

from battledeck.core.story import DECISIVE, Entry
from battledeck.fleet import narration as shared
from battledeck.fleet.events import BaseEvent
from battledeck.variants.events import Settled
from battledeck.variants.state import Scene


def bout_heading(index: int, ships: tuple[int, int], scene: Scene) -> Iterator[Entry]:
    """Where there are several bouts, each one's lines stand under its ships' names."""
    if len(scene.arena.bouts) > 1:
        names = " against ".join(scene.ships[id].name for id in ships)
        yield Entry(index, names, "duel", unit=ships[0], kind="major")


def common_lines(index: int, event: BaseEvent, scene: Scene) -> Iterator[Entry]:
    if not isinstance(event, Settled):
        yield from (entry._replace(frame=index) for entry in shared.narrate([(event, scene)]))
    elif len(scene.arena.bouts) > 1:  # A lone bout's end is the duel's, which is told next.
        unit = event.ships[0] if event.winner is None else event.winner
        yield Entry(index, event.reason, "flag", unit=unit, kind="major", weight=DECISIVE)
