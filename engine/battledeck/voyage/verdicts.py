"""How a career ends for one captain, in words."""

from battledeck.fleet.sentences import count, ordinal
from battledeck.voyage.rankings import place_of
from battledeck.voyage.state import CareerView


def _place(view: CareerView) -> str:
    scores = [standing.score for standing in view.world.standings]
    score = scores[view.seat]
    shared = "equal " * (scores.count(score) > 1)
    return f"{shared}{ordinal(place_of(score, scores))} of {len(scores)}"


def placing(view: CareerView) -> str:
    """Of a captain who did not win. One who had the best score alone can only have retired."""
    place = _place(view)
    return f"Retired while {place}" if place.startswith("1st") else f"You finished {place}"


def price_of_retiring(view: CareerView) -> str:
    now = f"You are {_place(view)}, with {count(view.world.standings[view.seat].score, 'point')}."
    if limit := view.setup.turn_limit:
        left = count(limit - view.world.turn + 1, "turn")
        return f"{now} The career ends with {left} to go, and you cannot win it."
    return f"{now} The career ends, and is scored as it stands."
