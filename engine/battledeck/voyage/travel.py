"""Going from star to star, and looking about."""

from battledeck.core.errors import Futile
from battledeck.voyage import depths, finds, ships, tasks
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Jump, Navigate, Scan
from battledeck.voyage.intrigue import finding
from battledeck.voyage.play import Play, Turn, score
from battledeck.voyage.stars import Star
from battledeck.voyage.state import Scene, sky_of

_FURTHEST_SCAN = 15
"""The most parsecs that levels and heads can add."""


def navigate(play: Play, card: Navigate) -> None:
    career, captain = play.career, play.captain
    if card.star == captain.star:
        raise Futile(f"the ship is already at {sky_of(career).star(card.star).name}")
    cards, levels = play.primed("sensor")
    roll = play.roll(tasks.navigation(career, captain, card.star, levels))
    play.record.emit(ev.Navigated(*play.stamp, cards, star=card.star, roll=roll))


def jump(play: Play, _: Jump) -> None:
    career, captain = play.career, play.captain
    if (course := captain.course) is None:
        raise Futile("no course has been laid by a Navigate card")
    if ships.ashore(career, play.seat) is not None:
        raise Futile("an officer is ashore")
    cards, levels = play.primed("warp")
    roll = play.roll(tasks.jump(career, captain, course.star, levels))
    play.record.emit(ev.Jumped(*play.stamp, cards, star=course.star, roll=roll))
    if roll.made:
        astray = None if course.true else _astray(play, course.star)
        goal = astray.id if astray else course.star
        arrive(play.record, play.seat, play.tick, goal, "astray" if astray else "jump")


def _astray(play: Play, goal: int) -> Star | None:
    """Some other star near the one that was meant."""
    career = play.career
    near = sky_of(career).around(goal, career.setup.tuning.space.scatter)
    others = [each for each in near if each.id != play.captain.star and depths.exists(career, each)]
    return play.dice("astray").choice(others) if others else None


def pass_through(record: Turn, seat: int) -> None:
    """A wormhole needs no card, and takes no time."""
    captain = record.state.world.captains[seat]
    if (goal := captain.chart[captain.star].wormhole) is not None:
        arrive(record, seat, 0, goal, "wormhole")


def arrive(record: Turn, seat: int, tick: int, star: int, way: ev.Passage) -> None:
    career = record.state
    first, origin = star not in career.world.visits, career.world.captains[seat].star
    record.emit(
        ev.Arrived(seat, tick, origin, star, way, depths.sighting(career, seat, star), first)
    )
    points = 1 if sky_of(career).star(star).shines else career.setup.tuning.space.hidden_points
    score(record, seat, "science", points * first)


def scan(play: Play, _: Scan) -> None:
    career, captain = play.career, play.captain
    cards, levels = play.primed("sensor")
    roll = play.roll(tasks.scan(career, captain, levels))
    reach = scan_reach(career, levels, roll.best)
    near = sky_of(career).around(captain.star, reach)
    stars = tuple(
        each.id
        for each in near
        if not (each.shines or each.id in captain.chart) and depths.exists(career, each)
    )
    play.record.emit(ev.Scanned(*play.stamp, cards, roll=roll, reach=reach, stars=stars))
    if roll.made:
        dice = play.dice("wreck")
        finds.learn_wreck(play.record, play.seat, finds.nearby(career, captain.star, dice), dice)
    finding.overhear(play.record, play.seat, reach, roll.best, play.dice("rumour"))


def scan_reach(scene: Scene, levels: int, heads: int) -> int:
    return scene.setup.tuning.space.scan + min(levels + heads, _FURTHEST_SCAN)
