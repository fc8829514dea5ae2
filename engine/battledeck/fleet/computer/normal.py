"""The `normal` computer player: sound habits, and no search."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.fleet.cards import Deck, Fire
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView


def plan_decks(
    view: FleetView, ships: list[int], seed: int, temperament: str = ""
) -> dict[int, Deck]:
    """Decks for some of a seat's ships."""
    if not enemies_of(view, view.seat):
        return dict.fromkeys(ships, ())
    dice = Dice(seed, "normal", view.seat, view.status.round)
    figures = Assessment(view)
    decks: dict[int, Deck] = {}
    # The strongest ship picks its target first, and the others fall in with it.
    for id in sorted(dice.shuffled(ships), key=lambda id: -max(figures.by_band[id].values())):
        chosen = [card.target for d in decks.values() for card in d if isinstance(card, Fire)]
        decks[id] = Captain(figures, _unloaded(view.ships[id]), chosen, dice).plan()
    return dict(sorted(decks.items()))


def _unloaded(ship: Ship) -> Ship:
    """A ship without the weapon cards that a Fire card under way is about to spend."""
    underway = ship.program.underway
    if not (underway and isinstance(underway.card, Fire)):
        return ship
    modules = tuple(replace(m, primed=()) if m.type.weapon else m for m in ship.modules)
    return replace(ship, modules=modules)
