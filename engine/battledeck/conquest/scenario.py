"""The setup that a scenario makes. Each fault of its file is refused with its place."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import PureWindowsPath

from battledeck.board import Board, Cell
from battledeck.board.maps import MapFile, draw_board
from battledeck.conquest import control, lanes
from battledeck.conquest.cards import Card
from battledeck.conquest.catalogue import (
    Catalogue,
    Ownership,
    catalogue_of,
    check_once,
    ownership_cards,
    verify_ownership,
)
from battledeck.conquest.galaxies.dealing import written_out
from battledeck.conquest.scenario_file import Scenario, Side, SystemFile
from battledeck.conquest.state import Conquest, Galaxy, Realm, Setup, System, Vessel
from battledeck.core.content import Content, Kind, find_at
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import as_id
from battledeck.core.words import numbered
from battledeck.fleet.design import SHIP, Colour, Design

WIDEST = 26
"""A column is named by a letter."""


def prepare(scenario: Scenario, content: Content) -> Setup:
    catalogue, cards = catalogue_of(content), _cards(scenario, content)
    _check_colours(scenario.sides)
    if scenario.galaxy:
        _check_bare(scenario)
        scenario = written_out(scenario, scenario.galaxy, catalogue, cards.values())
    sides, board = scenario.sides, _board(scenario.board)
    hulls = _standard_hulls(sides, catalogue, content)
    realms = tuple(
        _realm(f"sides[{number}]", side, catalogue, hulls, content)
        for number, side in enumerate(sides, 1)
    )
    systems, vessels = _systems(scenario, board, cards), _vessels(sides, board, hulls, content)
    names = numbered([side.name or catalogue.colours[side.colour].name for side in sides])
    galaxy, briefing = Galaxy(systems, vessels, realms, len(vessels)), scenario.briefing.strip()
    setup = Setup(
        scenario.name, briefing, names, board, catalogue, hulls, galaxy, scenario.turn_limit
    )
    for seat in range(len(sides)):
        _check_realm(f"sides[{seat + 1}]", Conquest(setup, 0, galaxy), seat)
    return setup


def enrol(hulls: dict[str, Design], reference: str, design: Design) -> str:
    """Adds a design, unless it is there already. Its id never holds the path of its file."""
    if known := next((id for id, each in hulls.items() if each == design), None):
        return known
    stem = as_id(PureWindowsPath(reference).name).removesuffix(".toml")
    id = (
        stem
        if stem not in hulls
        else next(n for k in count(2) if (n := f"{stem}-{k}") not in hulls)
    )
    hulls[id] = design
    return id


def _cards(scenario: Scenario, content: Content) -> dict[str, Ownership]:
    verify_ownership("cards", scenario.cards)
    return ownership_cards(content) | {card.id: card for card in scenario.cards}


def _check_colours(sides: Sequence[Side]) -> None:
    colours = [side.colour for side in sides]
    for seat, colour in enumerate(colours):
        if (first := colours.index(colour)) < seat:
            raise Invalid(f"sides[{seat + 1}].colour", f"side {first + 1} is already {colour}")


def _check_bare(scenario: Scenario) -> None:
    given: dict[str, object] = {"board": scenario.board, "systems": scenario.systems}
    for number, side in enumerate(scenario.sides, 1):
        given |= {f"sides[{number}].systems": side.systems, f"sides[{number}].ships": side.ships}
    for place in filter(given.get, given):
        raise Invalid(place, "a generated galaxy brings its own. Leave out this, or the galaxy")


def _board(file: MapFile | None) -> Board:
    if file is None:
        raise Invalid("board", "give a board, or a galaxy to be generated")
    board = draw_board(file, lanes.TERRAIN)
    if max(board.width, board.height) > WIDEST:
        size = f"{board.width} x {board.height}"
        raise Invalid("board", f"it is {size}, and the limit for a galaxy is {WIDEST} x {WIDEST}")
    return board


def _check_sector(place: str, cell: Cell, board: Board) -> None:
    if cell not in board:
        last = [board.width - 1, board.height - 1]
        raise Invalid(place, f"{list(cell)} is off the board, which runs from [0, 0] to {last}")
    if board.terrain(cell) == lanes.VOID:
        raise Invalid(place, f"{list(cell)} is in the void")


def _standard_hulls(
    sides: Sequence[Side], catalogue: Catalogue, content: Content
) -> dict[str, Design]:
    colours = [catalogue.colours[side.colour] for side in sides]
    ids = [id for colour in colours for id in (*colour.designs, colour.deathmoon)]
    ids += [id for each in catalogue.technologies.values() for id in each.designs]
    return {id: find_at("sides", SHIP, id, content) for id in ids}


def _realm(
    place: str, side: Side, catalogue: Catalogue, hulls: dict[str, Design], content: Content
) -> Realm:
    technologies = catalogue.technologies
    check_once(f"{place}.technologies", side.technologies)
    for number, id in enumerate(side.technologies, 1):
        where = f"{place}.technologies[{number}]"
        if id not in technologies:
            raise Invalid(where, f'there is no technology "{id}". {suggestion(id, technologies)}')
        if (needs := technologies[id].needs) and needs not in side.technologies:
            raise Invalid(where, f'"{id}" needs "{needs}", which the side does not have')
    own = [
        enrol(hulls, each, find_at(f"{place}.designs[{number}]", SHIP, each, content))
        for number, each in enumerate(side.designs, 1)
    ]
    known = dict.fromkeys((*catalogue.colours[side.colour].designs, *own))
    return Realm(side.colour, tuple(known), side.technologies)


def _systems(
    scenario: Scenario, board: Board, cards: Mapping[str, Ownership]
) -> tuple[System, ...]:
    lists: list[tuple[str, int | None, Sequence[SystemFile]]] = [("", None, scenario.systems)]
    lists += [(f"sides[{n + 1}].", n, side.systems) for n, side in enumerate(scenario.sides)]
    systems: dict[Cell, System] = {}
    for prefix, seat, files in lists:
        colour = None if seat is None else scenario.sides[seat].colour
        for number, file in enumerate(files, 1):
            place = f"{prefix}systems[{number}]"
            _check_sector(f"{place}.cell", file.cell, board)
            if other := systems.get(file.cell):
                raise Invalid(f"{place}.cell", f"{list(file.cell)} already holds {other.name}")
            system = _system(place, file, cards, seat, colour)
            if other := next((s for s in systems.values() if s.name == system.name), None):
                raise Invalid(f"{place}.card", f"{other.name} is already at {list(other.cell)}")
            systems[file.cell] = system
    return tuple(systems.values())


def _system(
    place: str,
    file: SystemFile,
    cards: Mapping[str, Ownership],
    seat: int | None,
    colour: Colour | None,
) -> System:
    if (card := cards.get(file.card)) is None:
        hint = suggestion(file.card, cards)
        raise Invalid(f"{place}.card", f'there is no ownership card "{file.card}". {hint}')
    check_once(f"{place}.improvements", file.improvements)
    if seat is None and "capital" in file.improvements:
        raise Invalid(f"{place}.improvements", "only a side's system can be a Capital")
    if file.nexus and file.stage != "nexus":
        raise Invalid(f"{place}.nexus", f"only a nexus has a kind, and its stage is {file.stage}")
    nexus = (file.nexus or colour) if file.stage == "nexus" else None
    if file.stage == "nexus" and not nexus:
        raise Invalid(f"{place}.nexus", "a nexus that nobody holds needs a colour, for its kind")
    plain = Card(name=card.name, text=card.text, icon=card.icon, effects=card.effects)
    return System(plain, file.cell, file.stage, seat, file.tokens, file.improvements, nexus)


def _vessels(
    sides: Sequence[Side], board: Board, hulls: dict[str, Design], content: Content
) -> tuple[Vessel, ...]:
    vessels: list[Vessel] = []
    holders: dict[Cell, int] = {}
    for seat, side in enumerate(sides):
        for number, ship in enumerate(side.ships, 1):
            place = f"sides[{seat + 1}].ships[{number}]"
            _check_sector(f"{place}.cell", ship.cell, board)
            if (holder := holders.setdefault(ship.cell, seat)) != seat:
                cause = f"{list(ship.cell)} already holds ships of side {holder + 1}"
                raise Invalid(f"{place}.cell", cause)
            hull = enrol(hulls, ship.design, find_at(f"{place}.design", SHIP, ship.design, content))
            vessels.append(Vessel(len(vessels), seat, hull, ship.cell))
    return tuple(vessels)


def _check_realm(place: str, start: Conquest, seat: int) -> None:
    """What only the rules can tell, with all its cards in play."""
    galaxy, strongholds = start.galaxy, control.strongholds(start, seat)
    if not strongholds:
        raise Invalid(f"{place}.systems", "a side needs a Capital or a nexus")
    capitals = [each.name for each in strongholds if "capital" in each.improvements]
    if len(capitals) > 1:
        raise Invalid(
            f"{place}.systems", f"{' and '.join(capitals[:2])} cannot both be its Capital"
        )
    first = control.strongholds(start, 0)[0]
    for system in strongholds:
        if system.cell not in lanes.distances(start.setup.board, first.cell):
            raise Invalid(f"{place}.systems", f"the void cuts {system.name} off from {first.name}")
    for cell in dict.fromkeys(vessel.cell for vessel in galaxy.vessels_of(seat)):
        if (room := lanes.room(start, seat, cell)) < 0:
            limit = lanes.stack_limit(start, seat, cell)
            cause = f"{list(cell)} has {limit - room} ships, and a sector holds {limit}"
            raise Invalid(f"{place}.ships", cause)
    for way, goal in control.progress(start, seat).items():
        if goal.complete:
            key = "technologies" if way == "research" else "systems"
            raise Invalid(f"{place}.{key}", f"the side would begin with the game won by {way}")


SCENARIO = Kind("scenario", "scenarios", "conquest", Scenario, prepare)
