"""A ship's round as a few choices, which can be varied one at a time."""

from collections.abc import Sequence
from typing import Literal

from battledeck.board import QUADRANTS
from battledeck.core.value import Value
from battledeck.fleet.cards import Aim, Card, Close, Deck, Fire, GoTo, Move, Open, Prime, Show, Wait
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer.captain import Captain
from battledeck.fleet.computer.housekeeping import chores
from battledeck.fleet.computer.volleys import Battery
from battledeck.fleet.conditions import InBand, Not
from battledeck.fleet.decks import SLACK, fitting, unplayed
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import Line, line_of_fire

Course = Close | Open | Show | GoTo
Volley = Literal["light", "full", "all"]
"""One card of each weapon, which upkeep gives back; all that break nothing; or every one."""
Timing = Literal["steady", "move-first", "fire-first", "late"]
"""A steady ship primes, moves and fires. One that fires first does so again after its move."""

_TURNING = 2
"""Movement points to allow for bringing weapons to bear."""
_MOST_CARDS = 3
_LATE = 0.85
"""How far into the round a late volley is timed for."""


class Scheme(Value, frozen=True):
    target: int
    approach: Course | None = None
    volley: Volley = "full"
    timing: Timing = "steady"
    retreat: Course | None = None
    """A move once it has fired."""
    aim: Aim = None
    picky: bool = False
    """Whether it holds its fire at long range."""
    again: bool = False
    """Whether it tries once more at the round's end, for an enemy that has come into reach."""
    before: Deck = ()
    """Officers' cards and precautions."""


def deck_for(captain: Captain, scheme: Scheme) -> Deck:
    """The scheme's cards, and then chores for as long as the round lasts."""
    ship, length, deck = captain.ship, captain.tuning.round_ticks, attack_for(captain, scheme)
    spare = [list(cards) for cards in chores(captain.figures, ship, captain.rivals, deck)]
    if scheme.timing == "late":
        deck = _delayed(ship, deck, spare, length * _LATE)
    for cards in spare:
        if finishing_tick(ship, [*deck, *cards]) <= length:
            deck += cards
    if scheme.again and (room := _room(ship, deck, length * SLACK)):
        deck += [*[Wait()] * (room - 1), _fire(scheme)]
    return tuple(deck)


def attack_for(captain: Captain, scheme: Scheme) -> list[Card]:
    """The cards that the scheme names, after any that serve a goal."""
    ship, target, fire = captain.ship, captain.view.ships[scheme.target], _fire(scheme)
    opening = [*captain.opening, *scheme.before]
    there = _moving(captain, scheme.approach, opening)
    away = _moving(captain, scheme.retreat, [*opening, *there])
    guns = unplayed(_guns(ship, expected_line(captain, scheme), scheme.volley), opening)
    if scheme.timing == "fire-first":
        now = line_of_fire(captain.view.setup, ship.pose, target.cell)
        worth_it = there and now and now.band != "long"
        first = _guns(ship, now, scheme.volley) if now and worth_it else guns[: len(guns) // 2]
        opening, guns = [*opening, *first, fire], unplayed(guns, first)
    ticks = captain.tuning.round_ticks * SLACK
    guns = fitting(ship, opening, guns, [*there, fire, *away], ticks) or guns[:1]
    if scheme.timing == "move-first":
        return [*opening, *there, *guns, fire, *away]
    return [*opening, *guns, *there, fire, *away]


def _fire(scheme: Scheme) -> Fire:
    when = Not(InBand("long")) if scheme.picky else None
    return Fire(scheme.target, "weakest", scheme.aim, when=when)


def _guns(ship: Ship, line: Line, volley: Volley) -> list[Prime]:
    cards = Battery(ship, line, (), all_in=volley == "all").cards
    if volley == "light":
        return [card for card in dict.fromkeys(cards) if not ship.modules[card.module].primed]
    return cards


def expected_line(captain: Captain, scheme: Scheme) -> Line:
    """Where the target is likely to be, so that the right weapons are primed."""
    ship, setup, table = captain.ship, captain.view.setup, captain.rating.fire.by_line
    target, course = captain.view.ships[scheme.target], scheme.approach
    if isinstance(course, Close | Open):
        band = setup.tuning.band(course.range) or "long"
    else:
        pose = (course.cell, course.facing or 0) if isinstance(course, GoTo) else ship.pose
        line = line_of_fire(setup, pose, target.cell)
        if line and isinstance(course, Show):
            return line._replace(arc=course.quadrant)
        if line and table[line.band, line.arc]:
            return line
        band = captain.figures.best_band(ship, target)
    return Line(0, band, max(QUADRANTS, key=lambda arc: table[band, arc]), 0)


def _moving(captain: Captain, course: Course | None, deck: Sequence[Card]) -> list[Card]:
    """A Move with its impulse cards, of those that a deck has left."""
    rating = captain.rating
    if course is None or not rating.stride:
        return []
    cards = min(_MOST_CARDS, cards_for(_points(captain, course), captain.ship.thrust))
    if not any(isinstance(card, Move) for card in deck):
        return [*rating.engines(cards), Move(course)]
    engines = unplayed(rating.spare("impulse"), deck)[:cards]
    return [*engines, Move(course)] if engines else []


def _points(captain: Captain, course: Course) -> int:
    """What a move is likely to cost."""
    ship, figures = captain.ship, captain.figures
    if isinstance(course, GoTo):
        return figures.grid.range(ship.cell, course.cell) + _TURNING
    if isinstance(course, Show) or course.target is None:
        return _TURNING
    gap = figures.distance(ship, captain.view.ships[course.target]) - course.range
    return max(0, gap) + _TURNING if isinstance(course, Close) else max(1, -gap) + 2 * _TURNING


def _room(ship: Ship, deck: Sequence[Card], ticks: float) -> int:
    """How many more action cards would end by a tick."""
    end = finishing_tick(ship, deck)
    return max(0, int(ticks - end) // (finishing_tick(ship, [*deck, Wait()]) - end))


def _delayed(ship: Ship, deck: list[Card], spare: list[list[Card]], ticks: float) -> list[Card]:
    """Does its chores before it moves and fires, and waits out the rest. Takes from `spare`."""
    place = next(n for n, card in enumerate(deck) if isinstance(card, Move | Fire))
    before, after = deck[:place], deck[place:]
    while spare and finishing_tick(ship, [*before, *spare[0], *after]) <= ticks:
        before += spare.pop(0)
    return [*before, *[Wait()] * _room(ship, [*before, *after], ticks), *after]
