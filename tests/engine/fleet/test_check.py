import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.fleet import (
    Close,
    Commit,
    Concede,
    Fire,
    Follow,
    GoTo,
    Move,
    Order,
    Prime,
    Repair,
    Show,
    Wait,
)
from tests.engine.fleet.builders import BEAM, battle, board, ship


@pytest.fixture
def game():
    wreck = replace(ship(0, (3, 3)), fate="destroyed")
    return battle(ship(0, (2, 5), BEAM), ship(1, (7, 5)), wreck, on=board(terrain={(4, 4): "O"}))


def deck(*cards):
    return Commit((Order(0, cards),))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Commit((Order(1, ()),)), "Ship 1 takes no orders from Red"),
        (Commit((Order(2, ()),)), "Ship 2 is out of the battle"),
        (Commit((Order(-1, ()),)), "no ship -1"),
        (Commit((Order(0, ()), Order(0, ()))), "two decks"),
        (deck(*[Wait()] * 201), "201 cards. The limit is 200"),
        (deck(Prime(1)), "no module 1"),
        (deck(Prime(-1)), "no module -1"),
        (deck(Repair(4)), "no module 4"),
        (deck(Fire(0)), "own side"),
        (deck(Fire(9)), "no ship 9"),
        (deck(Move(Close(3, 2))), "own side"),
        (deck(Move(GoTo((20, 0)))), "off the board"),
        (deck(Move(GoTo((4, 4)))), "planet"),
        (deck(Move(GoTo((1, 1), 6))), "0 to 5"),
        (deck(Move(Follow("FX"))), "malformed"),
        (deck(Move(Close(0))), "malformed"),
        (deck(Move(Show("left"))), "malformed"),
        (deck(Prime("0")), "malformed"),
        (deck(Fire), "malformed"),
        (deck(None), "malformed"),
        (Fire(), "Commit or Concede, not Fire"),
        (None, "Commit or Concede"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(game, command, reason):
    before = game.state
    with pytest.raises(Refused, match=reason):
        game.submit(0, command)
    assert game.state is before


def test_a_deck_of_200_is_allowed(game):
    game.submit(0, deck(*[Wait()] * 200))
    assert game.to_act == (1,)


def test_a_side_commits_once_a_round(game):
    game.submit(0, Commit())
    with pytest.raises(Refused, match="already committed"):
        game.submit(0, Commit())


def test_nothing_follows_the_end(game):
    game.submit(0, Concede())
    with pytest.raises(Refused, match="over"):
        game.submit(1, Commit())


def test_lists_are_copied_so_a_bot_cannot_change_sealed_orders(game):
    cards = [Wait()]
    game.submit(0, Commit([Order(0, cards)]))
    cards.append(Fire())
    assert game.view(0).sealed == (Order(0, (Wait(),)),)
