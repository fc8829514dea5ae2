"""The few moves that the computer weighs for a ship, and where each would take it.

All are intents, never cells: an intent steers by where the enemy is when the card ends.
"""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.board import QUADRANTS, Pose
from battledeck.board.paths import cost_of
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Close, Open, Prime, Show
from battledeck.fleet.computer.housekeeping import starved
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.decks import impulse_for, impulse_primed, is_impulse
from battledeck.fleet.helm import steer
from battledeck.fleet.modules import BANDS, Band
from battledeck.fleet.movement import cards_for
from battledeck.fleet.play import Futile
from battledeck.fleet.ship import Ship

_MOST_POINTS = 8
"""The longest move in a round. A longer one drains the engines and outruns the fleet."""
_MOST_CARDS = 3
"""The most impulse cards for one move, so that a slow ship has time left to fire."""


class Manoeuvre(NamedTuple):
    target: Ship
    intent: Close | Open | Show | None
    pose: Pose
    """Where it would end if nobody else moved."""
    impulse: int = 0


def engine_cards(ship: Ship, cards: int) -> tuple[Prime, ...]:
    """What to play for a move of so many cards. The last is kept while ore can add to it."""
    dry = all(starved(ship, module) for module in ship.modules if is_impulse(module))
    return tuple(impulse_for(ship, cards, keep=0 if dry else 1))


def stride(ship: Ship) -> int:
    """The movement points that a ship may be expected to use in a round."""
    if not ship.thrust:
        return 0
    wanted = min(_MOST_CARDS, cards_for(_MOST_POINTS, ship.thrust))
    cards = impulse_primed(ship) + len(engine_cards(ship, wanted))
    return min(_MOST_POINTS, cards * ship.thrust)


def heading_for(figures: Assessment, ship: Ship, target: Ship, band: Band) -> Close | Open:
    """The intent that takes a ship to a band, with its weapons bearing."""
    least, greatest = figures.tuning.span(band)
    too_near = figures.distance(ship, target) < least
    return Open(least, target.id) if too_near else Close(greatest, target.id)


def keeping_to(figures: Assessment, ship: Ship, target: Ship, band: Band) -> Close | Open:
    """As `heading_for`, but backs away from a target that is about to come in under the band."""
    least, greatest = figures.tuning.span(band)
    distance = figures.distance(ship, target)
    wanted = figures.tuning.bands[figures.best_band(target, ship)].reach
    if distance <= greatest and max(wanted, distance - stride(target)) < least:
        return Open(least, target.id)
    return heading_for(figures, ship, target, band)


def moves(figures: Assessment, ship: Ship, target: Ship, dice: Dice) -> Iterator[Manoeuvre]:
    """Make for the best band, come to bear in the nearest that will do, or turn a shield."""
    points = stride(ship)
    if not points or figures.distance(ship, target) > points + figures.reach(ship):
        return
    for intent in dict.fromkeys(_intents(figures, ship, target, dice)):
        try:
            path = steer(figures.view, ship, intent, points, dice)
        except Futile:
            continue
        cost = cost_of(figures.view.setup.board, path)
        yield Manoeuvre(target, intent, path[-1], cards_for(cost, ship.thrust))


def _intents(
    figures: Assessment, ship: Ship, target: Ship, dice: Dice
) -> Iterator[Close | Open | Show]:
    distance = figures.distance(ship, target)
    armed = [band for band in BANDS if figures.by_band[ship.id][band]]
    nearest = min(armed, key=lambda band: _gap(figures.tuning.span(band), distance), default=None)
    for band in (figures.best_band(ship, target), nearest):
        if band:
            yield keeping_to(figures, ship, target, band)
    shown = ship.shield_left(figures.grid.quadrant(ship.pose, target.cell))
    for quadrant in dice.shuffled(QUADRANTS):
        if ship.shield_left(quadrant) > shown:
            yield Show(quadrant, target.id)


def _gap(span: tuple[int, int], distance: int) -> int:
    return max(0, span[0] - distance, distance - span[1])
