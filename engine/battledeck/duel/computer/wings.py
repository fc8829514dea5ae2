"""Spare ships, which meet nobody and can only send their fighters to a fleet mate."""

from battledeck.duel.state import Scene, mates
from battledeck.fleet.cards import Cover, Deck
from battledeck.fleet.decks import spare_cards
from battledeck.fleet.ship import Ship


def covering(scene: Scene, ship: Ship, mate: int | None = None) -> Deck:
    """Every fighter that it can spare."""
    wing = spare_cards(ship, lambda module: module.family == "fighter")
    if not (wing and mates(scene, ship.id)):
        return ()
    # The first go at once, to be there before the enemy's opening volley.
    return (wing[0], Cover(mate), *wing[1:], Cover(mate))
