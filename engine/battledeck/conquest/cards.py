"""Cards, and the effects by which each changes a rule for its holder."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from battledeck.core.errors import Invalid
from battledeck.core.fields import KindName, Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.design import Colour
from battledeck.fleet.tuning import ShipClass

Stage = Literal["province", "minor", "major", "mega", "nexus"]
STAGES: tuple[Stage, ...] = get_args(Stage)
Marker = Literal["capital", "shipyard", "boost"]
"""An improvement."""
MARKERS: tuple[Marker, ...] = get_args(Marker)
Style = Literal["war", "economy", "research", "defence"]
STYLES: tuple[Style, ...] = get_args(Style)

Rule = Literal[
    "income",  # tokens a turn, from each system
    "trade",  # the same, from each that has another of the realm's within trading range
    "ship-discount",  # percent, like the next two
    "growth-discount",  # on stages and improvements
    "research-discount",
    "research",  # technologies a turn
    "plunder",  # tokens for each system taken from a rival
    "salvage",  # tokens for each enemy ship destroyed
    "colonise",  # stages gained by a province that nobody held
    "supply",  # ships that each system supports
    "stack",  # ships in a sector
    "yard",  # ships can be built at a system
    "speed",  # steps a turn
    "tunnel",  # diagonal steps
    "pathfinder",  # asteroids and nebulae are as open space
    "gates",  # such systems are one step apart
    "interdict",  # rivals' ships stop at a system, and next to it
    "hold",  # strength that it takes to capture a system
    "strength",  # of each ship, for capturing
    "mines",  # percent of its boxes that each enemy begins a battle without
    "repair",  # ships are mended at the start of their turn
    "rearguard",  # ships retreat unharmed
    "deathmoon",  # every dreadnought is one
    "hull",  # percent
    "weapons",  # tech levels
    "shields",  # layers
    "thrust",
    "ecm",
    "gunners",  # weaponry skill
]
REFITS: tuple[Rule, ...] = ("hull", "weapons", "shields", "thrust", "ecm", "gunners")
BY_SHIP: tuple[Rule, ...] = (*REFITS, "ship-discount", "speed", "strength")
"""The rules that can be kept to some designs."""
BY_PLACE: tuple[Rule, ...] = (
    *REFITS,
    *("income", "trade", "ship-discount", "growth-discount", "supply", "stack", "yard"),
    *("gates", "interdict", "hold", "mines", "repair"),
)
"""Those that can be kept to some systems."""


class Effect(Value, frozen=True):
    """It applies wherever it meets all the conditions that it sets."""

    rule: Rule
    amount: Annotated[int, Meta(ge=-100, le=100)] = 1
    ship_class: ShipClass | None = field(default=None, name="class")
    colour: Colour | None = None
    """Of a ship's design."""
    stage: Stage | None = None
    """The least that a system must have reached."""
    improvement: Marker | None = None
    here: bool = False
    """Only at the system that the card belongs to."""
    at_home: bool = False
    """Only at one of the realm's own systems."""


class Card(Value, frozen=True, kw_only=True):
    name: Name
    text: Prose = ""
    icon: KindName = ""
    effects: Annotated[tuple[Effect, ...], Meta(max_length=12)] = ()


def verify_card(place: str, card: Card, *, of_system: bool = False) -> None:
    """Refuses an effect that could never apply."""
    for number, effect in enumerate(card.effects, 1):
        where, rule = f"{place}.effects[{number}]", effect.rule
        for key, given, rules, sort in (
            ("class", effect.ship_class, BY_SHIP, "ships"),
            ("colour", effect.colour, BY_SHIP, "ships"),
            ("here", effect.here, BY_PLACE, "places"),
            ("at_home", effect.at_home, BY_PLACE, "places"),
            ("stage", effect.stage, BY_PLACE, "places"),
            ("improvement", effect.improvement, BY_PLACE, "places"),
        ):
            if given and rule not in rules:
                raise Invalid(f"{where}.{key}", f'the rule "{rule}" cannot be kept to some {sort}')
        if effect.here and not of_system:
            cause = f"{card.name} belongs to no system. For all of a realm's, use at_home"
            raise Invalid(f"{where}.here", cause)


def reached(stage: Stage, least: Stage) -> bool:
    return STAGES.index(stage) >= STAGES.index(least)
