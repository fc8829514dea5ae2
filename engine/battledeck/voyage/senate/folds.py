"""What the Senate's events do to the world."""

from typing import Any

from msgspec.structs import replace

from battledeck.voyage.folds import Folds, credited
from battledeck.voyage.peoples.folds import with_pods
from battledeck.voyage.senate import events as ev
from battledeck.voyage.state import World

_REMEMBERED = 8


def _with(world: World, **changes: Any) -> World:
    return replace(world, senate=replace(world.senate, **changes))


def _proceeded(world: World, event: ev.Proceeding) -> World:
    senate = world.senate
    return _with(
        world,
        senators=senate.senators if event.senators is None else event.senators,
        offices=senate.offices if event.offices is None else event.offices,
        moods=senate.moods | event.moods,
    )


def _spent(world: World, event: ev.Spent) -> World:
    world = credited(_proceeded(world, event), {event.seat: event.credits})
    return with_pods(world, event.pods)


FOLDS: Folds = {
    **dict.fromkeys(
        (ev.Stirred, ev.Elected, ev.Unseated, ev.Slipped, ev.Enacted, ev.Taxed), _proceeded
    ),
    ev.Spent: _spent,
    ev.Tabled: lambda world, event: _with(world, bills=(*world.senate.bills, event.bill)),
    ev.Reported: lambda world, event: _with(world, bills=(event.bill,) if event.bill else ()),
    ev.Divided: lambda w, e: _with(w, bills=(), acts=(*w.senate.acts, e.act)[-_REMEMBERED:]),
}
