"""Orders given by pointing at the opponent."""

from battledeck.core.errors import Refused
from battledeck.duel.actions import first_range
from battledeck.duel.pairing import hits
from battledeck.duel.rules import RULES
from battledeck.duel.state import DuelView, Range, opponent
from battledeck.fleet.cards import Deck, Fire
from battledeck.fleet.decks import spare_cards, unplayed
from battledeck.fleet.forecast import forecast
from battledeck.fleet.ship import Ship

_VOLLEY = 2


def range_after(view: DuelView, ship: Ship, deck: Deck) -> Range:
    """As it will be, or as an attack would then set it, if the opponent does nothing."""
    steps = forecast(view, {ship.id: deck}, RULES)[ship.id].steps
    scene = steps[-1].after if steps else view
    bout = next(bout for bout in scene.arena.bouts if ship.id in bout.ships)
    found: Range = bout.range or first_range(*(scene.ships[id] for id in bout.ships))
    return found


def with_volley(view: DuelView, ship: Ship, deck: Deck, aim: int | None) -> Deck:
    """Adds a small volley of the best cards that reach and break nothing."""
    enemy = opponent(view, ship.id)
    if enemy is None:
        raise Refused(f"{ship.name} has no opponent.")
    distance = range_after(view, ship, deck)
    guns = spare_cards(ship, lambda module: module.type.weapon and hits(module, distance))
    cards = sorted(unplayed(guns, deck), key=lambda card: -hits(ship.modules[card.module]))
    if not cards:
        raise Refused(f"{ship.name} has no spare weapon card that reaches at {distance} range.")
    return (*deck, *cards[:_VOLLEY], Fire(enemy.id, aim=aim))
