"""Jumps, and the way to a star that is too far for one."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.fleet.modules import CARDS
from battledeck.voyage import ships, tasks
from battledeck.voyage.cards import Jump, Navigate
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.state import CareerView, sky_of
from battledeck.voyage.tasks import Task

SAFE = 0.7
"""The least chance at which a pilot jumps, unless the ship can do no better."""
_LONGEST_HOP = 15
_CANDIDATES = 10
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


def hop(plan: Plan, star: int) -> Hop | None:
    """The likeliest single jump that there are cards and time for."""
    view, captain = plan.view, plan.captain
    sensors, warps = (
        max(1, min(each(view, captain, star, 0).difficulty, _stock(plan, role)))
        for each, role in ((tasks.navigation, "sensor"), (tasks.jump, "warp"))
    )
    while True:
        aimed = plan.primed("sensor", sensors)
        wound = aimed.then(Navigate(star), "sensor").primed("warp", warps)
        if not (aimed.levels("sensor") and wound.levels("warp")):
            return None
        found = Hop(
            wound.then(Jump(), "warp"),
            tasks.navigation(view, captain, star, aimed.levels("sensor")),
            tasks.jump(view, captain, star, wound.levels("warp")),
        )
        if found.plan.fits:
            return found
        if sensors == warps == 1:
            return None
        if warps == 1 or (sensors > 1 and found.navigation.chance > found.jump.chance):
            sensors -= 1
        else:
            warps -= 1


def _stock(plan: Plan, role: str) -> int:
    parts = (part for part in plan.captain.parts if ships.is_a(plan.view.setup, part, role))
    return sum(part.tech * part.cards for part in parts)


def rested(plan: Plan) -> bool:
    """Whether waiting would give the ship no more cards to jump with."""
    setup, captain = plan.view.setup, plan.captain
    return not any(
        part.cards < (CARDS if captain.ore.get(ships.fuel_of(setup, part)) else 2)
        for part in captain.parts
        if ships.type_of(setup, part).role in ("warp", "sensor")
    )


def toward(plan: Plan, goal: int) -> Hop | None:
    """This turn's jump. With none, the ship does better to wait for cards."""
    view, captain, sky = plan.view, plan.captain, sky_of(plan.view)
    stride, left = view.setup.tuning.space.stride, sky.distance(captain.star, goal)
    reach = min(_LONGEST_HOP, stride * max(2, _stock(plan, "warp")))
    end, here = sky.star(goal), sky.star(captain.star)

    def gain(id: int) -> float:
        """Parsecs nearer, less some of the cards that it takes. Arriving is worth a turn more."""
        star = sky.star(id)
        nearer = abs(complex(end.x - here.x, end.y - here.y)) - abs(
            complex(end.x - star.x, end.y - star.y)
        )
        return nearer + stride * (id == goal) - 0.4 * stride * -(-here.distance(star) // stride)

    stars = [s.id for s in sky.around(captain.star, reach) if s.shines and s.distance(end) < left]
    stars += [goal] * (left <= stride * max(2, _stock(plan, "warp")) and goal not in stars)
    # The nearest are tried too, in case there is no time for any long jump.
    tried = dict.fromkeys([*sorted(stars, key=gain, reverse=True)[:_CANDIDATES], *stars[:4]])
    hops = [each for star in tried if (each := hop(plan, star))]
    if safe := [each for each in hops if each.chance >= SAFE]:
        return max(safe, key=lambda each: gain(each.star) * each.chance)
    return max(hops, key=lambda each: each.chance, default=None) if rested(plan) else None


def route(view: CareerView, goal: int) -> list[int]:
    """Where the ship would be after each turn of the way, if nothing went wrong."""
    stars, captain, setup = list[int](), view.captain, view.setup
    while captain.star != goal and len(stars) < _MOST_TURNS:
        plan = Plan(view, captain)
        captain = found.plan.captain if (found := toward(plan, goal)) else captain
        parts = tuple(replace(p, held=min(CARDS, p.cards + 1), primed=0) for p in captain.parts)
        captain = replace(
            captain, parts=parts, rads=captain.rads * setup.tuning.ships.rads_kept // 100
        )
        stars.append(captain.star)
    return stars
