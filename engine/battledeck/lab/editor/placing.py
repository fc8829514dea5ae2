"""Adding, moving, turning and removing a draft's parts, and changing their keys."""

from itertools import count
from typing import Any

from msgspec.structs import replace

from battledeck.board import Board, Cell, Shape, Terrain
from battledeck.board.maps import facing_on
from battledeck.core.dice import Dice
from battledeck.core.errors import Invalid, Refused
from battledeck.core.knobs import value_at, with_value
from battledeck.core.limits import UNITS
from battledeck.lab.editor.draft import (
    FEWEST_SIDES,
    MOST_SIDES,
    WHOLE,
    Draft,
    Goal,
    Part,
    Piece,
    Place,
    Side,
    Unit,
)
from battledeck.lab.editor.kit import LOCK, Kit, Setting
from battledeck.lab.editor.mirrors import Mirror, twin_facings, twins

MOST_LOCKS = 20
_SIDE_NAMES = ("Blue", "Amber", "Rose", "Jade")
"""For the colours that the seats are drawn in."""


def blank(kit: type[Kit], shape: Shape, width: int, height: int) -> Draft:
    board = Board(shape, (Terrain.SPACE * width,) * height)
    sides = tuple(Side(keys={"name": name}) for name in _SIDE_NAMES[:FEWEST_SIDES])
    return Draft(ruleset=kit.scenario.ruleset, board=board, sides=sides, keys={"name": "Untitled"})


def generated(
    kit: type[Kit], shape: Shape, width: int, height: int, style: str, seed: int
) -> Draft:
    draft = blank(kit, shape, width, height)
    board = kit.generated(shape, width, height, style, Dice(seed, "map"))
    return replace(draft, board=board, keys={**draft.keys, **kit.styles[style].options})


def facing_of(board: Board, unit: Unit) -> int:
    """A point of the compass that the board has not is taken as none."""
    try:
        return facing_on(board, "", unit.cell, unit.facing)
    except Invalid:
        return facing_on(board, "", unit.cell, None)


def can_stand(kit: Kit, board: Board, cell: Cell, *, lock: bool = False) -> bool:
    return bool(board.entry_cost(cell)) or (lock and board.terrain(cell) in kit.lock_terrains)


def obstacle(kit: Kit, draft: Draft, cell: Cell, *, lock: bool = False, but: int = -1) -> str:
    """Why no piece can be put in a cell, if none can. `but` is the id of one to overlook."""
    if cell not in draft.board:
        return "That is off the board."
    if not can_stand(kit, draft.board, cell, lock=lock):
        return f"There is a {draft.board.terrain(cell).name.lower()} in the way."
    for place, piece in draft.pieces():
        rivals = kit.locks_fill_cells or lock == (place.part == "lock")
        if rivals and piece.cell == cell and piece.id != but:
            return f"{kit.names(draft)[piece.id]} is there already."
    return ""


def arrivals(
    kit: Kit, draft: Draft, seat: int, unit: Unit, mirror: Mirror
) -> list[tuple[int, Unit]]:
    """A new unit, and a twin for each next side where there is room, with their seats."""
    board, first = draft.board, draft.next_id
    cells = twins(board, mirror, unit.cell)
    facings = twin_facings(board.grid, mirror, facing_of(board, unit))
    return [
        (
            (seat + turn) % len(draft.sides),
            replace(unit, id=first + turn, cell=cell, facing=board.grid.compass[facings[turn]]),
        )
        for turn, cell in enumerate(cells)
        if cell not in cells[:turn] and not obstacle(kit, draft, cell)
    ]


def with_unit(kit: Kit, draft: Draft, seat: int, unit: Unit, mirror: Mirror = "none") -> Draft:
    """The unit takes the draft's next id."""
    if reason := obstacle(kit, draft, unit.cell):
        raise Refused(reason)
    for its_seat, each in arrivals(kit, draft, seat, unit, mirror):
        draft = _added(draft, Place("unit", its_seat), each)
    if sum(len(side.units) for side in draft.sides) > UNITS:
        raise Refused(f"A scenario has at most {UNITS} {kit.unit}s.")
    return draft


def with_lock(kit: Kit, draft: Draft, cell: Cell) -> Draft:
    if reason := obstacle(kit, draft, cell, lock=True):
        raise Refused(reason)
    if len(draft.locks) >= MOST_LOCKS:
        raise Refused(f"A scenario has at most {MOST_LOCKS} locks.")
    taken = {lock.name.casefold() for lock in draft.locks}
    name = next(name for n in count(1) if (name := f"Lock {n}").casefold() not in taken)
    draft = _added(draft, Place("lock"), Piece(id=draft.next_id, cell=cell, keys={"name": name}))
    for place, goal in draft.goals():  # One may have been waiting for a lock.
        if LOCK in kit.settings(draft, place) and LOCK.key not in goal.keys:
            draft = with_key(draft, place, LOCK.key, name)
    return completed(kit, draft, Place("lock", 0, len(draft.locks) - 1))


def with_goal(kit: Kit, draft: Draft, seat: int, aim: str) -> Draft:
    place = Place("goal", seat, len(draft.sides[seat].goals))
    return completed(kit, _added(draft, place, Goal(aim=aim)), place)


def with_side(draft: Draft) -> Draft:
    if len(draft.sides) >= MOST_SIDES:
        raise Refused(f"A scenario has at most {MOST_SIDES} sides.")
    taken = {side.name for side in draft.sides}
    name = next(name for name in (_SIDE_NAMES * 2)[len(draft.sides) :] if name not in taken)
    return _added(draft, Place("side"), Side(keys={"name": name}))


def _added(draft: Draft, like: Place, part: Part) -> Draft:
    """After the others of its sort."""
    route = like.route[:-1]
    return with_value(draft, route, (*value_at(draft, route), part))


def without(draft: Draft, place: Place) -> Draft:
    if place.part == "side" and len(draft.sides) <= FEWEST_SIDES:
        raise Refused(f"A scenario has at least {FEWEST_SIDES} sides.")
    route, gone = place.route[:-1], place.route[-1]
    left = (part for number, part in enumerate(value_at(draft, route)) if number != gone)
    return with_value(draft, route, tuple(left))


def moved(kit: Kit, draft: Draft, place: Place, cell: Cell) -> Draft:
    if reason := obstacle(kit, draft, cell, lock=place.part == "lock", but=draft[place].id):
        raise Refused(reason)
    return draft.with_part(place, replace(draft[place], cell=cell))


def faced(draft: Draft, place: Place, facing: int) -> Draft:
    compass = draft.board.grid.compass
    return draft.with_part(place, replace(draft[place], facing=compass[facing % len(compass)]))


def turned(draft: Draft, place: Place, steps: int) -> Draft:
    """Clockwise."""
    return faced(draft, place, facing_of(draft.board, draft[place]) + steps)


def with_design(draft: Draft, place: Place, design: str) -> Draft:
    return with_key(
        draft.with_part(place, replace(draft[place], design=design)), place, "own", None
    )


def transferred(draft: Draft, place: Place, seat: int) -> Draft:
    if seat == place.seat:
        return draft
    return _added(without(draft, place), Place("unit", seat), draft[place])


def with_key(draft: Draft, place: Place, key: str, value: Any) -> Draft:
    """None removes it."""
    keys = {k: v for k, v in {**draft[place].keys, key: value}.items() if v is not None}
    return draft.with_part(place, replace(draft[place], keys=keys))


def with_setting(kit: Kit, draft: Draft, place: Place, setting: Setting, value: Any) -> Draft:
    """The choices that follow a choice may hang on it, and are made again if they must be."""
    left_out = value == "" or (value == setting.default and not setting.needed)
    draft = with_key(draft, place, setting.key, None if left_out else value)
    settings = kit.settings(draft, place)
    for later in settings[settings.index(setting) + 1 :] if setting.form == "choice" else ():
        choices = later.choices(kit, draft, place)
        if later.needed and str(draft[place].keys.get(later.key)) not in choices:
            draft = with_key(draft, place, later.key, next(iter(choices), None))
    return draft


def completed(kit: Kit, draft: Draft, place: Place) -> Draft:
    """Each key that a part needs and lacks is given its default, or the first choice."""
    for setting in kit.settings(draft, place):
        if setting.needed and not draft[place].keys.get(setting.key):
            value = setting.default or next(iter(setting.choices(kit, draft, place)), None)
            draft = with_key(draft, place, setting.key, value)
    return draft


def setting_of(kit: Kit, draft: Draft, key: str, place: Place = WHOLE) -> Any:
    """As the file gives it, or else its default."""
    default = next((s.default for s in kit.settings(draft, place) if s.key == key), None)
    return draft[place].keys.get(key, default)


def in_step(kit: Kit, before: Draft, after: Draft) -> Draft:
    """After any edit: a new zone has a budget, and goals follow the pieces that they name."""
    for seat, side in enumerate(after.sides if len(after.sides) == len(before.sides) else ()):
        if side.cells and not before.sides[seat].cells and not side.keys.get("budget"):
            after = with_key(after, Place("side", seat), "budget", kit.usual_budget or None)
    unchanged = not any(after.goals()) or list(before.pieces()) == list(after.pieces())
    return after if unchanged else _following(kit, before, after)


def _following(kit: Kit, before: Draft, after: Draft) -> Draft:
    """A goal whose piece has gone names none, and never another that took its number."""
    was, now = kit.names(before), kit.names(after)
    ids: dict[tuple[str, str], int] = {}
    for place, piece in before.pieces():
        ids.setdefault((place.part, was[piece.id].casefold()), piece.id)
    for place, goal in after.goals():
        for setting in kit.settings(after, place):
            id = ids.get((setting.names, str(goal.keys.get(setting.key, "")).casefold()))
            if id is not None and was[id] != now.get(id):
                after = with_key(after, place, setting.key, now.get(id))
    return after
