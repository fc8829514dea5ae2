"""The few moves that the computer weighs for a ship, and where each would take it.

All are intents, never cells: an intent steers by where the enemy is when the card ends.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battledeck.board import QUADRANTS, Pose
from battledeck.board.paths import cost_of
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Close, Move, Open, Show
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.decks import unplayed
from battledeck.fleet.helm import steer
from battledeck.fleet.modules import BANDS, Band
from battledeck.fleet.movement import cards_for
from battledeck.fleet.play import Futile
from battledeck.fleet.ship import Ship


class Manoeuvre(NamedTuple):
    target: Ship
    intent: Close | Open | Show | None
    pose: Pose
    """Where it would end if nobody else moved."""
    impulse: int = 0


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
    if distance <= greatest and max(wanted, distance - figures[target].stride) < least:
        return Open(least, target.id)
    return heading_for(figures, ship, target, band)


def moves(figures: Assessment, ship: Ship, target: Ship, dice: Dice) -> Iterator[Manoeuvre]:
    """Make for the best band, come to bear in the nearest that will do, or turn a shield."""
    points = figures[ship].stride
    if not points or figures.distance(ship, target) > points + figures[ship].fire.reach:
        return
    for intent in dict.fromkeys(_intents(figures, ship, target, dice)):
        try:
            path = steer(figures.view, ship, intent, points, dice)
        except Futile:
            continue
        cost = cost_of(figures.view.setup.board, path)
        yield Manoeuvre(target, intent, path[-1], cards_for(cost, ship.thrust))


def withdrawal(figures: Assessment, ship: Ship, target: Ship, deck: Sequence[Card]) -> list[Card]:
    """After a deck, a move out of the target's best band, if a card and the time are to spare."""
    band, fire = figures.best_band(target, ship), figures[target].fire
    away = Open(figures.tuning.bands[band].reach + 1, target.id)
    cards: list[Card] = [*unplayed(figures[ship].spare("impulse"), deck)[:1], Move(away)]
    in_time = finishing_tick(ship, [*deck, *cards]) <= figures.tuning.round_ticks
    return cards if fire.most and len(cards) > 1 and in_time else []


def _intents(
    figures: Assessment, ship: Ship, target: Ship, dice: Dice
) -> Iterator[Close | Open | Show]:
    distance = figures.distance(ship, target)
    armed = [band for band in BANDS if figures[ship].fire.by_band[band]]
    nearest = min(armed, key=lambda band: _gap(figures.tuning.span(band), distance), default=None)
    for band in dict.fromkeys((figures.best_band(ship, target), nearest)):
        if band:
            yield keeping_to(figures, ship, target, band)
    shields, shown = figures[ship].shields, figures.shield_toward(ship, target)
    for quadrant in dice.shuffled(QUADRANTS):
        if shields and shields[quadrant] > shown:
            yield Show(quadrant, target.id)


def _gap(span: tuple[int, int], distance: int) -> int:
    return max(0, span[0] - distance, distance - span[1])
