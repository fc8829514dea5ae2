"""Staged turns, as a seat is told them."""

from battledeck.core.driver import play_on, seat_bots
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.files.chronicle import Chronicle
from battledeck.voyage.cards import Attack
from battledeck.voyage.commands import Commit, Engage
from battledeck.voyage.counsel.telling.narration import tell
from tests.engine.voyage.staging import VOYAGES, career, moved, neighbour, primes, with_parts


def after(state, *orders):
    """A game, one turn on. The orders are by seat, and the other captains hold."""
    game = Game(VOYAGES, History(Moment((), state)))
    given = [each if isinstance(each, Commit) else Commit(tuple(each)) for each in orders]
    given += [Commit()] * (len(state.world.captains) - len(given))
    game.submit_together([(seat, [each]) for seat, each in enumerate(given)])
    return game


def fought_out(game):
    turn = game.rounds
    game.submit_together([(seat, [Engage()]) for seat in game.to_act])
    play_on(game, seat_bots(game, ["normal"], 0), rounds=1)
    assert game.rounds == turn + 1
    return game


def frames(game, seat=0):
    return Chronicle(game, seat).since(0)


def lines(game, seat=0):
    return tell(frames(game, seat))


def line_with(words, game, seat=0):
    (found,) = (line for line in lines(game, seat) if words in line.words)
    return found


def opened(line):
    return " ".join(detail.text for detail in line.details)


def ambush(captains=2):
    """The first two ships at a star where they may fight, and the first much the stronger."""
    state = career(captains)
    return with_parts(moved(state, neighbour(state), 0, 1), 0, ("lance", 6), ("shield", 6))


def attack(state):
    return (*primes(state, "sensor"), Attack(1))
