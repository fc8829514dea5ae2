"""How long each thing that happens in a variant's round is shown for."""

from collections.abc import Mapping, Sequence
from typing import Any

from battledeck.fleet.events import RoundBegan
from battledeck_qt.fleet.beats import Cues
from battledeck_qt.shell.playback import Beat
from battledeck_qt.shell.session import Frame

LANDS = 0.6
"""How far through its beat an event takes effect."""


def beats_of(
    seconds: Mapping[type, float], cues_of: Cues, opening: Any, frames: Sequence[Frame]
) -> list[Beat]:
    """A beat for each frame. There is no clock, so a tick is a step that is shown."""
    beats: list[Beat] = []
    start, step, round = 0.0, 0, opening.round
    for index, frame in enumerate(frames):
        event = frame[0]
        if isinstance(event, RoundBegan):
            step, round = 0, event.round
        length = seconds.get(type(event), 0)
        kind, ticks = ("note", (step, step + 1)) if length else ("wait", (step, step))
        cues = tuple(cues_of(frame, LANDS))
        beats.append(Beat(kind, start, length, round, ticks, range(index, index + 1), LANDS, cues))
        start, step = start + length, ticks[1]
    end = range(len(frames), len(frames))
    return [*beats, Beat("wait", start, 0, round, (step, step), end, 1)]
