import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.duel import SetRange
from battledeck.fleet import (
    AllOf,
    Capture,
    Close,
    Commit,
    Concede,
    Deploy,
    Fire,
    Follow,
    GoTo,
    Hack,
    HasFired,
    HasPrimed,
    Intercept,
    Move,
    Not,
    Order,
    Prime,
    Repair,
    Show,
    Special,
    Treat,
    Wait,
)
from tests.engine.fleet.builders import BEAM, battle, board, nested, ship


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
        (Fire(), "Commit, Deploy or Concede, not Fire"),
        (None, "Commit, Deploy or Concede"),
        (Deploy(()), "already deployed"),
        (deck(Fire(aim=0)), "must name its ship too"),
        (deck(Fire(1, aim=0)), "Ship 1 has no module 0"),
        (deck(Fire(aim="ore")), 'no module type or role "ore"'),
        (deck(Capture(prize="gold")), 'no module type or role "gold"'),
        (deck(Treat()), "needs a medical officer"),
        (deck(Hack()), "no such lock"),
        (deck(Intercept()), "no ordnance"),
        (deck(Move(Follow("P"))), "tunnel drive"),
        (deck(Special("ace")), 'does not hold "ace"'),
        (deck(SetRange("long")), "not played in a fleet game"),
        (deck(Wait(when=Not(AllOf(())))), "group with nothing in it"),
        (deck(Wait(when=HasPrimed("gold"))), 'no module type or role "gold"'),
        (deck(Wait(when=AllOf((HasFired(),) * 500))), "more parts than the limit of 500"),
        (deck(Wait(when="soon")), "malformed"),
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


@pytest.mark.parametrize("depth", [33, 10_000])
def test_a_condition_over_32_deep_is_refused_by_name(game, depth):
    with pytest.raises(Refused, match="nested deeper than the limit of 32"):
        game.submit(0, deck(Wait(when=nested(depth))))


def test_a_condition_32_deep_is_allowed(game):
    game.submit(0, deck(Wait(when=nested(32))))
    assert game.to_act == (1,)


def test_a_draft_too_deep_to_save_is_refused_by_name(game):
    with pytest.raises(Refused, match="limit for a condition is 32"):
        game.keep_draft(0, deck(Wait(when=nested(10_000))))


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
