"""A draft as the keys of a scenario file, and back again. Nothing that the file says is dropped."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from battledeck.board import Cell
from battledeck.board.maps import MapFile, draw_board, drawn
from battledeck.core.errors import Invalid
from battledeck.core.fields import as_id
from battledeck.core.limits import UNITS
from battledeck.files.conform import as_key, conform
from battledeck.files.documents import CARRIED, Document, document_of, kind_of, within
from battledeck.files.exports import keys_of
from battledeck.files.writing import plain
from battledeck.lab.editor.draft import FEWEST_SIDES, MOST_SIDES, Draft, Goal, Piece, Side, Unit
from battledeck.lab.editor.kit import Kit
from battledeck.lab.editor.kits import KITS

T = TypeVar("T")
Table = dict[str, Any]


def draft_of(data: Table) -> Draft:
    """Raises `Invalid` only for what could not be shown, such as a map with ragged rows."""
    if (kind := kind_of(data)).name != "scenario":
        raise Invalid("", f"this is a {kind.name} file, not a scenario")
    if kind.ruleset not in KITS:
        raise Invalid("", f"a {kind.ruleset} cannot be edited here. Use a text editor")
    try:
        data = keys_of(document_of(data, Path()))
    except Invalid:
        if plain(data) != data:  # No key takes a date or a NaN, and no autosave could hold one.
            raise
        data = dict(data)  # It has a problem, and the editor is the place to put that right.
    kit, ids = KITS[kind.ruleset], count()
    data.pop("kind", None), data.pop("ruleset", None)
    board = draw_board(_take(data, "board", MapFile), kit.terrains)
    sides = tuple(
        _side(kit, place, each, ids) for place, each in _tables(data, "sides", MOST_SIDES)
    )
    locks = tuple(_lock(place, each, next(ids)) for place, each in _tables(data, "locks", UNITS))
    sides += (Side(),) * (FEWEST_SIDES - len(sides))
    return Draft(ruleset=kind.ruleset, board=board, sides=sides, locks=locks, keys=data)


def _take(table: Table, key: str, kind: type[T], default: Any = None) -> T:
    if key not in table and default is None:
        raise Invalid("", f'"{key}" is missing')
    with within(key):
        return conform(table.pop(key, default), kind)


def _tables(table: Table, key: str, most: int) -> Iterator[tuple[str, Table]]:
    """Takes a list of them out, each with its place."""
    found = table.pop(key, [])
    if len(found := found if isinstance(found, list) else [found]) > most:
        raise Invalid(key, f"there are {len(found)}, and the limit is {most}")
    for number, each in enumerate(found, 1):
        if not isinstance(each, dict):
            raise Invalid(f"{key}[{number}]", "expected a table")
        yield f"{key}[{number}]", {as_key(name): value for name, value in each.items()}


def _side(kit: type[Kit], place: str, keys: Table, ids: Iterator[int]) -> Side:
    with within(place):
        units = [_unit(kit, *each, next(ids)) for each in _tables(keys, f"{kit.unit}s", UNITS)]
        goals = [_goal(*each) for each in _tables(keys, "goals", UNITS)]
        zone = _take(keys, "zone", tuple[Cell, ...], [])
    return Side(units=tuple(units), goals=tuple(goals), cells=zone, keys=keys)


def _unit(kit: type[Kit], place: str, keys: Table, id: int) -> Unit:
    with within(place):
        design, facing = _take(keys, kit.design_key, str, ""), _take(keys, "facing", str, "")
        cell = _take(keys, "cell", tuple[int, int])
    return Unit(id=id, design=design, cell=cell, facing=facing or None, keys=keys)


def _goal(place: str, keys: Table) -> Goal:
    with within(place):
        aim, cells = _take(keys, "goal", str), _take(keys, "cells", tuple[Cell, ...], [])
    return Goal(aim=as_id(aim), cells=cells, keys=keys)


def _lock(place: str, keys: Table, id: int) -> Piece:
    with within(place):
        return Piece(id=id, cell=_take(keys, "cell", tuple[int, int]), keys=keys)


def data_of(draft: Draft) -> Table:
    kit, keys = KITS[draft.ruleset], dict(draft.keys)
    carried = {CARRIED: keys.pop(CARRIED)} if CARRIED in keys else {}
    locks = [{**lock.keys, "cell": list(lock.cell)} for lock in draft.locks]
    return {
        "kind": "scenario",
        "ruleset": draft.ruleset,
        **keys,
        **_given(locks=locks),
        "board": {"shape": draft.board.shape, "map": drawn(draft.board)},
        "sides": [_side_data(kit, side) for side in draft.sides],
        **carried,
    }


def _side_data(kit: type[Kit], side: Side) -> Table:
    goals = [{"goal": g.aim, **g.keys, **_given(cells=[*map(list, g.cells)])} for g in side.goals]
    units = [
        _given(**{kit.design_key: u.design}) | u.keys | _given(cell=list(u.cell), facing=u.facing)
        for u in side.units
    ]
    lists = {"zone": [*map(list, side.cells)], "goals": goals, f"{kit.unit}s": units}
    return side.keys | _given(**lists)


def _given(**values: Any) -> Table:
    return {key: value for key, value in values.items() if value}


def document_for(draft: Draft, path: Path = Path()) -> Document:
    """Raises `Invalid` if it is not well typed."""
    return document_of(data_of(draft), path)
