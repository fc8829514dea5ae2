"""A duel's scenario, as its data file describes it, and the setup that it makes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import BattledeckError, Invalid
from battledeck.core.fields import Name, Positive, Prose
from battledeck.core.value import Value
from battledeck.core.words import numbered
from battledeck.duel.pairing import power
from battledeck.duel.state import TURN_LIMIT, DuelSetup
from battledeck.fleet.contest import Muster
from battledeck.fleet.forces import Listed, Listing, check_count, commission_all
from battledeck.fleet.gathering import Entrant, names_of
from battledeck.fleet.tuning import Catalogue, catalogue_of


class Duellist(Listing, frozen=True, kw_only=True):
    fleet: Name | None = None
    """Ships that name the same fleet follow one leader."""
    rank: Positive | None = None
    """1 is first. Ships without one follow, by their strength at short range."""


class Side(Value, frozen=True):
    name: Name
    ships: Annotated[tuple[Duellist, ...], Meta(min_length=1)]


class DuelScenario(Value, frozen=True):
    name: Name
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=2)]
    briefing: Prose = ""
    turn_limit: Annotated[int, Meta(ge=1, le=1000)] = TURN_LIMIT


def prepare(scenario: DuelScenario, content: Content) -> DuelSetup:
    check_count(sum(len(side.ships) for side in scenario.sides))
    entries = [
        (Listed(f"sides[{seat + 1}].ships[{number}]", seat, entry, None), entry)
        for seat, side in enumerate(scenario.sides)
        for number, entry in enumerate(side.ships, 1)
    ]
    catalogue = catalogue_of(content)
    ships = commission_all([listed for listed, _ in entries], content, catalogue)
    fleets: dict[tuple[int, str], list[int]] = {}
    for ship, (listed, entry) in zip(ships, entries, strict=True):
        if not power(ship):
            raise Invalid(f"{listed.place}.design", f"{ship.name} has no weapon to duel with")
        fleets.setdefault((ship.seat, (entry.fleet or "").casefold()), []).append(ship.id)

    def rank(id: int) -> tuple[float, int]:
        return entries[id][1].rank or float("inf"), -power(ships[id], "short")

    return DuelSetup(
        title=scenario.name,
        briefing=scenario.briefing.strip(),
        catalogue=catalogue,
        sides=numbered([side.name for side in scenario.sides]),
        ships=ships,
        round_limit=scenario.turn_limit,
        fleets=tuple(tuple(sorted(fleet, key=rank)) for fleet in fleets.values()),
    )


def challenge(entrants: Sequence[Entrant], muster: Muster, catalogue: Catalogue) -> DuelSetup:
    """A duel between two seats who muster and rank their own fleets."""
    if len(entrants) != 2:
        raise BattledeckError(f"A duel has two sides, not {len(entrants)}.")
    return DuelSetup(
        title="Challenge",
        briefing="Each side picks its ships in secret, and ranks them. Equal ranks meet.",
        catalogue=catalogue,
        sides=names_of(entrants),
        ships=(),
        muster=muster,
    )


SCENARIO = Kind("scenario", "scenarios", "duel", DuelScenario, prepare)
