"""A design's ship in an empty battle, for tools that lay out its cards."""

from msgspec.structs import replace

from battledeck.fleet import secrets
from battledeck.fleet.contest import Contest
from battledeck.fleet.design import Design
from battledeck.fleet.quick import face_off
from battledeck.fleet.state import FleetView, Theatre
from battledeck.fleet.tuning import Catalogue


def slipway(design: Design, catalogue: Catalogue) -> FleetView:
    """The ship is the first. It has no deck yet, and its officers have drawn nothing."""
    setup = face_off([design], [replace(design, name="the enemy")], catalogue, "hex")
    return secrets.view(Contest(setup, 0, setup.ships, Theatre(), (None, None)), 0)
