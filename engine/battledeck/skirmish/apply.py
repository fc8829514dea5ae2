"""Folds an event into the state. It decides nothing."""

from typing import Any

from msgspec.structs import replace

from battledeck.board import Terrain
from battledeck.core.value import put
from battledeck.skirmish import events as ev
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene, Skirmish

_POOLS: dict[ev.Pool, tuple[str, int]] = {
    "stress": ("stress_lost", -1),
    "fatigue": ("fatigue_lost", -1),
    "time": ("time_spent", -1),
    "advantage": ("advantages", 1),
    "disadvantage": ("disadvantages", 1),
}
_ROLLS = (ev.RoundBegan, ev.Attacked, ev.Harmed, ev.Tested, ev.Hacked)


def apply(state: Skirmish, event: ev.Event) -> Skirmish:
    scene = (
        _of_deed(state.scene, event)
        if isinstance(event, ev.Deed)
        else _of_battle(state.scene, event)
    )
    if isinstance(event, _ROLLS):
        scene = replace(scene, rolls=scene.rolls + 1)
    return Skirmish(scene, state.seed)


def _of_battle(scene: Scene, event: ev.Event) -> Scene:
    match event:
        case ev.RoundBegan(round, throws):
            fresh = tuple(replace(fighter, done=False) for fighter in scene.fighters)
            return replace(scene, round=round, order=tuple(s for s, _ in throws), fighters=fresh)
        case ev.TurnPassed(seat):
            return replace(scene, seat=seat, active=None)
        case ev.DoorMoved(cell, open):
            door = Terrain.DOORWAY if open else Terrain.DOOR
            return replace(scene, board=scene.board.with_terrain(cell, door))
        case ev.GroundHeld(goal):
            return replace(scene, held=(*scene.held, goal))
        case ev.Conceded(seat):
            for fighter in scene.fighters:
                if fighter.seat == seat and fighter.standing:
                    scene = _changed(scene, fighter.id, fate="withdrawn")
        case ev.Ended(outcome):
            return replace(scene, outcome=outcome)
    return scene


def _of_deed(scene: Scene, event: ev.Deed) -> Scene:
    fighter = scene.fighters[event.character]
    match event:
        case ev.TurnBegan():
            return replace(scene, active=fighter.id)
        case ev.Used(_, ability):
            charged = (ability,) * bool(scene.book.abilities[ability].charges)
            used = {"used": (*fighter.used, ability), "expended": fighter.expended + charged}
            return replace(_changed(scene, fighter.id, **used), cards_played=scene.cards_played + 1)
        case ev.Attacked(target=target, blow=ev.Blow() as blow):
            scene = _changed(scene, fighter.id, disadvantages=fighter.disadvantages - blow.lowered)
            return _changed(scene, target, **_after(scene.fighters[target], blow))
        case ev.Hacked(lock=lock, points=points):
            return replace(scene, hacks=(*scene.hacks, (lock, fighter.seat, points)))
        case ev.Detached(aspect=aspect) if aspect == HIDDEN:
            scene = replace(scene, discoveries=scene.discoveries + 1)
    return _changed(scene, fighter.id, **_to_itself(fighter, event))


def _to_itself(fighter: Fighter, event: ev.Deed) -> dict[str, Any]:
    match event:
        case ev.TurnEnded():
            aspects = tuple(held._replace(turns=max(0, held.turns - 1)) for held in fighter.aspects)
            return {"done": True, "time_spent": 0, "used": (), "aspects": aspects}
        case ev.Moved(path=path, facing=facing):
            return {"cell": path[-1], "facing": facing}
        case ev.Harmed(blow=blow):
            return _after(fighter, blow)
        case ev.Shifted(pool=pool, amount=amount):
            field, sign = _POOLS[pool]
            return {field: getattr(fighter, field) + sign * amount}
        case ev.Attached(aspect=new):
            return {
                "aspects": tuple(sorted((new, *(h for h in fighter.aspects if h.id != new.id))))
            }
        case ev.Detached(aspect=id):
            return {"aspects": tuple(held for held in fighter.aspects if held.id != id)}
        case ev.Fell(fate=fate):
            return {"fate": fate}
    return {}


def _after(fighter: Fighter, blow: ev.Blow) -> dict[str, Any]:
    wounds, place = list(fighter.wounds), blow.location or 0
    wounds[place] += 0 if blow.heads else blow.injury
    return {
        "stress_lost": fighter.stress_lost + blow.stress,
        "fatigue_lost": fighter.fatigue_lost + blow.pain,
        "advantages": fighter.advantages - blow.saved,
        "disadvantages": fighter.disadvantages - blow.raised,
        "wounds": tuple(wounds),
        "severed": fighter.severed + (place,) * blow.severs,
        "heads": fighter.heads - blow.heads,
    }


def _changed(scene: Scene, id: int, **changes: Any) -> Scene:
    fighters = scene.fighters
    return replace(scene, fighters=put(fighters, id, replace(fighters[id], **changes)))
