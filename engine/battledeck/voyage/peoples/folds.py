"""What the peoples' events do to the world."""

from collections.abc import Iterable

from msgspec.structs import replace

from battledeck.core.value import put
from battledeck.voyage.folds import Folds, acquired, changed, minted, parted_with, with_captain
from battledeck.voyage.peoples import events as ev
from battledeck.voyage.peoples.records import Call, Pod, Purpose
from battledeck.voyage.state import World


def with_pods(world: World, pods: Iterable[Pod]) -> World:
    """Each takes the place of the one with its id, if there is one."""
    by_id = {pod.id: pod for pod in (*world.peoples.pods, *pods)}
    return replace(minted(world, *by_id), peoples=replace(world.peoples, pods=(*by_id.values(),)))


def _without(world: World, gone: Pod) -> World:
    pods = tuple(pod for pod in world.peoples.pods if pod.id != gone.id)
    return replace(world, peoples=replace(world.peoples, pods=pods))


def called(world: World, event: ev.Called, purpose: Purpose) -> World:
    live = (call for call in world.captains[event.seat].calls if call.until >= world.turn)
    return changed(world, event.seat, calls=(*live, Call(event.pod.id, purpose, event.pod.leaves)))


def _swayed(world: World, event: ev.Swayed) -> World:
    peoples = world.peoples
    own = dict(peoples.influence[event.seat])
    for people, change in ((event.people, event.change), (event.enemy, event.recoil)):
        own[people] = own.get(people, 0) + change
    influence = put(peoples.influence, event.seat, {id: n for id, n in own.items() if n})
    return replace(world, peoples=replace(peoples, influence=influence))


def _favoured(world: World, event: ev.Favoured) -> World:
    if not event.influence:
        return world
    favours, people = world.captains[event.seat].favours, event.pod.people
    favours = favours | {people: favours.get(people, 0) + event.influence}
    return changed(called(world, event, "favour"), event.seat, favours=favours)


def _granted(world: World, event: ev.Granted) -> World:
    if event.part is None:
        return called(world, event, "boon")
    world = with_captain(world, acquired(world.captains[event.seat], event.part))
    return _without(minted(world, event.part.id), event.pod)


def _bombarded(world: World, event: ev.Bombarded) -> World:
    world = changed(world, event.seat, credits=world.captains[event.seat].credits + event.loot)
    return with_pods(world, [replace(event.pod, damage=event.pod.damage + event.hits)])


FOLDS: Folds = {
    ev.Swayed: _swayed,
    ev.Favoured: _favoured,
    ev.Granted: _granted,
    ev.Bombarded: _bombarded,
    ev.Released: lambda w, e: with_captain(w, parted_with(w.captains[e.seat], e.part, 0)),
    ev.Perished: lambda world, event: _without(world, event.pod),
    ev.Wandered: lambda world, event: with_pods(world, event.pods),
}
