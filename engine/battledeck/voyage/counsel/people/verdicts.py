"""How a career ends for one captain, in words."""

from battledeck.core.words import count
from battledeck.voyage.counsel.people.standings import place_words
from battledeck.voyage.state import CareerView


def placing(view: CareerView) -> str:
    """Of a captain who did not win. One who had the best score alone can only have retired."""
    place = place_words(view.world, view.seat)
    return f"Retired while {place}" if place.startswith("1st") else f"You finished {place}"


def price_of_retiring(view: CareerView) -> str:
    points = count(view.world.standings[view.seat].score, "point")
    now = f"You are {place_words(view.world, view.seat)}, with {points}."
    if limit := view.setup.turn_limit:
        left = count(limit - view.world.turn + 1, "turn")
        return f"{now} Retiring with {left} to go ends the career, and gives up first place."
    return f"{now} The career ends, and is scored as it stands."
