"""A battle in which to try one design out."""

from collections.abc import Sequence

from msgspec.structs import replace

from battledeck.fleet.design import Design
from battledeck.fleet.points import price
from battledeck.fleet.quick import face_off
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import Catalogue


def trial_battle(design: Design, known: Sequence[Design], catalogue: Catalogue) -> Setup:
    """Against the other design that is nearest to it in points."""
    points = price(design, catalogue).points
    others = [other for other in known if other != design] or [design]
    rival = min(others, key=lambda other: abs(price(other, catalogue).points - points))
    briefing = f"{design.text} It meets {rival.name}, the design nearest to it in points.".strip()
    setup = face_off([design], [rival], catalogue, "hex")
    return replace(setup, title=f"Trial of {design.name}", briefing=briefing)
