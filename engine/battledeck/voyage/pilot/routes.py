"""Jumps, and the way to a star that is too far for one."""

from math import hypot
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.voyage import ships, tasks
from battledeck.voyage.cards import Jump, Navigate
from battledeck.voyage.events import Upkept
from battledeck.voyage.folds import OWN
from battledeck.voyage.pilot.passages import Passage, cruising, passage
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.stars import Star
from battledeck.voyage.state import CareerView, sky_of
from battledeck.voyage.tasks import Task
from battledeck.voyage.upkeep import maintenance

SAFE = 0.7
"""The least chance at which a pilot jumps, unless the ship can do no better."""
_HORIZONS = (6, 12, 18)
"""In parsecs. Within the first there is always a star that is nearer to the goal."""
_DIRECT = 0.4
"""The share of a jump's length that it must gain, to be better than saving the cards."""
_MOST_TURNS = 60


class Hop(NamedTuple):
    plan: Plan
    """With the jump in it."""
    navigation: Task
    jump: Task

    @property
    def star(self) -> int:
        return self.plan.captain.star

    @property
    def chance(self) -> float:
        """Of arriving where it means to."""
        return self.navigation.chance * self.jump.chance


class Stage(NamedTuple):
    """A turn of a journey."""

    gate: int | None
    """Where the ship comes out, if it begins by going through one."""
    star: int
    """Where it ends."""


def hop(plan: Plan, star: int) -> Hop | None:
    """The likeliest single jump that there are cards and time for."""
    view, captain = plan.view, plan.captain
    course, leap = (each(view, captain, star, 0) for each in (tasks.navigation, tasks.jump))
    sensors = max(1, min(course.wanted, plan.stock("sensor")))
    warps = max(1, min(leap.difficulty, plan.stock("warp")))
    while True:
        aimed = plan.primed("sensor", sensors)
        wound = aimed.then(Navigate(star), "sensor").primed("warp", warps)
        if not (aimed.levels("sensor") and wound.levels("warp")):
            return None
        if (done := wound.then(Jump(), "warp")).fits:
            navigation = tasks.navigation(view, captain, star, aimed.levels("sensor"))
            return Hop(done, navigation, tasks.jump(view, captain, star, wound.levels("warp")))
        if sensors == warps == 1:
            return None
        if warps == 1 or (sensors > 1 and course.wanted - sensors <= leap.difficulty - warps):
            sensors -= 1
        else:
            warps -= 1


def rested(plan: Plan) -> bool:
    """Whether waiting would give the ship no more cards to jump with."""
    return plan.rested("warp") and plan.rested("sensor")


def _strides(plan: Plan) -> int:
    """The longest jump that is worth thinking of. The rest of the time goes on the course."""
    warp, sensor = (ships.best_tech(plan.view.setup, plan.captain, r) for r in ("warp", "sensor"))
    timely = (plan.time_left - 2) * warp * sensor // (warp + sensor)
    return 1 + max(0, min(plan.stock("warp"), timely))


def _gain(here: Star, star: Star, end: Star) -> float:
    return hypot(end.x - here.x, end.y - here.y) - hypot(end.x - star.x, end.y - star.y)


def _stepping_stones(plan: Plan, goal: int) -> list[tuple[float, int]]:
    """For each length of jump, the star that is nearest to the goal, from the best.

    Each comes with the parsecs that it gains. Arriving is worth a stride more. A long course to a
    dim, strange star is in doubt, so the nearest that is bright or familiar is offered too.
    """
    sky, stride, chart = sky_of(plan.view), plan.view.setup.tuning.space.stride, plan.captain.chart
    here, end = sky.star(plan.captain.star), sky.star(goal)
    reach = max(_HORIZONS[0], min(stride * _strides(plan), here.distance(end)))
    horizon = next((each for each in _HORIZONS if each >= reach), _HORIZONS[-1])
    best: dict[tuple[int, bool], tuple[float, int]] = {}
    for star in (end, *(each for each in sky.around(here.id, horizon) if each.shines)):
        gain = _gain(here, star, end) + stride * (star.id == goal)
        if gain > 0 and (distance := here.distance(star)) <= reach:
            sort = -(-distance // stride), star.bright or star.id in chart
            best[sort] = max(best.get(sort, (0, 0)), (gain, star.id))
    return sorted(best.values(), reverse=True)


def _by_gate(plan: Plan, goal: int) -> Passage | None:
    view, captain = plan.view, plan.captain
    if not view.world.exchange.companies:
        return None
    return passage(view, captain, captain.star, goal, cruising(view, captain))


def gate_toward(plan: Plan, goal: int) -> int | None:
    """Where to come out, if the turn should begin with this star's gate."""
    way = _by_gate(plan, goal)
    return way.exit if way and way.entry == plan.captain.star else None


def toward(plan: Plan, goal: int) -> Hop | None:
    """This turn's jump. With none, the ship does better to wait: for cards, or at a gate."""
    goal = way.entry if (way := _by_gate(plan, goal)) else goal
    stride, idle = plan.view.setup.tuning.space.stride, rested(plan)
    if goal == plan.captain.star or not (plan.stock("warp") and plan.stock("sensor")):
        return None
    best, most = None, (False, 0.0)
    for gain, star in _stepping_stones(plan, goal):
        if (True, gain) <= most or not (found := hop(plan, star)):
            continue
        far = sky_of(plan.view).distance(plan.captain.star, star)
        sound = found.chance >= SAFE and gain >= _DIRECT * max(stride, far)
        if (sound or idle) and (merit := (sound, gain * found.chance**2)) > most:
            best, most = found, merit
    return best


def route(view: CareerView, goal: int) -> list[Stage]:
    """Each turn of the way, if nothing went wrong."""
    stages, captain = list[Stage](), view.captain
    while captain.star != goal and len(stages) < _MOST_TURNS:
        plan = Plan(view, captain)
        plan = plan.through(gate := gate_toward(plan, goal))
        captain = found.plan.captain if (found := toward(plan, goal)) else plan.captain
        captain = OWN[Upkept](captain, maintenance(view, captain), view.world)
        view = replace(view, world=replace(view.world, turn=view.world.turn + 1))
        stages.append(Stage(gate, captain.star))
    return stages
