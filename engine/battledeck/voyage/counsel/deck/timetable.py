"""A turn's deck on the clock, with all that there is to say of each card."""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.core.words import percent
from battledeck.fleet.cards import Prime
from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage import ships
from battledeck.voyage.apply import apply
from battledeck.voyage.counsel.deck.cautions import Caution, caution
from battledeck.voyage.counsel.deck.yields import Promise, promise
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.forecast import Forecast
from battledeck.voyage.state import Captain, CareerView, Part


class Slot(NamedTuple):
    card: c.Card
    start: int
    end: int
    rads: int
    load: int
    """The ticks that ore adds, as `rads` are those that rads add."""
    primed: tuple[Part, ...]
    """A module for each card that is primed once it has ended."""
    caution: Caution
    promise: Promise
    journey: str = ""
    """The chance that the ship has got to where the card is meant for."""


def timetable(view: CareerView, deck: c.Deck, seen: Forecast) -> Iterator[Slot]:
    """Cards that would not be played are timed as if the ship stayed as it then is."""
    tick, arrival, after = 0, 1.0, seen.dealt.world.captains[seen.seat]
    for place, card in enumerate(deck):
        before, end, hope, journey = after, tick + ships.card_ticks(after), Promise(), ""
        advice = caution(view, deck, seen, place)
        if place < len(seen.steps):
            step = seen.steps[place]
            before, end = step.before.world.captains[seen.seat], step.event.tick
            after = apply(step.before, step.event).world.captains[seen.seat]
            hope = promise(step, card)
            if isinstance(step.event, ev.Navigated | ev.Jumped):
                arrival *= hope.chance
            journey = _journey(view, card, step.event, before, arrival)
        rads, load = (before.rads, ships.load(before)) if end > tick else (0, 0)
        primed = tuple(part for part in after.parts for _ in range(part.primed))
        yield Slot(card, tick, end, rads, load, primed, advice, hope, journey)
        tick = end


def _journey(
    view: CareerView, card: c.Card, event: ev.Played, captain: Captain, arrival: float
) -> str:
    if isinstance(event, ev.Jumped):
        return (
            f"In all, the chance of reaching {star_name(view, event.star)} is {percent(arrival)}."
        )
    placeless = isinstance(card, Prime | c.Navigate | c.Refine | c.Treat | c.Wait)
    if placeless or arrival == 1 or captain.star == view.captain.star:
        return ""
    star = star_name(view, captain.star)
    return f"All this is at {star}, if the ship gets there ({percent(arrival)})."
