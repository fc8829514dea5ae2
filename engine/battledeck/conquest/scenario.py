"""A galaxy, as its data file describes it, and the setup that it makes."""

from typing import Annotated

from msgspec import Meta

from battledeck.board import Cell
from battledeck.board.maps import MapFile, draw_board
from battledeck.conquest.cards import Card, Marker, Stage
from battledeck.conquest.catalogue import MOST_SEATS, catalogue_of, design_at, ownership_cards
from battledeck.conquest.lanes import TERRAIN
from battledeck.conquest.state import Galaxy, Realm, Setup, System, Vessel
from battledeck.core.content import Content, Kind
from battledeck.core.fields import Count, Id, Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.design import Colour
from battledeck.fleet.muster import numbered


class SystemFile(Value, frozen=True):
    card: Id
    cell: Cell
    stage: Stage = "province"
    improvements: tuple[Marker, ...] = ()
    tokens: Count = 0
    nexus: Colour | None = None


class ShipFile(Value, frozen=True):
    design: str
    cell: Cell


class Side(Value, frozen=True):
    colour: Colour
    systems: tuple[SystemFile, ...]
    name: Name | None = None
    ships: tuple[ShipFile, ...] = ()
    designs: tuple[str, ...] = ()
    """Its own, which it can build beside its colour's."""
    technologies: tuple[Id, ...] = ()


class Scenario(Value, frozen=True):
    name: Name
    board: MapFile
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=MOST_SEATS)]
    systems: tuple[SystemFile, ...] = ()
    """Those that nobody holds."""
    briefing: Prose = ""
    turn_limit: Annotated[int, Meta(ge=1, le=1000)] | None = None


def prepare(scenario: Scenario, content: Content) -> Setup:
    catalogue, cards = catalogue_of(content), ownership_cards(content)
    sides, colours = scenario.sides, [catalogue.colours[side.colour] for side in scenario.sides]
    files: list[tuple[int | None, SystemFile]] = [(None, each) for each in scenario.systems]
    files += [(seat, each) for seat, side in enumerate(sides) for each in side.systems]
    systems = tuple(
        System(
            Card(name=(c := cards[f.card]).name, text=c.text, icon=c.icon, effects=c.effects),
            *(f.cell, f.stage, seat, f.tokens, f.improvements, f.nexus),
        )
        for seat, f in files
    )
    ships = [(seat, each) for seat, side in enumerate(sides) for each in side.ships]
    vessels = tuple(Vessel(id, seat, s.design, s.cell) for id, (seat, s) in enumerate(ships))
    realms = tuple(
        Realm(side.colour, (*colour.designs, *side.designs), side.technologies)
        for side, colour in zip(sides, colours, strict=True)
    )
    hulls = [
        *(hull for realm in realms for hull in realm.hulls),
        *(colour.deathmoon for colour in colours),
        *(hull for each in catalogue.technologies.values() for hull in each.designs),
        *(vessel.hull for vessel in vessels),
    ]
    return Setup(
        scenario.name,
        scenario.briefing.strip(),
        numbered([side.name or colour.name for side, colour in zip(sides, colours, strict=True)]),
        draw_board(scenario.board, TERRAIN),
        catalogue,
        {hull: design_at("sides", hull, content) for hull in hulls},
        Galaxy(systems, vessels, realms, len(vessels)),
        scenario.turn_limit,
    )


SCENARIO = Kind("scenario", "scenarios", "conquest", Scenario, prepare)
