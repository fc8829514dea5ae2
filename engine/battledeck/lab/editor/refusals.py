"""All that a ruleset refuses in a draft.

A ruleset stops at the first fault. So it is asked again and again, on a bare board, and each time
without what it last refused.
"""

import re
from itertools import count, islice
from typing import Any

from msgspec.structs import replace

from battledeck.board import Board, Terrain
from battledeck.core.errors import Invalid
from battledeck.files.documents import CARRIED
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import WHOLE, Draft, Goal, Piece, Place, Side, Unit
from battledeck.lab.editor.keys import document_for
from battledeck.lab.editor.kit import Kit

_MOST_ASKED = 40
_BARE_SIDE = 60
"""A board so wide and high has a cell for every piece."""
_PLACE = re.compile(r"(?:locks\[(\d+)\]|sides\[(\d+)\](?:\.(goals|\w+)\[(\d+)\])?)?\.?(\w*)")


def setup_of(kit: Kit, draft: Draft) -> Any:
    """Raises `Invalid` for the first fault."""
    return kit.scenario.verify(scenario_of(draft), kit.content)


def scenario_of(draft: Draft) -> Any:
    """What it carries is in the kit's content already."""
    return document_for(placing.with_key(draft, WHOLE, CARRIED, None)).value


def mended(kit: Kit, draft: Draft) -> Draft:
    """On a bare board, and without whatever the ruleset refuses. It names the same designs."""
    return refusals_of(kit, draft)[1]


def lacking_in(kit: Kit, draft: Draft, place: Place) -> list[str]:
    part, settings = draft[place], kit.settings(draft, place)
    keys = [s.label.lower() for s in settings if s.needed and not part.keys.get(s.key)]
    needs_cells = place.part == "goal" and kit.aim_of(draft, place).cells == "needed"
    return [*keys, "cells marked"] if needs_cells and not part.cells else keys


def located(fault: Invalid, kit: Kit) -> tuple[Place, str]:
    """Its place in the draft, and its key there."""
    found = _PLACE.match(fault.place)
    assert found is not None
    lock, side, listed, number, key = found.groups()
    if lock:
        return Place("lock", 0, int(lock) - 1), key
    if listed in ("goals", f"{kit.unit}s"):
        return Place("goal" if listed == "goals" else "unit", int(side) - 1, int(number) - 1), key
    return Place("side", int(side) - 1) if side else WHOLE, key


def refusals_of(kit: Kit, draft: Draft) -> tuple[list[tuple[Place, str, str]], Draft]:
    """The place, key and cause of each refusal, and what is left when there are no more."""
    trial, refusals = _bare(kit, draft), []
    numbers = [list(range(len(side.goals))) for side in draft.sides]
    for place, _ in reversed(list(draft.goals())):
        if lacking_in(kit, draft, place):
            trial = placing.without(trial, place)
            numbers[place.seat].pop(place.number)
    for _ in range(_MOST_ASKED):
        try:
            setup_of(kit, trial)
            break
        except Invalid as fault:
            (place, key), before = located(fault, kit), trial
            trial = _without_fault(kit, trial, place, key)
            if place.part == "goal":
                place = place._replace(number=numbers[place.seat].pop(place.number))
            if place in draft:
                refusals.append((place, key, fault.cause))
            if trial == before:
                break
    return list(dict.fromkeys(refusals)), trial


def _bare(kit: Kit, draft: Draft) -> Draft:
    """Each piece and area has a cell to itself, and each side a unit."""
    cells = (divmod(number, _BARE_SIDE) for number in count())
    stand_in, names = next(iter(kit.palette)), kit.names(draft)

    def apart(part: Any) -> Any:
        if isinstance(part, Unit) and not kit.offer_for(part) and "own" not in part.keys:
            part = replace(part, design=stand_in, keys={"name": names[part.id][:80], **part.keys})
        if isinstance(part, Piece):
            return replace(part, cell=next(cells))
        return replace(part, cells=tuple(islice(cells, bool(part.cells))))

    def side(old: Side) -> Side:
        extra = Unit(id=-1, design=stand_in, cell=(0, 0), keys={"name": "…"})
        goals: tuple[Goal, ...] = tuple(map(apart, old.goals))
        return replace(
            old, cells=apart(old).cells, units=tuple(map(apart, old.units or (extra,))), goals=goals
        )

    board = Board(draft.board.shape, (Terrain.SPACE * _BARE_SIDE,) * _BARE_SIDE)
    locks = tuple(map(apart, draft.locks))
    trial = replace(draft, board=board, sides=tuple(map(side, draft.sides)), locks=locks)
    for place, _ in draft.parts():
        trial = trial if place.part == "goal" else placing.completed(kit, trial, place)
    return trial


def _without_fault(kit: Kit, trial: Draft, place: Place, key: str) -> Draft:
    part = trial[place]
    if place.part == "goal":
        return placing.without(trial, place)
    if key == "sides":
        for seat in range(len(trial.sides)):
            trial = placing.with_key(trial, Place("side", seat), "team", None)
        return trial
    if key == "facing":
        return trial.with_part(place, replace(part, facing=None))
    if key in ("zone", "budget"):
        return placing.with_key(
            trial.with_part(place, replace(part, cells=())), place, "budget", None
        )
    for each in [key] if key in part.keys else kit.other_keys(trial, place):
        trial = placing.with_key(trial, place, each, None)
    if place.part == "unit" and not kit.offer_for(trial[place]):
        trial = placing.with_design(trial, place, next(iter(kit.palette)))
    return placing.completed(kit, trial, place)
