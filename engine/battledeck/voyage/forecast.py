"""What a seat's orders would do if every roll were made and every other ship held still.

It runs the real rules on a career imagined from the view. So whatever is hidden, such as the ore
that prospecting names or the adventure at a new star, is invented, and only its odds may be shown.
"""

from typing import Any, NamedTuple

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.memory import remembered
from battledeck.core.ruleset import Record
from battledeck.mechanics.coins import mean_run
from battledeck.voyage import events as ev
from battledeck.voyage import secrets
from battledeck.voyage.apply import apply
from battledeck.voyage.commands import Commit
from battledeck.voyage.execute import deal, fly
from battledeck.voyage.state import Captain, Career, CareerView
from battledeck.voyage.tasks import Task
from battledeck.voyage.upkeep import maintenance

_KEPT = 64
"""Forecasts. Each action that a screen offers is tried at the end of the same deck."""


class Step(NamedTuple):
    """A card that fits in the turn."""

    event: ev.Played
    before: Career


class Forecast(NamedTuple):
    seat: int
    steps: list[Step]
    """By place in the deck. Any cards beyond these would not be played."""
    events: list[Any]
    """All that the seat would be shown, dealing included."""
    dealt: Career
    """Once the markets and auctions are over, and any wormhole is passed."""
    end: Career
    """Once the deck has run and any refit is made."""

    @property
    def captain(self) -> Captain:
        return self.end.world.captains[self.seat]

    @property
    def upkeep(self) -> ev.Upkept:
        return maintenance(self.end, self.captain)


def surely(task: Task, _: Dice) -> ev.Roll:
    return ev.Roll(
        task.difficulty, (max(task.difficulty, round(mean_run(task.tries))),) * task.tries
    )


def imagined(view: CareerView, orders: Commit, seed: int = 0) -> Career:
    """With every captain's orders sealed. The others have the credits for all that they bid."""
    career = secrets.imagine(view, seed)
    sealed = tuple(orders if seat == view.seat else Commit() for seat in range(len(career.sealed)))
    return replace(career, sealed=sealed)


@remembered(lambda view, orders: (id(view), orders), _KEPT)
def _dealings(view: CareerView, orders: Commit) -> list[object]:
    """Once there are gates, the markets take far longer than any deck that is tried after them."""
    deal(record := Record(imagined(view, orders), apply))
    return record.events


@remembered(lambda view, orders: (id(view), orders), _KEPT)
def forecast(view: CareerView, orders: Commit) -> Forecast:
    record = Record(career := imagined(view, orders), apply)
    for event in _dealings(view, replace(orders, deck=(), errand=None)):
        record.emit(event)
    fly(record, surely)
    steps, events, dealt = [], [], career
    for event in record.events:
        before, career = career, apply(career, event)
        if (shown := secrets.reveal(career, event, view.seat)) is not None:
            events.append(shown)
            steps += [Step(shown, before)] if isinstance(shown, ev.Played) else []
        dealt = dealt if steps or isinstance(event, ev.Refitted | ev.Listed) else career
    return Forecast(view.seat, steps, events, dealt, career)
