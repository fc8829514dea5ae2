"""What an invasion's events do to the world."""

from typing import Any

from msgspec.structs import replace

from battledeck.voyage.folds import Folds, acquired, credited, declared, minted, with_captain
from battledeck.voyage.invasions import events as ev
from battledeck.voyage.invasions.records import Raider
from battledeck.voyage.state import World

_REMEMBERED = 20


def _with(world: World, **changes: Any) -> World:
    assert world.invasion is not None
    return replace(world, invasion=replace(world.invasion, **changes))


def _raiders(world: World) -> tuple[Raider, ...]:
    return world.invasion.raiders if world.invasion else ()


def _felled(world: World, event: ev.Felled) -> World:
    world = with_captain(world, acquired(world.captains[event.victor], event.prize, -event.bounty))
    secrets = tuple(each for each in world.secrets if each.raider != event.number)
    left = tuple(each for each in _raiders(world) if each.number != event.number)
    return _with(replace(minted(world, event.prize.id), secrets=secrets), raiders=left)


def _withstood(world: World, event: ev.Withstood) -> World:
    worn = (
        replace(r, cards=event.cards) if r.number == event.number else r for r in _raiders(world)
    )
    return _with(world, raiders=tuple(worn))


def _receded(world: World, event: ev.Receded) -> World:
    return replace(
        credited(world, {seat: -loss for seat, loss in enumerate(event.losses)}),
        invasion=None,
        legends=(*world.legends, event.legend)[-_REMEMBERED:],
        secrets=tuple(each for each in world.secrets if each.kind != "doom"),
    )


FOLDS: Folds = {
    ev.Mustered: lambda world, event: replace(world, invasion=event.invasion),
    ev.Advanced: lambda world, event: _with(world, raiders=event.raiders),
    ev.Besieged: lambda world, event: _with(world, sacks=event.sacks),
    ev.Raided: lambda world, event: declared(world, event.clash),
    ev.Felled: _felled,
    ev.Withstood: _withstood,
    ev.Receded: _receded,
}
