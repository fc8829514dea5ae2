"""The numbers that a designer can turn on characters, squads and the tuning, with their words."""

from collections.abc import Iterator

from battledeck.core.knobs import Knob, Row, knobs_of, value_at
from battledeck.core.words import signed
from battledeck.skirmish import building
from battledeck.skirmish.attributes import ATTRIBUTES, HIGHEST, NAMES
from battledeck.skirmish.character import MOST_HEADS, Character
from battledeck.skirmish.squads import Squad
from battledeck.skirmish.tuning import TIERS, Catalogue, Tuning

PRICES = "Prices"
"""The group whose numbers cannot change a battle."""

_RULES: tuple[Row, ...] = (
    ("time", "Time", 1, 12, "What a character has to spend in a turn."),
    ("token", "Token", 1, 20, "The damage that an Advantage or a Disadvantage is worth."),
    ("most_tokens", "Most tokens", 0, 12, "Of each sort, on one character."),
    ("cover", "Cover", -10, 0, "Added to a ranged attack on a target in cover."),
    ("behind", "From behind", 0, 10, "Added to a melee or ranged attack from behind."),
    ("test", "Test", 1, 12, "What an unopposed test needs."),
    ("stun", "Stun", 0, 100, "Losing this percentage of full Fatigue at once stuns."),
    ("margin_step", "Margin step", 1, 10, "For each further point of a transformation."),
    ("notice", "Notice", 0, 12, "How much further a hidden character is seen in the open."),
    ("crowds.heads_a_bonus", "Heads a bonus", 1, 12, "So many heads of a crowd give +1 to attack."),
)
_PRICES: tuple[Row, ...] = (
    ("matched", "Matched", 0, 100, "Squads within so many BP of each other are matched."),
    ("crowds.cost", "Further heads", 0, 100, "The percentage of the first head's BP, for each."),
)
_SCALES = {"damage": "Damage by location", "pain": "Pain by location"}


def attribute_knobs(character: Character, catalogue: Catalogue) -> Iterator[Knob]:
    """Each shows the attribute itself, though its route leads to the change."""
    book = catalogue.book
    pairs = building.unchanged(character, book), building.attributes(character, book)
    for id, given, value in zip(ATTRIBUTES, *pairs, strict=True):
        cost = catalogue.tuning.attributes[id]
        ratio = f" and {signed(cost.cr)} CR" * bool(cost.cr)
        help = f"Its archetypes give {given}. Each point more costs {cost.bp} BP{ratio}."
        yield Knob(("changes", id), NAMES[id], value, int(id == "siz"), HIGHEST, help)


def character_knobs(character: Character, catalogue: Catalogue) -> Iterator[Knob]:
    givens = building.unchanged(character, catalogue.book)
    for knob, given in zip(attribute_knobs(character, catalogue), givens, strict=True):
        yield knob._replace(
            label=f"{knob.label} change",
            value=knob.value - given,
            low=knob.low - given,
            high=knob.high - given,
        )
    if character.tier == "crowd":
        help = "How many stand in its cell."
        yield Knob(("heads",), "Heads", character.heads, 1, MOST_HEADS, help, group="Crowd")


def squad_knobs(squad: Squad, catalogue: Catalogue) -> Iterator[Knob]:
    help = "The BP that it is built to. Going over is allowed, with a warning."
    yield Knob(("budget",), "Budget", squad.budget, 0, 600, help, 5, none=0, group=PRICES)
    for place, member in enumerate(squad.members):
        for knob in character_knobs(member.own, catalogue) if member.own else ():
            route = "members", place, "own", *knob.route
            yield knob._replace(
                route=route, label=f"{value_at(squad, route[:3]).name}: {knob.label}"
            )


def tuning_knobs(tuning: Tuning) -> Iterator[Knob]:
    yield from knobs_of(tuning, "Rules", *_RULES)
    for tier in TIERS:
        help = "The percentage of the usual Stress that this tier has."
        row = f"tiers.{tier}.stress", f"{tier.title()} Stress", 0, 200, help
        yield from knobs_of(tuning, "Stress by tier", row)
    for scale, group in _SCALES.items():
        for n, place in enumerate(tuning.locations):
            label, help = f"{place.name} {scale}", f"A hit here has its {scale} multiplied by this."
            value = getattr(place, scale)
            yield Knob(("locations", n, scale), label, value, 0, 3, help, 0.05, group=group)
    yield from knobs_of(tuning, PRICES, *_PRICES)
    for id in ATTRIBUTES:
        for part, most in (("bp", 20), ("cr", 4)):
            label, help = f"{id.upper()} {part.upper()}", f"For each point of {NAMES[id]}."
            row = f"attributes.{id}.{part}", label, 0, most, help
            yield from knobs_of(tuning, PRICES, row)
    for tier in TIERS:
        row = f"tiers.{tier}.cr", f"{tier.title()} CR", -9, 4, "This tier's ratio."
        yield from knobs_of(tuning, PRICES, row)
