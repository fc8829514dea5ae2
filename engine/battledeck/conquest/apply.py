"""Folds an event into the galaxy. Nothing is decided here."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from battledeck.board import Cell
from battledeck.conquest import events as ev
from battledeck.conquest.state import Conquest, Galaxy, System
from battledeck.core.value import put


def apply(conquest: Conquest, event: ev.Event) -> Conquest:
    outcome = event.outcome if isinstance(event, ev.Ended) else conquest.outcome
    return replace(conquest, galaxy=_FOLDS[type(event)](conquest.galaxy, event), outcome=outcome)


def _dealt(galaxy: Galaxy, event: ev.Dealt) -> Galaxy:
    worths = (*galaxy.worths, event.worths)
    return replace(galaxy, turn=galaxy.turn + 1, order=event.order, worths=worths)


def _collected(galaxy: Galaxy, event: ev.Collected) -> Galaxy:
    vessels = tuple(
        replace(each, moved=0, halted=False, damage=0 if each.id in event.mended else each.damage)
        for each in galaxy.vessels
    )
    return replace(
        _with_tokens(galaxy, event.income, 1),
        vessels=vessels,
        active=event.seat,
        grown=(),
        researched=0,
        fighting=False,
    )


def _built(galaxy: Galaxy, event: ev.Built) -> Galaxy:
    galaxy, vessel = _with_tokens(galaxy, event.paid, -1), event.vessel
    return replace(galaxy, vessels=(*galaxy.vessels, vessel), launched=vessel.id + 1)


def _grew(galaxy: Galaxy, event: ev.Grew) -> Galaxy:
    galaxy = _with_tokens(galaxy, event.paid, -1)
    system = replace(_system(galaxy, event.cell), stage=event.stage, nexus=event.nexus)
    return replace(_with_systems(galaxy, [system]), grown=(*galaxy.grown, event.cell))


def _improved(galaxy: Galaxy, event: ev.Improved) -> Galaxy:
    galaxy = _with_tokens(galaxy, event.paid, -1)
    system = _system(galaxy, event.cell)
    improvements = (*system.improvements, event.improvement)
    return _with_systems(galaxy, [replace(system, improvements=improvements)])


def _researched(galaxy: Galaxy, event: ev.Researched) -> Galaxy:
    known = (*galaxy.realms[galaxy.active].technologies, event.technology)
    galaxy = _with_realm(_with_tokens(galaxy, event.paid, -1), galaxy.active, technologies=known)
    return replace(galaxy, researched=galaxy.researched + 1)


def _scrapped(galaxy: Galaxy, event: ev.Scrapped) -> Galaxy:
    return replace(galaxy, vessels=tuple(v for v in galaxy.vessels if v.id != event.vessel.id))


def _moved(galaxy: Galaxy, event: ev.Moved) -> Galaxy:
    vessels = tuple(
        replace(each, cell=event.path[-1], moved=each.moved + event.steps, halted=event.halted)
        if each.id in event.ships
        else each
        for each in galaxy.vessels
    )
    return replace(galaxy, vessels=vessels)


def _attacked(galaxy: Galaxy, event: ev.Attacked) -> Galaxy:
    return replace(galaxy, assault=event.assault, fighting=True)


def _answered(galaxy: Galaxy, event: ev.Answered) -> Galaxy:
    assert galaxy.assault is not None
    return replace(galaxy, assault=replace(galaxy.assault, way=event.way, kind=event.kind))


def _fought(galaxy: Galaxy, event: ev.Fought) -> Galaxy:
    left = {vessel.id: vessel for vessel in event.survivors}
    lost = {vessel.id for vessel in (*event.destroyed, *event.trapped)}
    return replace(
        galaxy,
        vessels=tuple(left.get(each.id, each) for each in galaxy.vessels if each.id not in lost),
        assault=None,
        battles=galaxy.battles + bool(event.rounds),
        cards_played=galaxy.cards_played + event.cards,
    )


def _gained(galaxy: Galaxy, event: ev.Gained) -> Galaxy:
    return _with_tokens(galaxy, ((event.cell, event.tokens),), 1)


def _taken(galaxy: Galaxy, event: ev.Taken) -> Galaxy:
    return _with_systems(galaxy, [event.system])


def _fell(galaxy: Galaxy, event: ev.Fell) -> Galaxy:
    galaxy = _with_realm(_with_systems(galaxy, event.systems), event.seat, fallen=True)
    vessels = tuple(vessel for vessel in galaxy.vessels if vessel.seat != event.seat)
    return replace(galaxy, vessels=vessels, assault=None)


def _ended(galaxy: Galaxy, event: ev.Ended) -> Galaxy:
    return replace(galaxy, victory=event.victory, worths=(*galaxy.worths, event.worths))


def _system(galaxy: Galaxy, cell: Cell) -> System:
    system = galaxy.system_at(cell)
    assert system is not None
    return system


def _with_systems(galaxy: Galaxy, systems: Iterable[System]) -> Galaxy:
    new = {system.cell: system for system in systems}
    return replace(galaxy, systems=tuple([new.get(old.cell, old) for old in galaxy.systems]))


def _with_tokens(galaxy: Galaxy, tokens: ev.Tokens, sign: int) -> Galaxy:
    changes = dict(tokens)
    touched = (system for system in galaxy.systems if system.cell in changes)
    return _with_systems(
        galaxy, (replace(each, tokens=each.tokens + sign * changes[each.cell]) for each in touched)
    )


def _with_realm(galaxy: Galaxy, seat: int, **changes: Any) -> Galaxy:
    realms = put(galaxy.realms, seat, replace(galaxy.realms[seat], **changes))
    return replace(galaxy, realms=realms)


_FOLDS: dict[type, Callable[[Galaxy, Any], Galaxy]] = {
    ev.Dealt: _dealt,
    ev.Collected: _collected,
    ev.Built: _built,
    ev.Grew: _grew,
    ev.Improved: _improved,
    ev.Researched: _researched,
    ev.Scrapped: _scrapped,
    ev.Moved: _moved,
    ev.Attacked: _attacked,
    ev.Answered: _answered,
    ev.Fought: _fought,
    ev.Gained: _gained,
    ev.Taken: _taken,
    ev.Fell: _fell,
    ev.Ended: _ended,
}
