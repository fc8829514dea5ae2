"""A career's scenario, as its data file describes it, and the setup that it makes."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.muster import numbered
from battledeck.voyage.almanac import MOST_CAPTAINS, Profile
from battledeck.voyage.catalogue import catalogue_of
from battledeck.voyage.state import Setup


class Scenario(Value, frozen=True):
    name: Name
    captains: Annotated[tuple[Profile, ...], Meta(min_length=1, max_length=MOST_CAPTAINS)]
    rivals: Annotated[int, Meta(ge=0, le=MOST_CAPTAINS)] = 12
    """So many more captains, from the top of the almanac's list."""
    briefing: Prose = ""
    turn_limit: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    galaxy: Annotated[int, Meta(ge=0, lt=10**9)] | None = None
    skill_tree: bool = False


def prepare(scenario: Scenario, content: Content) -> Setup:
    catalogue = catalogue_of(content)
    if scenario.rivals > len(rivals := catalogue.almanac.rivals):
        raise Invalid("rivals", f"the almanac has only {len(rivals)}")
    profiles = (*scenario.captains, *rivals[: scenario.rivals])
    if not 2 <= len(profiles) <= MOST_CAPTAINS:
        cause = f"a career has from 2 to {MOST_CAPTAINS} captains, and this has {len(profiles)}"
        raise Invalid("rivals", cause)
    names, hulls = numbered([p.name for p in profiles]), numbered([p.ship for p in profiles])
    return Setup(
        scenario.name,
        scenario.briefing.strip(),
        catalogue,
        tuple(replace(p, name=n, ship=s) for p, n, s in zip(profiles, names, hulls, strict=True)),
        scenario.turn_limit,
        scenario.galaxy,
        scenario.skill_tree,
    )


SCENARIO = Kind("scenario", "scenarios", "voyage", Scenario, prepare)
