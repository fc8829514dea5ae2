"""A campaign, as its data file describes it, and the setup that it makes."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.campaign.aftermath import arrived
from battledeck.campaign.chapters import BattleFile, ChapterFile, StandIns, chapter_of
from battledeck.campaign.recruits import OfficerFile, ShipFile, officer_of, spare_of, vessel_of
from battledeck.campaign.state import Chapter, Company, Officer, Prices, Setup
from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Count, Name, Prose
from battledeck.core.value import Value
from battledeck.core.words import count
from battledeck.fleet import tuning as fleet
from battledeck.fleet.design import Mount
from battledeck.skirmish import tuning as skirmish


class Posting(OfficerFile, frozen=True, kw_only=True):
    ship: Name | None = None


class Scenario(Value, frozen=True):
    name: Name
    company: Name
    foe: Name
    ships: Annotated[tuple[ShipFile, ...], Meta(min_length=1, max_length=12)]
    officers: Annotated[tuple[Posting, ...], Meta(min_length=1, max_length=24)]
    chapters: Annotated[tuple[ChapterFile, ...], Meta(min_length=1, max_length=20)]
    briefing: Prose = ""
    supply: Count = 0
    hold: Annotated[tuple[Mount, ...], Meta(max_length=24)] = ()
    prices: Prices = Prices()


def prepare(scenario: Scenario, content: Content) -> Setup:
    catalogue, armoury = fleet.catalogue_of(content), skirmish.catalogue_of(content)
    _check_names(scenario)
    _check_starts(scenario)
    company = Company(
        scenario.supply,
        tuple(
            vessel_of(f"ships[{n}]", file, content, catalogue)
            for n, file in enumerate(scenario.ships, 1)
        ),
        tuple(_officers(scenario, content)),
        tuple(spare_of(f"hold[{n}]", each, catalogue) for n, each in enumerate(scenario.hold, 1)),
    )
    ours = StandIns(scenario.company, scenario.ships[0].design, scenario.officers[0].character)
    chapters: tuple[Chapter, ...] = ()
    for number, file in enumerate(scenario.chapters, 1):
        try:
            chapters += (chapter_of(file, ours, chapters, content),)
        except Invalid as error:
            raise Invalid(f"chapters[{number}].{error.place}".rstrip("."), error.cause) from error
    return Setup(
        scenario.name,
        scenario.briefing.strip(),
        (scenario.company, scenario.foe),
        scenario.prices,
        arrived(company, chapters),
        chapters,
        catalogue,
        armoury,
    )


def _officers(scenario: Scenario, content: Content) -> Iterator[Officer]:
    ships, posts = {ship.name.casefold(): ship.name for ship in scenario.ships}, set()
    for number, file in enumerate(scenario.officers, 1):
        place, ship = f"officers[{number}]", ships.get((file.ship or "").casefold())
        if file.ship and not ship:
            cause = f'there is no ship "{file.ship}". {suggestion(file.ship, ships)}'
            raise Invalid(f"{place}.ship", cause)
        if ship and (ship, file.field) in posts:
            raise Invalid(f"{place}.ship", f"{ship} already has an officer for {file.field}")
        posts.add((ship, file.field))
        yield replace(officer_of(place, file, content), ship=ship)


def _check_names(scenario: Scenario) -> None:
    """Postings and reinforcements go by name, and so does the log."""
    lists: dict[str, tuple[ShipFile | OfficerFile | ChapterFile, ...]] = {
        "ships": scenario.ships,
        "officers": scenario.officers,
        "chapters": scenario.chapters,
    }
    for number, chapter in enumerate(scenario.chapters, 1):
        lists[f"chapters[{number}].ships_for_hire"] = chapter.ships_for_hire
        lists[f"chapters[{number}].officers_for_hire"] = chapter.officers_for_hire
    seen = set()
    for key, files in lists.items():
        for number, file in enumerate(files, 1):
            if (name := (key == "chapters", file.name.casefold())) in seen:
                raise Invalid(f"{key}[{number}].name", f'"{file.name}" is given twice')
            seen.add(name)


def _check_starts(scenario: Scenario) -> None:
    ships = len(scenario.ships)
    for number, chapter in enumerate(scenario.chapters, 1):
        ships += len(chapter.ships_for_hire)
        if isinstance(chapter, BattleFile) and len(chapter.starts) < ships:
            cause = f"the company may have {count(ships, 'ship')} by now, and each needs a cell"
            raise Invalid(f"chapters[{number}].starts", cause)


SCENARIO = Kind("scenario", "scenarios", "campaign", Scenario, prepare)
