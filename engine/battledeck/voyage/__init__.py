"""A captain's career among the stars. The names exported here are public."""

from battledeck.core.nesting import Leave
from battledeck.fleet.cards import Prime
from battledeck.voyage.cards import (
    Attack,
    Beacon,
    Collect,
    Jump,
    Navigate,
    Prospect,
    Refine,
    Salvage,
    Scan,
    Treat,
    Venture,
    Wait,
)
from battledeck.voyage.commands import Bid, Commit, Engage, Quote, Retire, Sale
from battledeck.voyage.state import sky_of

__all__ = [
    "Attack",
    "Beacon",
    "Bid",
    "Collect",
    "Commit",
    "Engage",
    "Jump",
    "Leave",
    "Navigate",
    "Prime",
    "Prospect",
    "Quote",
    "Refine",
    "Retire",
    "Sale",
    "Salvage",
    "Scan",
    "Treat",
    "Venture",
    "Wait",
    "sky_of",
]
