"""The data files of a conquest, and the catalogue that a game carries with it."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.conquest.cards import (
    MARKERS,
    STAGES,
    STYLES,
    Card,
    Marker,
    Stage,
    Style,
    verify_card,
)
from battledeck.core.content import Content, Kind, find_at
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Count, Id, Name, Positive, Prose
from battledeck.core.value import Value
from battledeck.fleet import tuning as fleet
from battledeck.fleet.design import COLOURS, SHIP, Colour, Design
from battledeck.fleet.tuning import CLASSES, ShipClass

MOST_SEATS = len(COLOURS)
DEPTH = 3
Percent = Annotated[int, Meta(ge=0, le=100)]


class StageFigures(Value, frozen=True):
    cost: Count
    """To grow to it from the stage below."""
    income: Count
    hold: Positive
    """The strength that it takes to capture."""
    supply: Count
    """The ships that it supports."""


class ClassFigures(Value, frozen=True):
    speed: Annotated[int, Meta(ge=1, le=20)]
    strength: Positive
    stage: Stage = "province"
    """The least at which it can be built."""


class Improvement(Card, frozen=True, kw_only=True):
    cost: Positive
    stage: Stage = "province"


class Tuning(Value, frozen=True):
    token_points: Positive
    """The points of ship that a token buys."""
    stack: Annotated[int, Meta(ge=1, le=12)]
    trade_range: Positive
    parting_damage: Percent
    battle_rounds: Annotated[int, Meta(ge=1, le=100)]
    shield_value: Positive
    """Of the layers that a card gives to a design with no shield."""
    nexuses: Positive
    trees: Positive
    """So many of either win the game."""
    stages: dict[Stage, StageFigures]
    classes: dict[ShipClass, ClassFigures]
    improvements: dict[Marker, Improvement]
    order_cards: Annotated[tuple[Card, ...], Meta(min_length=MOST_SEATS, max_length=20)]
    """From the earliest to the latest."""


class Technology(Card, frozen=True, kw_only=True):
    id: Id
    cost: Positive
    needs: Id | None = None
    """An earlier one of its tree."""
    designs: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()
    """The hulls that it adds."""


class Tree(Value, frozen=True):
    name: Name
    style: Style
    technologies: Annotated[tuple[Technology, ...], Meta(min_length=1, max_length=7)]


class ColourCard(Card, frozen=True, kw_only=True):
    needs: Stage | None = None
    """It works while the realm has such a system. A nexus must be of the card's own colour."""


class ColourSet(Value, frozen=True):
    name: Name
    """Of a realm that is given no other."""
    colour: Colour
    style: Style
    designs: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=12)]
    """A generated galaxy starts it with ships of the first."""
    deathmoon: Id
    cards: Annotated[tuple[ColourCard, ...], Meta(max_length=6)]
    nexus: Card
    """Any realm may build it."""
    text: Prose = ""


class Ownership(Card, frozen=True, kw_only=True):
    id: Id


class Gazetteer(Value, frozen=True):
    """A deck of ownership cards."""

    systems: Annotated[tuple[Ownership, ...], Meta(min_length=1, max_length=500)]


class Catalogue(Value, frozen=True):
    tuning: Tuning
    trees: tuple[Tree, ...]
    colours: dict[Colour, ColourSet]
    fleet: fleet.Catalogue

    @property
    def technologies(self) -> dict[str, Technology]:
        return {each.id: each for tree in self.trees for each in tree.technologies}


def _installed(place: str, id: str, content: Content) -> Design:
    """A path will not do, since each scenario would look for it in its own folder."""
    if id.endswith(".toml") or "/" in id or "\\" in id:
        raise Invalid(place, "give the id of a ship in the library, and not its path")
    return find_at(place, SHIP, id, content)


def _need_all(place: str, table: Iterable[str], keys: Iterable[str]) -> None:
    if missing := [key for key in keys if key not in table]:
        raise Invalid(place, f'"{missing[0]}" is missing')


def _verify_tuning(tuning: Tuning, _: Content) -> None:
    _need_all("stages", tuning.stages, STAGES)
    _need_all("classes", tuning.classes, CLASSES)
    _need_all("improvements", tuning.improvements, MARKERS)
    for marker, improvement in tuning.improvements.items():
        verify_card(f"improvements.{marker}", improvement, of_system=True)
    for number, card in enumerate(tuning.order_cards, 1):
        verify_card(f"order_cards[{number}]", card)


def _verify_tree(tree: Tree, content: Content) -> None:
    # One of the same name is itself, or the one that it would replace.
    trees = content.every(TREE).values()
    others = [each for each in trees if each.name != tree.name]
    if len(trees) - len(others) > 1:
        raise Invalid("name", f'there is another tree named "{tree.name}"')
    taken = {each.id: other.name for other in others for each in other.technologies}
    depths: dict[str, int] = {}
    for number, each in enumerate(tree.technologies, 1):
        place = f"technologies[{number}]"
        if each.id in depths or each.id in taken:
            raise Invalid(
                f"{place}.id", f'"{each.id}" is already in {taken.get(each.id, tree.name)}'
            )
        if each.needs and each.needs not in depths:
            hint = suggestion(each.needs, depths)
            raise Invalid(f"{place}.needs", f'no "{each.needs}" comes before it. {hint}'.strip())
        depths[each.id] = depths.get(each.needs or "", 0) + 1
        if depths[each.id] > DEPTH:
            raise Invalid(f"{place}.needs", f"a tree is at most {DEPTH} deep")
        for reference in each.designs:
            _installed(f"{place}.designs", reference, content)
        verify_card(place, each)


def _verify_colour(colour: ColourSet, content: Content) -> None:
    for id, each in content.every(COLOUR).items():
        if each is colour and id != colour.colour:
            raise Invalid(
                "colour", f"the file for {colour.colour} must be named {colour.colour}.toml"
            )
    for reference in colour.designs:
        _installed("designs", reference, content)
    _installed("deathmoon", colour.deathmoon, content)
    for number, card in enumerate(colour.cards, 1):
        verify_card(f"cards[{number}]", card)
    verify_card("nexus", colour.nexus, of_system=True)


def check_once(place: str, ids: Sequence[str]) -> None:
    seen = set()
    for number, id in enumerate(ids, 1):
        if id in seen:
            raise Invalid(f"{place}[{number}]", f'"{id}" is given twice')
        seen.add(id)


def verify_ownership(place: str, cards: Sequence[Ownership]) -> None:
    check_once(place, [card.id for card in cards])
    for number, card in enumerate(cards, 1):
        verify_card(f"{place}[{number}]", card, of_system=True)


def _verify_gazetteer(gazetteer: Gazetteer, _: Content) -> None:
    verify_ownership("systems", gazetteer.systems)


TUNING = Kind("tuning", "tuning", "conquest", Tuning, _verify_tuning)
TREE = Kind("tree", "technologies", "conquest", Tree, _verify_tree)
COLOUR = Kind("colour", "colours", "conquest", ColourSet, _verify_colour)
GAZETTEER = Kind("gazetteer", "systems", "conquest", Gazetteer, _verify_gazetteer)


def catalogue_of(content: Content) -> Catalogue:
    trees = sorted(content.every(TREE).values(), key=lambda tree: STYLES.index(tree.style))
    colours = {colour: content.find(COLOUR, colour) for colour in COLOURS}
    tuning = content.find(TUNING, "conquest")
    return Catalogue(tuning, tuple(trees), colours, fleet.catalogue_of(content))


def ownership_cards(content: Content) -> dict[str, Ownership]:
    return {card.id: card for deck in content.every(GAZETTEER).values() for card in deck.systems}
