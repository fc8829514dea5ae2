"""The way to a star, and where a turn's orders would take the ship."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count, percent
from battledeck.voyage import events as ev
from battledeck.voyage import ships, tasks
from battledeck.voyage.apply import apply
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.folds import with_captain
from battledeck.voyage.forecast import Forecast, forecast
from battledeck.voyage.gates.transit import fare
from battledeck.voyage.pilot import errands, routes
from battledeck.voyage.pilot.routes import Stage
from battledeck.voyage.state import CareerView


class Leg(NamedTuple):
    origin: int
    star: int
    chance: float | None = None
    """Of arriving, if it is made this turn."""
    by: ev.Passage = "jump"


class Leap(NamedTuple):
    """A jump, by its two rolls."""

    star: int
    navigation: tasks.Task
    jump: tasks.Task

    @property
    def chance(self) -> float:
        return self.navigation.chance * self.jump.chance


class Way(NamedTuple):
    origin: int
    goal: int
    stages: tuple[Stage, ...]
    hop: Leap | None
    """This turn's jump. With none, and no gate, the ship waits for cards."""

    @property
    def gate(self) -> int | None:
        """This turn's."""
        return self.stages[0].gate

    @property
    def gated(self) -> bool:
        return any(stage.gate is not None for stage in self.stages)

    @property
    def arrives(self) -> bool:
        """If not, it is further than the pilot looks ahead."""
        return self.stages[-1].star == self.goal

    @property
    def legs(self) -> list[Leg]:
        now, later = _joined(self.origin, self.stages[:1]), self.stages[1:]
        chance = self.hop.chance if self.hop else None
        legs = [leg._replace(chance=1 if leg.by == "gate" else chance) for leg in now]
        return legs + _joined(self.stages[0].star, later)

    @property
    def duration(self) -> str:
        return "over " * (not self.arrives) + count(len(self.stages), "turn")


def _joined(origin: int, stages: Sequence[Stage]) -> list[Leg]:
    legs = []
    for gate, star in stages:
        if gate is not None:
            legs.append(Leg(origin, origin := gate, by="gate"))
        if star != origin:
            legs.append(Leg(origin, origin := star))
    return legs


def way_to(view: CareerView, goal: int) -> Way:
    """From where the ship is, which is not the goal."""
    orders = errands.piloted(view, Commit(), Errand("travel", goal))
    seen = forecast(view, replace(orders, errand=None))
    stages = Stage(orders.gate, seen.captain.star), *_stages_after(view, seen, goal)
    return Way(view.captain.star, goal, stages, next(_leaps(seen), None))


def _leaps(seen: Forecast) -> Iterator[Leap]:
    course = None
    for event, before in seen.steps:
        captain = before.world.captains[seen.seat]
        levels = ships.levels(captain, event.spent)
        if isinstance(event, ev.Navigated):
            course = tasks.navigation(before, captain, event.star, levels)
        elif isinstance(event, ev.Jumped) and course:
            yield Leap(event.star, course, tasks.jump(before, captain, event.star, levels))


def _stages_after(view: CareerView, seen: Forecast, goal: int) -> list[Stage]:
    """From next turn on. Whatever the forecast has invented for the chart is left out."""
    end = apply(seen.end, seen.upkeep).world.captains[view.seat]
    world = with_captain(view.world, replace(end, chart=view.captain.chart))
    return routes.route(replace(view, world=replace(world, turn=world.turn + 1)), goal)


def way_words(view: CareerView, way: Way) -> str:
    name = star_name(view, way.goal)
    if way.gate is not None:
        return f"{name}: {way.duration}. {gate_words(view, way.gate)}"
    if way.hop is None:
        return f"{name}: {way.duration}. This turn the ship waits for cards."
    if way.hop.star == way.goal:
        return f"{name}: one jump, {percent(way.hop.chance)}."
    first = star_name(view, way.hop.star)
    return f"{name}: {way.duration}. This turn to {first}, {percent(way.hop.chance)}."


def gate_words(view: CareerView, gate: int) -> str:
    price = count(fare(view, view.captain.star, gate), "credit")
    return f"This turn begins with the gate to {star_name(view, gate)}, for {price}."


def miss_words(view: CareerView, hop: Leap) -> str:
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


def drafted(seen: Forecast) -> list[Leg]:
    """The moves of some orders. Each chance takes the moves before it as made."""
    moves, leaps = [each for each in seen.events if isinstance(each, ev.Arrived)], _leaps(seen)
    return [
        Leg(move.origin, move.star, 1, move.way)
        if move.way in ("wormhole", "gate")
        else Leg(move.origin, move.star, next(leaps).chance)
        for move in moves
    ]


def onward(view: CareerView, orders: Commit, seen: Forecast) -> list[Leg]:
    """The rest of the errand's way, from where this turn's deck ends."""
    if orders.errand is None:
        return []
    goal = errands.goal_of(view, orders.errand)
    return _joined(seen.captain.star, _stages_after(view, seen, goal))
