"""The way to a star, and where a turn's orders would take the ship."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.fleet.sentences import count, percent
from battledeck.voyage import events as ev
from battledeck.voyage.commands import Commit
from battledeck.voyage.folds import with_captain
from battledeck.voyage.forecast import Forecast
from battledeck.voyage.pilot import errands, routes
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.state import CareerView
from battledeck.voyage.wording import star_name


class Leg(NamedTuple):
    origin: int
    star: int
    chance: float | None = None
    """Of arriving, if it is made this turn."""
    wormhole: bool = False


class Way(NamedTuple):
    origin: int
    goal: int
    stops: tuple[int, ...]
    """Where the ship would be after each turn."""
    hop: routes.Hop | None
    """This turn's jump. With none, the ship waits for cards."""

    @property
    def arrives(self) -> bool:
        """If not, it is further than the pilot looks ahead."""
        return self.stops[-1:] == (self.goal,)

    @property
    def legs(self) -> list[Leg]:
        legs = _joined(self.origin, self.stops)
        if self.hop and legs:
            legs[0] = legs[0]._replace(chance=self.hop.chance)
        return legs

    @property
    def duration(self) -> str:
        return "over " * (not self.arrives) + count(len(self.stops), "turn")


def _joined(origin: int, stops: Sequence[int]) -> list[Leg]:
    pairs = zip((origin, *stops), stops, strict=False)
    return [Leg(start, end) for start, end in pairs if start != end]


def way_to(view: CareerView, goal: int) -> Way:
    """From where the ship is, which is not the goal."""
    hop = routes.toward(Plan.blank(view), goal)
    return Way(view.captain.star, goal, tuple(routes.route(view, goal)), hop)


def way_words(view: CareerView, way: Way) -> str:
    name = star_name(view, way.goal)
    if way.hop is None:
        return f"{name}: {way.duration}. This turn the ship waits for cards."
    if way.hop.star == way.goal:
        return f"{name}: one jump, {percent(way.hop.chance)}."
    first = star_name(view, way.hop.star)
    return f"{name}: {way.duration}. This turn to {first}, {percent(way.hop.chance)}."


def miss_words(view: CareerView, hop: routes.Hop) -> str:
    """What may go wrong. A false course does no harm unless the Jump is made."""
    scatter = view.setup.tuning.space.scatter
    misses = {
        f"it ends at another star, up to {scatter} parsecs off": (
            hop.jump.chance * (1 - hop.navigation.chance)
        ),
        "the ship stays, and the cards are spent": 1 - hop.jump.chance,
    }
    told = [f"{percent(chance)} that {words}." for words, chance in misses.items() if chance]
    return " ".join(told) or "It cannot miss."


def drafted(forecast: Forecast) -> list[Leg]:
    """The moves of some orders. Each chance takes the moves before it as made."""
    legs, course, leap = [], 1.0, 1.0
    for event in forecast.events:
        match event:
            case ev.Navigated():
                course = event.roll.chance
            case ev.Jumped():
                leap = event.roll.chance
            case ev.Arrived(way="wormhole"):
                legs.append(Leg(event.origin, event.star, 1, wormhole=True))
            case ev.Arrived():
                legs.append(Leg(event.origin, event.star, course * leap))
    return legs


def onward(view: CareerView, orders: Commit, forecast: Forecast) -> list[Leg]:
    """The rest of the errand's way, from where this turn's deck ends."""
    end = forecast.captain
    if orders.errand is None or (goal := errands.goal_of(view, orders.errand)) == end.star:
        return []
    stops = routes.route(view, goal)
    if stops[:1] != [end.star]:
        stops = routes.route(replace(view, world=with_captain(view.world, end)), goal)
    return _joined(end.star, stops)
