"""Where each raider will be, turn by turn, and where a ship could meet it."""

from typing import NamedTuple

from battledeck.core.memory import remembered
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.invasions.advance import moves_on, next_star
from battledeck.voyage.invasions.records import Invasion, Raider
from battledeck.voyage.pilot import routes
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import UNSEEN, CareerView, sky_of

_KEPT = 64


class Halt(NamedTuple):
    """A raider fights any ship that ends its deck at the star, on each of these turns."""

    star: int
    first: int
    last: int


def _way(view: CareerView, invasion: Invasion, raider: Raider) -> list[Halt]:
    halts, star, first = [], raider.star, max(view.world.turn, invasion.arrives)
    while star != EARTH:
        last = first
        while not moves_on(view, invasion, last):
            last += 1
        halts.append(Halt(star, first, last))
        star, first = next_star(sky_of(view), star), last + 1
    return [*halts, Halt(EARTH, first, first + view.setup.laws.invasions.siege - 1)]


@remembered(lambda view: id(view), _KEPT)
def marches(view: CareerView) -> dict[int, list[Halt]]:
    """By number, of each raider whose place is known, up to the sack."""
    if (invasion := view.world.invasion) is None:
        return {}
    ways = {r.number: _way(view, invasion, r) for r in invasion.raiders if r.star != UNSEEN}
    end = invasion.sacks or min((way[-1].last for way in ways.values()), default=0)
    return {
        number: [
            halt._replace(last=end if halt.star == EARTH else min(end, halt.last))
            for halt in way
            if halt.first <= end
        ]
        for number, way in ways.items()
    }


def sack_turn(view: CareerView) -> int | None:
    """If no raider is beaten before the siege, and going by those whose places are known."""
    ends = (way[-1].last for way in marches(view).values() if way)
    return max(ends, default=invasion.sacks if (invasion := view.world.invasion) else None)


def siege(view: CareerView) -> Halt | None:
    """From the coming of the first raider to Earth, until the sack."""
    if (sack := sack_turn(view)) is None:
        return None
    return Halt(EARTH, sack - view.setup.laws.invasions.siege + 1, sack)


def turns_words(halt: Halt) -> str:
    if halt.first == halt.last:
        return f"on turn {halt.first}"
    return f"on turns {halt.first} to {halt.last}"


@remembered(lambda view, star: (id(view), star), _KEPT)
def _arrival(view: CareerView, star: int) -> int | None:
    """The first turn whose deck could leave the ship at a star."""
    stops = [stage.star for stage in routes.route(view, star)]
    return None if stops and stops[-1] != star else view.world.turn + max(0, len(stops) - 1)


def meeting(view: CareerView, number: int) -> Halt | None:
    """The first that the ship could be in time for, from the turn on which they would fight."""
    for halt in marches(view).get(number, ()):
        if (arrival := _arrival(view, halt.star)) is not None:
            first = max(halt.first, arrival, view.captain.truce + 1)
            if first <= halt.last:
                return halt._replace(first=first)
    return None


def intercepting(view: CareerView, orders: Commit, number: int) -> Order:
    if (halt := meeting(view, number)) is None:
        lost = "You do not know where it is." if number not in marches(view) else ""
        barred = lost or "The ship cannot reach it before the sack."
        return Order("Intercept", "raider", Errand("travel", EARTH), barred, barred=barred)
    here, wait = halt.star == view.captain.star, halt.first - view.world.turn
    errand = Errand("rest", level=halt.first + 1) if here else Errand("travel", halt.star)
    help = f"The ship rests here, and meets it on turn {halt.first}."
    if not here:
        place = f"{star_name(view, halt.star)} {turns_words(halt)}"
        help = f"If no jump fails, the ship can meet it at {place}. Go there, and wait."
    figure = f"on turn {halt.first}" if wait else "now"
    return Order("Intercept", "raider", errand, help, figure, given=orders.errand == errand)


def due_at(view: CareerView, star: int) -> list[tuple[int, Halt]]:
    """Each raider that is at a star or will be, by its number, with the soonest first."""
    halts = ((n, halt) for n, way in marches(view).items() for halt in way if halt.star == star)
    return sorted(halts, key=lambda pair: pair[1].first)
