"""The `easy` computer player. It means well, and makes a new player's mistakes.

Each ship goes for whatever is nearest, so fire is scattered. It moves before it primes, which
gives the enemy time to slip away, and it never thinks of officers' cards or precautions.
"""

from battledeck.core.dice import Dice
from battledeck.fleet.cards import Deck
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.housekeeping import chores
from battledeck.fleet.computer.manoeuvres import heading_for
from battledeck.fleet.computer.schemes import Scheme, Volley, attack_for
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.computer.tempers import TEMPERS
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.state import FleetView

_VOLLEYS: tuple[Volley, ...] = ("light", "light", "full", "full", "full", "all")
"""It may be timid, or fire a weapon's last card and break it."""
_SITS = 0.3
"""How often a ship that has the enemy in range forgets to move, whichever way it is facing."""
_TIDIES = 0.4
"""How often it remembers one chore."""


def plan_decks(
    view: FleetView, ships: list[int], seed: int, temperament: str = ""
) -> dict[int, Deck]:
    if not enemies_of(view, view.seat):
        return dict.fromkeys(ships, ())
    dice, figures = (
        Dice(seed, "easy", view.seat, view.round),
        Assessment(view, TEMPERS[temperament]),
    )
    return {id: _plan(Captain(figures, view.ships[id], (), dice), dice) for id in ships}


def _plan(captain: Captain, dice: Dice) -> Deck:
    figures, ship, target = captain.figures, captain.ship, captain.rivals[0]
    if not captain.rating.fire.most:
        return captain.plan()
    if figures.temper.predatory:
        target = min(captain.rivals, key=lambda rival: rival.boxes - rival.damage)
    in_range = figures.distance(ship, target) <= captain.rating.fire.reach
    sits = captain.errand or (in_range and dice.fraction() < _SITS)
    course = None if sits else heading_for(figures, ship, target, figures.best_band(ship, target))
    deck = attack_for(captain, Scheme(target.id, course, dice.choice(_VOLLEYS), "move-first"))
    if dice.fraction() < _TIDIES:
        deck += next(chores(figures, ship, captain.rivals, deck), ())
    return tuple(deck)
