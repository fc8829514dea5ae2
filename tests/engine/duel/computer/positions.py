"""What the tests of the duel's computer players share."""

from battledeck.core.driver import make_bot
from battledeck.fleet import Capture, Fire, Prime
from tests.engine.duel.builders import DUEL
from tests.engine.fleet.builders import mount

MISSILE, MARINE, FIGHTER = mount("missile"), mount("marine"), mount("fighter")


def decks(game, player, seed=0, seat=0):
    (commit,) = make_bot(DUEL, player, seed).choose(game.view(seat))
    return {order.ship: order.deck for order in commit.orders}


def many(game, player, count):
    """The first ship's deck, for each of some seeds."""
    return [decks(game, player, seed)[0] for seed in range(count)]


def attacks(deck):
    return [card for card in deck if isinstance(card, Fire | Capture)]


def primes(deck):
    return [card.module for card in deck if isinstance(card, Prime)]
