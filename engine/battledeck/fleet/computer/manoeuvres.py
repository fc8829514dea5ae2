"""Where the computer fights from: it holds still, makes for a band, or turns a fresh shield.

Moves are intents, never cells: an intent steers by where the enemy is when the card ends.
Steering is slow, so a move is steered only while the best that it could do is worth having.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import inf
from typing import NamedTuple

from battledeck.board import Pose
from battledeck.board.paths import cost_of
from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.fleet.cards import Card, Close, Move, Open, Show
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer import ploys
from battledeck.fleet.computer.rivals import Rival
from battledeck.fleet.computer.tactics import Assessment, Exposure
from battledeck.fleet.decks import unplayed
from battledeck.fleet.helm import steer
from battledeck.fleet.modules import Band
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import Line, line_of_fire
from battledeck.mechanics.toughness import shift_factor

SURE_KILL = 1.3
"""Mean damage, over what the target can stand, at which a volley seldom falls short."""
_PATIENCE = 3
"""Rounds for which a ship hopes, less and less, that the enemy will come to it. Without an end
to that, two wary ships would trade pinpricks at long range for ever."""
_HORIZON = (1.3, 2.8)
"""Volleys that a position is valued for: at first, and once patience has run out."""
_CAUTION = 0.4
"""What a point of incoming fire counts for against a point dealt, while patience lasts."""
_SHELTER = 0.8
"""And a point that reaches the hull although another quadrant's shield could have taken it."""
_IMPULSE_COST = 0.24
"""The share of a volley that an impulse card must gain to be worth its time."""
_WHIM, _WHIMS = 0.1, 8
"""The share by which dice sway each choice, so that nobody can work its plan out in advance; and
how many are rolled at once."""
_UNSEEN = 0.5
"""What fire from afar counts for, at a ship that can cloak from the sensors at hand."""

Course = Close | Open | Show


class Manoeuvre(NamedTuple):
    worth: float
    rival: Rival
    line: Line
    exposure: Exposure
    """These two are from where it would end, if nobody else moved."""
    intent: Course | None = None
    impulse: int = 0


class Helmsman:
    def __init__(
        self, figures: Assessment, ship: Ship, rivals: Sequence[Rival], dice: Dice
    ) -> None:
        self._figures, self._ship, self._rivals, self._dice = figures, ship, rivals, dice
        self._rating, self._enemies = figures[ship], [rival.ship for rival in rivals]
        self._whims = cycle(dice.fractions(_WHIMS))
        boldness = min(1, (figures.view.round - 1) / _PATIENCE)
        self._horizon = _HORIZON[0] + boldness * (_HORIZON[1] - _HORIZON[0])
        self._caution = _CAUTION * figures.temper.caution * (1 - boldness)

    def choose(self) -> Manoeuvre | None:
        """None if no weapon can be brought to bear."""
        pose, rivals = self._ship.pose, self._rivals
        if rivals[0].distance > self._rating.stride + self._rating.fire.reach:
            return None
        here = self._figures.exposure(self._ship, pose, self._enemies)
        best, hopes = None, []
        for rival in rivals:
            held = self._weighed(rival, pose, here)
            if held and (best is None or held.worth > best.worth):
                best = held
            if self._rating.stride and (rival is rivals[0] or rival.appeal == 1):
                hopes += [(hope, rival, course) for hope, course in self._hopes(rival, here)]
        for hope, rival, course in sorted(hopes, key=lambda entry: -entry[0]):
            worth = best.worth if best else -inf
            if hope > worth and (moved := self._steered(rival, course)) and moved.worth > worth:
                best = moved
        return best

    def _hopes(self, rival: Rival, here: Exposure) -> Iterator[tuple[float, Course]]:
        """The moves to weigh against a rival, each with about the most that it could be worth."""
        figures, ship, fire, target = self._figures, self._ship, self._rating.fire, rival.ship
        gaps = {
            band: max(0, least - rival.distance, rival.distance - greatest)
            for band, (least, greatest) in figures.spans.items()
            if fire.by_band[band]
        }
        if not gaps:
            return
        nearest = min(gaps, key=gaps.__getitem__)
        for wanted in dict.fromkeys((figures.best_band(ship, target), nearest)):
            # A move that falls short of its band is still of use, should the enemy come on.
            points = min(gaps[wanted], self._rating.stride)
            band = (
                wanted if points == gaps[wanted] else figures.tuning.band(rival.distance - points)
            )
            if band and fire.by_band[band]:
                impulse = cards_for(max(1, points), ship.thrust)
                risk = self._caution * figures[target].fire.by_band[band] * figures.share
                hope = self._gain(rival, band, fire.by_band[band], impulse) - risk
                yield hope, keeping_to(figures, ship, target, wanted)
        if here.needless and not gaps[nearest]:
            shields, shown = self._rating.shields, figures.shield_toward(ship, target)
            for side in self._dice.shuffled([side for side in shields if shields[side] > shown]):
                if volley := fire.by_line[nearest, side]:
                    hope = self._gain(rival, nearest, volley, 1) - self._caution * here.fire
                    yield hope, Show(side, target.id)

    def _steered(self, rival: Rival, course: Course) -> Manoeuvre | None:
        figures, ship = self._figures, self._ship
        try:
            path = steer(figures.view, ship, course, self._rating.stride, self._dice)
        except Futile:
            return None
        impulse = cards_for(cost_of(figures.view.setup.board, path), ship.thrust)
        exposure = figures.exposure(ship, path[-1], self._enemies)
        return self._weighed(rival, path[-1], exposure, course, impulse)

    def _weighed(
        self,
        rival: Rival,
        pose: Pose,
        exposure: Exposure,
        course: Course | None = None,
        impulse: int = 0,
    ) -> Manoeuvre | None:
        line = line_of_fire(self._figures.view.setup, pose, rival.ship.cell)
        if not (line and (volley := self._rating.fire.by_line[line.band, line.arc])):
            return None
        gain = self._gain(rival, line.band, volley * shift_factor(line.cover), impulse)
        risk = self._caution * exposure.fire + _SHELTER * exposure.needless
        return Manoeuvre(gain - risk, rival, line, exposure, course, impulse)

    def _gain(self, rival: Rival, band: Band, volley: float, impulse: int) -> float:
        figures = self._figures
        gain = self._horizon * min(volley, SURE_KILL * rival.toughness) * figures.temper.bands[band]
        if band != "short" and ploys.sensors_for(figures, self._ship, rival.ship) is None:
            gain *= _UNSEEN
        return gain * rival.appeal * (1 - _IMPULSE_COST * impulse) * (1 + _WHIM * next(self._whims))


def heading_for(figures: Assessment, ship: Ship, target: Ship, band: Band) -> Close | Open:
    """The intent that takes a ship to a band, with its weapons bearing."""
    least, greatest = figures.spans[band]
    too_near = figures.distance(ship, target) < least
    return Open(least, target.id) if too_near else Close(greatest, target.id)


def keeping_to(figures: Assessment, ship: Ship, target: Ship, band: Band) -> Close | Open:
    """As `heading_for`, but backs away from a target that is about to come in under the band."""
    (least, greatest), distance = figures.spans[band], figures.distance(ship, target)
    if distance <= greatest and 1 < least > distance - figures[target].stride:
        wanted = figures.spans[figures.best_band(target, ship)][1]
        if wanted < least:
            return Open(least, target.id)
    return heading_for(figures, ship, target, band)


def withdrawal(figures: Assessment, ship: Ship, target: Ship, deck: Sequence[Card]) -> list[Card]:
    """After a deck, a move out of the target's best band, if a card and the time are to spare."""
    away = Open(figures.spans[figures.best_band(target, ship)][1] + 1, target.id)
    cards: list[Card] = [*unplayed(figures[ship].spare("impulse"), deck)[:1], Move(away)]
    in_time = finishing_tick(ship, [*deck, *cards]) <= figures.tuning.round_ticks
    return cards if figures[target].fire.most and len(cards) > 1 and in_time else []
