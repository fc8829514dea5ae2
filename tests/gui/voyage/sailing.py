"""A captain at the window."""

from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.files.games import Match, solo
from battledeck.files.saves import Saved, Seating
from tests.engine.voyage import staging
from tests.gui.player import Player


def match(state, people=1):
    """A game that begins from a staged state, with people in the first seats."""
    seats = len(state.setup.sides)
    players = ("human",) * people + solo(seats, -1, 0).players[people:]
    game = Game(staging.VOYAGES, History(Moment((), state)))
    return Match(Saved(game, Seating(players, 0), {}))


class Sailor(Player):
    def __init__(self, qtbot, state=None, people=1):
        super().__init__(qtbot, game=match(state or staging.career(), people))

    @property
    def helm(self):
        return self.screen.helm

    @property
    def view(self):
        return self.helm.view
