"""Battles between some seats of a larger game, at one screen."""

from battledeck.files.saves import Seating
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.sitting import Sitting
from tests.engine.core.tourney import Challenge, tourney
from tests.gui.player import Player, settle, skirmish


class TourneyMode(FleetMode):
    def __init__(self):
        self.guests = {"fleet": FleetMode()}

    def screen(self, session, history):
        return Screen()


class Unkept(Keeper):
    """A ruleset that is not installed cannot be saved."""

    def flush(self, *, quietly=False):
        return True


def seated(qtbot, *players):
    """At a battle of seat 2 against seat 0."""
    player, game = Player(qtbot, game=skirmish()), tourney()
    game.seating = Seating(players, 0)
    game.submit(2, Challenge(0))
    sitting = Sitting(TourneyMode(), game, Unkept(game, None))
    sitting.open()
    player.window.sit(sitting)
    settle()
    return player, game


def test_a_person_plays_their_seat_of_the_battle_and_all_must_agree_to_undo_it(qtbot):
    player, game = seated(qtbot, "easy", "human", "human")
    player.press(f"I am {game.view(2).status.seats[0]}")
    assert player.view.seat == 0
    player.choose("Undo the challenge")
    assert "Cy asks" in player.words
    assert game.history.cursor == 1
    player.press("Bo agrees")
    assert (game.history.cursor, "Pass to Cy" in player.words) == (0, True)


def test_a_battle_between_computers_is_watched_and_ends_on_its_report(qtbot):
    player, game = seated(qtbot, "normal", "human", "normal")
    while "Continue" not in player.buttons():
        player.press("Skip")
    player.press("Continue")
    assert (len(game.state.winners), player.window.sitting.session.seat) == (1, 1)
