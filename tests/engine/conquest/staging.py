"""Small galaxies, set up by hand."""

from itertools import count

import pytest
from msgspec.structs import replace

from battledeck.board import Board
from battledeck.conquest import EndTurn
from battledeck.conquest.cards import Card
from battledeck.conquest.catalogue import catalogue_of
from battledeck.conquest.places import coordinates
from battledeck.conquest.state import Galaxy, Realm, Setup, System, Vessel
from battledeck.core.driver import computer_turns, seat_bots
from battledeck.core.errors import Refused
from battledeck.files.games import begin
from battledeck.files.library import built_in_library
from battledeck.fleet.design import SHIP
from battledeck.rulesets import RULESETS

CONQUEST = RULESETS["conquest"]
CATALOGUE = catalogue_of(built_in_library())
TUNING = CATALOGUE.tuning
HULLS = dict(built_in_library().every(SHIP))
PLAIN = replace(
    CATALOGUE,
    tuning=replace(TUNING, order_cards=tuple(Card(name=c.name) for c in TUNING.order_cards)),
    colours={name: replace(each, cards=()) for name, each in CATALOGUE.colours.items()},
)
"""With no colour cards, and turn-order cards that do nothing."""
CORNERS = HOME, FOE, THIRD, FOURTH = (0, 0), (6, 6), (6, 0), (0, 6)
OPEN = ("." * 7,) * 7
RICH = 1000


def star(cell, stage="minor", owner=None, *improvements, tokens=0, nexus=None, effects=()):
    card = Card(name=f"Star {coordinates(cell)}", effects=tuple(effects))
    return System(card, cell, stage, owner, tokens, improvements, nexus)


def ship(hull, cell, seat=0, damage=0):
    """Ships get their ids in the order that they are listed."""
    return Vessel(0, seat, hull, cell, damage)


def setup_of(
    *pieces,
    shape="square",
    rows=OPEN,
    colours=("red", "blue"),
    known=(),
    tokens=RICH,
    turn_limit=None,
    catalogue=PLAIN,
):
    """A seat with no Capital among the stars and ships gets a major one in its corner.

    Seat 0 has the `known` technologies, and its Capital the `tokens`.
    """
    systems = [piece for piece in pieces if isinstance(piece, System)]
    for seat in range(len(colours)):
        if not any(each.owner == seat and "capital" in each.improvements for each in systems):
            systems.append(
                star(CORNERS[seat], "major", seat, "capital", tokens=tokens * (not seat))
            )
    ships = [piece for piece in pieces if isinstance(piece, Vessel)]
    realms = tuple(
        Realm(colour, catalogue.colours[colour].designs, () if seat else tuple(known))
        for seat, colour in enumerate(colours)
    )
    vessels = tuple(replace(each, id=id) for id, each in enumerate(ships))
    galaxy = Galaxy(tuple(systems), vessels, realms, len(vessels))
    sides = tuple(colour.title() for colour in colours)
    return Setup("Staged", "", sides, Board(shape, rows), catalogue, HULLS, galaxy, turn_limit)


def staged(*pieces, seed=0, **options):
    """A game whose first turn goes in the order of the seats. Seat 0 has just collected."""
    setup = setup_of(*pieces, **options)
    games = (begin(CONQUEST, setup, each) for each in count(1000 * seed))
    seats = [*range(len(setup.sides))]
    return next(game for game in games if [p.seat for p in game.state.galaxy.order] == seats)


def refused(game, command, reason, seat=0):
    """That the command is refused in these words, and changes nothing."""
    before, steps = game.state, len(game.history)
    with pytest.raises(Refused, match=reason):
        game.submit(seat, command)
    assert game.state is before and len(game.history) == steps


def come_round(game, seat=0):
    """Ends turns until the seat has collected again, or the game is over."""
    game.submit(game.to_act[0], EndTurn())
    while game.to_act not in ((seat,), ()):
        game.submit(game.to_act[0], EndTurn())


def fight_out(game, level="normal"):
    """Plays every seat until the declared battle has been settled."""
    bots = seat_bots(game, [level], game.seating.seed)
    while game.state.galaxy.assault:
        game.submit_together(computer_turns(game, bots))
