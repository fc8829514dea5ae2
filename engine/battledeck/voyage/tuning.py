"""The adjustable numbers of a voyage, which the tuning file explains."""

from typing import Annotated

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Id, Positive
from battledeck.core.value import Value
from battledeck.fleet.design import MOST_MODULES
from battledeck.fleet.modules import MODULE, ModuleType, Role, check_kind
from battledeck.fleet.tuning import CLASSES, ShipClass
from battledeck.voyage.almanac import character_at
from battledeck.voyage.ores import HIGHEST

Percent = Annotated[int, Meta(ge=0, le=100)]
Small = Annotated[int, Meta(ge=0, le=20)]
Reach = Annotated[int, Meta(ge=1, le=20)]
ByLevel = Annotated[tuple[Positive, ...], Meta(min_length=HIGHEST, max_length=HIGHEST)]
VITAL: tuple[Role, ...] = ("warp", "impulse", "sensor")
"""No ship is ever without one of each."""


class Ships(Value, frozen=True):
    modules: Annotated[tuple[Id, ...], Meta(max_length=MOST_MODULES)]
    ore: Count
    credits: Count
    hold: Positive
    hold_per_level: Count
    rads_kept: Percent
    jury_rig: Positive
    sight: Reach
    classes: dict[ShipClass, Annotated[int, Meta(ge=len(VITAL), le=MOST_MODULES)]]


class Space(Value, frozen=True):
    stride: Reach
    sure: Count
    doubt: Positive
    bright: Small
    visited: Small
    beacon: Small
    secret: Small
    scatter: Reach
    lapse: Positive
    hidden: Percent
    wormholes: Percent
    wormhole_reach: Annotated[int, Meta(ge=20, le=1000)]
    scan: Reach
    wrecks: Small
    hidden_points: Positive
    beacon_ore: Count
    beacons: Small
    beacon_lock: Small


class Mining(Value, frozen=True):
    difficulty: Annotated[tuple[Small, ...], Meta(min_length=3, max_length=3)]
    floor: Annotated[tuple[Small, ...], Meta(min_length=3, max_length=3)]
    hidden: Small
    exhaustion: Positive
    deposit: Positive
    deposit_per_head: Count
    deposit_per_tech: Count
    common: Positive
    rare: Positive
    refine: Positive
    refined: Annotated[int, Meta(ge=100, le=1000)]
    secret_lasts: Positive


class Dealers(Value, frozen=True):
    spread: Annotated[int, Meta(ge=1, le=90)]
    depth: Positive
    stock: Annotated[tuple[Count, ...], Meta(min_length=HIGHEST, max_length=HIGHEST)]


class Trade(Value, frozen=True):
    ore: ByLevel
    modules: ByLevel
    scrap: Percent
    reserve: Percent
    lots_ahead: Reach
    tech_turns: Positive
    tech_distance: Positive
    lot: Positive
    rungs: Reach
    recovery: Percent
    history: Positive
    posts: Small
    post_reach: Annotated[int, Meta(ge=8, le=40)]
    post_bias: Annotated[int, Meta(ge=100, le=1000)]
    earth: Dealers
    post: Dealers
    weights: dict[Id, Count]


class Crew(Value, frozen=True):
    months: Positive
    youngest: Positive
    old: Positive
    oldest: Positive
    rads_a_month: Positive
    fight_stress: Count
    cure: Small
    mend: Count
    fight: Count
    win: Count
    offence: Count
    window: Positive
    per_point: Count
    skip_fee: Count
    sites: Percent
    season: Positive
    defeat: Count
    escort: Annotated[tuple[Id, ...], Meta(max_length=5)]


class Tuning(Value, frozen=True):
    turn_ticks: Positive
    truce: Count
    battle_rounds: Annotated[int, Meta(ge=1, le=100)]
    credits_a_point: Positive
    ships: Ships
    space: Space
    mining: Mining
    trade: Trade
    crew: Crew

    @property
    def most_modules(self) -> int:
        return max(self.ships.classes.values())


def check_type(place: str, id: str, types: dict[str, ModuleType]) -> None:
    check_kind(place, id, types)
    if id not in types:
        raise Invalid(place, f'"{id}" is a role. Name a module type')


def _verify(tuning: Tuning, content: Content) -> None:
    types, ships, crew = dict(content.every(MODULE)), tuning.ships, tuning.crew
    for place, ids in (("ships.modules", ships.modules), ("trade.weights", tuning.trade.weights)):
        for id in ids:
            check_type(place, id, types)
    for role in VITAL:
        if not any(types[id].role == role for id in ships.modules):
            raise Invalid("ships.modules", f"a ship needs a {role} module")
    if missing := [each for each in CLASSES if each not in ships.classes]:
        raise Invalid("ships.classes", f'"{missing[0]}" is missing')
    if len(ships.modules) > tuning.most_modules:
        raise Invalid("ships.modules", f"no class has room for {len(ships.modules)} modules")
    if not any(tuning.trade.weights.values()):
        raise Invalid("trade.weights", "some module needs a weight above 0")
    for id in crew.escort:
        character_at("crew.escort", id, content)
    if not crew.youngest < crew.old < crew.oldest:
        raise Invalid("crew", "youngest, old and oldest must each be greater than the last")


TUNING = Kind("tuning", "tuning", "voyage", Tuning, _verify)
