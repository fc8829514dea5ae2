"""The built-in ships, and their scenarios."""

from collections import Counter
from itertools import product
from typing import get_args

import pytest

from battledeck.core.batches import play_one
from battledeck.files.documents import KINDS
from battledeck.files.games import prepare
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet.design import SHIP, Colour
from battledeck.fleet.doctrines import DOCTRINE
from battledeck.fleet.flaws import flaws
from battledeck.fleet.goals import Escort, Hold, Seize, Survive, Unlock
from battledeck.fleet.lineups import LINEUP
from battledeck.fleet.points import price
from battledeck.fleet.tuning import CLASSES, catalogue_of

RESOURCES = bundled("resources")
LIBRARY = Library([RESOURCES])
SHIPS, CATALOGUE = LIBRARY.every(SHIP), catalogue_of(LIBRARY)
PREPARED = {id: prepare(found, LIBRARY) for id, found in LIBRARY.documents("scenarios").items()}
SCENARIOS = {id: game for id, game in PREPARED.items() if game[0].name in ("fleet", "duel")}
BATTLES = {id: setup for id, (_, setup) in SCENARIOS.items() if setup.on_board}
PITCHED = [id for id, setup in BATTLES.items() if not (setup.goals or setup.puzzle)]


def test_every_file_loads():
    loaded = {found.path for kind in KINDS for found in LIBRARY.documents(kind.folder).values()}
    assert LIBRARY.problems == []
    # The tutorial reads its own folder, and its tests play all that is there.
    assert loaded == {*RESOURCES.rglob("*.toml")} - {*(RESOURCES / "lessons").rglob("*.toml")}


def test_each_colour_has_six_ships_or_more_and_one_of_every_class():
    for colour in get_args(Colour):
        classes = [design.ship_class for design in SHIPS.values() if design.colour == colour]
        assert len(classes) >= 6
        assert set(classes) == set(CLASSES)


@pytest.mark.parametrize("id", SHIPS)
def test_a_ship_raises_no_flag_and_has_its_colours_defence(id):
    design = SHIPS[id]
    assert design.text
    assert flaws(design, CATALOGUE) == []
    defence = {"red": "armour", "blue": "shield", "yellow": "ecm", "green": "deflector"}
    assert design.name_of(defence[design.colour]) in price(design, CATALOGUE).defence


def test_each_ready_made_fleet_all_but_fills_a_usual_budget():
    fleets = LIBRARY.every(LINEUP).values()
    totals = [sum(price(SHIPS[id], CATALOGUE).points for id in fleet.ships) for fleet in fleets]
    assert len(totals) >= 5
    assert all(145 <= total <= 150 or 245 <= total <= 250 for total in totals)


def test_there_are_15_officer_cards_or_more_for_every_officer_and_from_common_to_wild():
    cards = [card for card in CATALOGUE.cards.values() if card.officer]
    assert len(cards) >= 15
    assert {card.officer for card in cards} == {"weaponry", "engineering", "science", "medical"}
    assert {card.rarity for card in cards} == {"common", "strong", "wild"}


def test_there_are_8_doctrines_or_more_and_3_duels():
    assert len({doctrine.cards for doctrine in LIBRARY.every(DOCTRINE).values()}) >= 8
    assert len(SCENARIOS) - len(BATTLES) >= 3


def test_there_is_a_scenario_for_each_victory_condition():
    goals = {type(goal) for setup in BATTLES.values() for goal in setup.goals}
    assert goals == {Hold, Unlock, Seize, Escort, Survive}
    assert PITCHED


def test_there_are_16_scenarios_or_more_for_two_seats_besides_the_puzzles():
    contests = [setup for _, setup in PREPARED.values() if not getattr(setup, "puzzle", None)]
    assert sum(len(setup.sides) == 2 for setup in contests) >= 16


def test_fleets_are_deployed_in_zones_on_both_grids_and_by_teams():
    mustered = [setup for setup in BATTLES.values() if setup.muster]
    assert {setup.board.shape for setup in mustered} == {"hex", "square"}
    assert any(setup.teams for setup in mustered)


def test_every_ship_has_a_place_in_some_scenario():
    placed = {ship.design.name for _, setup in SCENARIOS.values() for ship in setup.ships}
    assert placed == {design.name for design in SHIPS.values()}


def test_every_module_is_on_some_ship():
    fitted = {mount.type for design in SHIPS.values() for mount in design.modules}
    assert fitted == set(CATALOGUE.modules)


@pytest.mark.parametrize(
    ("id", "shape", "sides", "sizes"),
    [
        ("first-blood", "hex", 2, [1]),
        ("cinder-belt", "hex", 2, range(5, 12)),
        ("gridlock", "square", 2, range(3, 12)),
        ("three-crowns", "hex", 3, [3]),
    ],
)
def test_there_is_a_duel_a_fleet_action_a_square_board_and_a_three_way(id, shape, sides, sizes):
    _, setup = SCENARIOS[id]
    assert (setup.board.shape, len(setup.sides)) == (shape, sides)
    assert all(size in sizes for size in Counter(ship.seat for ship in setup.ships).values())


@pytest.mark.parametrize("id", SCENARIOS)
def test_a_scenario_has_a_briefing(id):
    assert SCENARIOS[id][1].briefing


@pytest.mark.parametrize("id", PITCHED)
def test_a_battle_with_no_goals_has_sides_of_like_points(id):
    _, setup = SCENARIOS[id]
    points = Counter()
    for seat, budget in enumerate(setup.muster.budgets if setup.muster else ()):
        points[setup.team_of(seat)] += budget
    for ship in setup.ships:
        points[setup.team_of(ship.seat)] += price(ship.design, CATALOGUE).points
    # With three sides, the others gang up on the most dangerous, which therefore needs more.
    assert max(points.values()) <= (1.25 if len(points) == 2 else 1.35) * min(points.values())


@pytest.mark.parametrize("id", [id for id in SCENARIOS if id in PITCHED or id not in BATTLES])
def test_the_computer_fights_a_scenario_out(id):
    ruleset, setup = SCENARIOS[id]
    assert any(play_one(ruleset, setup, ["normal"], n).rounds < setup.round_limit for n in (0, 1))


def test_three_crowns_is_the_same_from_every_house():
    _, setup = SCENARIOS["three-crowns"]
    board, grid = setup.board, setup.board.grid
    marks = {(c, r): board.rows[r][c] for c, r in product(range(board.width), range(board.height))}
    (planet,) = (cell for cell in marks if board.entry_cost(cell) is None)

    def turned(cell):
        """A third of a turn clockwise about the planet."""
        (x, y), (dx, dy) = grid.to_lattice(planet), grid.offset(planet, cell)
        return grid.from_lattice(x - (dx + dy) // 2, y + (3 * dx - dy) // 2)

    arena = {cell: mark for cell, mark in marks.items() if grid.range(planet, cell) <= 7}
    assert {turned(cell): mark for cell, mark in arena.items()} == arena
    assert {(s.seat, s.pose) for s in setup.ships} == {
        ((s.seat + 1) % 3, (turned(s.cell), (s.facing + 2) % 6)) for s in setup.ships
    }
