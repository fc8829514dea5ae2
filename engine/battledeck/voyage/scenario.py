"""A career's scenario, as its data file describes it, and the setup that it makes."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Name, Prose
from battledeck.core.value import Value
from battledeck.core.words import count, numbered, series
from battledeck.variants.kinds import DuelKind
from battledeck.voyage.almanac import MOST_CAPTAINS, Profile
from battledeck.voyage.catalogue import catalogue_of
from battledeck.voyage.ores import Stock, every_ore
from battledeck.voyage.setup import Setup
from battledeck.voyage.ships import part_name
from battledeck.voyage.starts import Module, Start
from battledeck.voyage.state import Part
from battledeck.voyage.systems import NAMES, System, all_but
from battledeck.voyage.tuning import check_type

GALAXIES = 10**9


class Scenario(Value, frozen=True):
    name: Name
    captains: Annotated[tuple[Profile, ...], Meta(min_length=1, max_length=MOST_CAPTAINS)]
    rivals: Annotated[int, Meta(ge=0, le=MOST_CAPTAINS)] = 12
    """So many more captains, from the top of the almanac's list."""
    briefing: Prose = ""
    turn_limit: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    galaxy: Annotated[int, Meta(ge=0, lt=GALAXIES)] | None = None
    skill_tree: bool = False
    starts: Annotated[tuple[Start, ...], Meta(max_length=MOST_CAPTAINS)] = ()
    without: tuple[System, ...] = ()
    devotion: bool = False
    first_invasion: Annotated[int, Meta(ge=2, le=10_000)] | None = None
    duel: DuelKind = "cards"


def prepare(scenario: Scenario, content: Content) -> Setup:
    catalogue = catalogue_of(content)
    if scenario.rivals > len(rivals := catalogue.almanac.rivals):
        raise Invalid("rivals", f"the almanac has only {len(rivals)}")
    profiles = (*scenario.captains, *rivals[: scenario.rivals])
    if not 2 <= len(profiles) <= MOST_CAPTAINS:
        cause = f"a career has from 2 to {MOST_CAPTAINS} captains, and this has {len(profiles)}"
        raise Invalid("rivals", cause)
    setup = Setup(
        scenario.name,
        scenario.briefing.strip(),
        catalogue,
        told_apart(profiles),
        scenario.turn_limit,
        scenario.galaxy,
        scenario.skill_tree,
        tuple(replace(start, ore=_in_capitals(start.ore)) for start in scenario.starts),
        all_but(scenario.without),
        scenario.devotion,
        scenario.first_invasion,
        scenario.duel,
    )
    check_systems(setup)
    check_starts(setup)
    return setup


def with_systems(setup: Setup, without: Collection[System], *, devotion: bool) -> Setup:
    """The options of any that is left out go with it."""
    systems = all_but(without)
    return replace(
        setup,
        systems=systems,
        devotion=devotion and "religion" in systems,
        first_invasion=setup.first_invasion if "invasions" in systems else None,
    )


def told_apart(profiles: Sequence[Profile]) -> tuple[Profile, ...]:
    """With a number after any name that is shared."""
    names, hulls = numbered([p.name for p in profiles]), numbered([p.ship for p in profiles])
    return tuple(replace(p, name=n, ship=s) for p, n, s in zip(profiles, names, hulls, strict=True))


def head_start(setup: Setup, seat: int) -> str:
    """In words. It is empty for a captain who has none."""
    gifts = [gift for start in setup.starts if seat in start.seats for gift in _gifts(setup, start)]
    return f"Head start, on top of the usual: {series(gifts)}." if gifts else ""


def _gifts(setup: Setup, start: Start) -> Iterator[str]:
    def name(module: Module) -> str:
        return part_name(setup, Part(0, module.type, module.tech))

    yield from [count(start.credits, "credit")] * bool(start.credits)
    yield from (f"a {name(module)}" for module in start.modules)
    yield from (f"a spare {name(module)}" for module in start.spares)
    yield from (f"{units} {ore}" for ore, units in start.ore.items())
    yield from (f"the secret of a level {each.level} deposit" for each in start.deposits)
    yield from (f"a wreck's {name(wreck)} to salvage" for wreck in start.wrecks)
    if start.influence and "peoples" in setup.systems:
        cultures = (setup.gazetteer.culture[id] for id in start.influence)
        yield f"influence with the {series(each.name for each in cultures)}"
    yield from [f"a truce until turn {start.truce}"] * bool(start.truce)


def _in_capitals(ore: Stock) -> Stock:
    return {name.strip().upper(): units for name, units in ore.items()}


def check_systems(setup: Setup) -> None:
    options: dict[str, System] = {"devotion": "religion", "first_invasion": "invasions"}
    for key, system in options.items():
        if getattr(setup, key) and system not in setup.systems:
            raise Invalid(key, f"this career is without {NAMES[system]}")
    if "secrets" in setup.systems:
        id, adventures = setup.laws.secrets.cover_up, setup.catalogue.adventures
        row = adventures[id].row if id in adventures else ()
        if not any(setup.catalogue.episodes[e].reward.cover_up for e in row if "/" in e):
            raise Invalid("", f'the laws name "{id}", which is no adventure with a cover-up in it')


def check_starts(setup: Setup) -> None:
    catalogue, seats = setup.catalogue, len(setup.profiles)
    fitted = [len(setup.tuning.ships.modules)] * seats
    for number, start in enumerate(setup.starts, 1):
        place = f"starts[{number}]"
        for key in ("modules", "spares", "wrecks"):
            for module in getattr(start, key):
                check_type(f"{place}.{key}", module.type, catalogue.fleet.modules)
        if unknown := sorted({*start.ore} - {*every_ore(catalogue.almanac.letters)}):
            raise Invalid(f"{place}.ore", f'there is no ore "{unknown[0][:40]}"')
        peoples = catalogue.gazetteer.culture if catalogue.gazetteer else {}
        for id in (each for each in start.influence if each not in peoples):
            cause = f'there is no people "{id[:40]}". {suggestion(id[:40], peoples)}'
            raise Invalid(f"{place}.influence", cause.strip())
        for seat in start.seats:
            if seat >= seats:
                raise Invalid(f"{place}.seats", f"the captains' seats are 0 to {seats - 1}")
            fitted[seat] += len(start.modules)
        if max(fitted) > setup.tuning.most_modules:
            raise Invalid(f"{place}.modules", f"no class has room for {max(fitted)} modules")


SCENARIO = Kind("scenario", "scenarios", "voyage", Scenario, prepare)
