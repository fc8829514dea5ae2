"""The effort duel's numbers. They travel in the fleet's tuning, so any duel can be fought so."""

from typing import Annotated

from msgspec import Meta

from battledeck.core.fields import Count, Positive
from battledeck.core.value import Value

_Cards = Annotated[int, Meta(ge=1, le=30)]


class EffortFigures(Value, frozen=True):
    """The tuning file explains each. The defaults serve files that have no such table."""

    cards: _Cards = 10
    rads_per_card: Positive = 4
    fewest_cards: _Cards = 4
    bulk: Positive = 3
    hold: Positive = 2
    prize: Count = 2
    stations: Positive = 2
    hospital: Positive = 5
    retreat: Count = 10
