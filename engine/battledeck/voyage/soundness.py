"""What a loaded career must meet."""

from battledeck.core.soundness import need
from battledeck.voyage.state import Career


def verify(career: Career) -> None:
    seats = len(career.setup.profiles)
    counts = {len(career.world.captains), len(career.world.standings), len(career.sealed)}
    need(counts == {seats}, "its captains do not match its seats")
