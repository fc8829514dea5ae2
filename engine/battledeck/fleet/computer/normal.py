"""The `normal` computer player: sound habits, and no search."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.fleet.cards import Deck, Fire
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.computer.tempers import TEMPERS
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
    planned = habits(Assessment(view, TEMPERS[temperament]), ships, dice)
    return dict(sorted((captain.ship.id, deck) for captain, deck in planned))


def habits(figures: Assessment, ships: list[int], dice: Dice) -> list[tuple[Captain, Deck]]:
    """The strongest ship picks its target first, and the others fall in with it."""
    planned = []
    chosen: set[int | None] = set()
    for id in sorted(
        dice.shuffled(ships), key=lambda id: -figures[figures.view.ships[id]].fire.most
    ):
        captain = Captain(figures, _unloaded(figures.view.ships[id]), chosen, dice)
        planned.append((captain, deck := captain.plan()))
        chosen |= {card.target for card in deck if isinstance(card, Fire)}
    return planned


def _unloaded(ship: Ship) -> Ship:
    """A ship without the weapon cards that a Fire card under way is about to spend."""
    underway = ship.program.underway
    if not (underway and isinstance(underway.card, Fire)):
        return ship
    modules = tuple(replace(m, primed=()) if m.type.weapon else m for m in ship.modules)
    return replace(ship, modules=modules)
