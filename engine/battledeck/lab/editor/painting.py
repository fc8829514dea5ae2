"""Painting cells with terrain, with a side's zone or with a goal."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from battledeck.board import Board, Cell, Terrain
from battledeck.lab.editor.draft import Draft, Place
from battledeck.lab.editor.mirrors import FLIPS, Mirror, twins

Ink = Terrain | Place
"""The place is that of a side, for its zone, or of a goal."""


def with_terrain(board: Board, cells: Iterable[Cell], terrain: Terrain) -> Board:
    changed: dict[int, list[str]] = {}
    width, height, mark = board.width, board.height, terrain.value
    for column, row in cells:
        if 0 <= column < width and 0 <= row < height:
            if row not in changed:
                changed[row] = list(board.rows[row])
            changed[row][column] = mark
    rows = ("".join(changed[n]) if n in changed else row for n, row in enumerate(board.rows))
    return Board(board.shape, tuple(rows))


def images(board: Board, mirror: Mirror, cells: Collection[Cell]) -> Sequence[Collection[Cell]]:
    """Those of some cells that are on the board, and then their twins in each flip."""
    width, height = board.width, board.height
    kept = [(c, r) for c, r in cells if 0 <= c < width and 0 <= r < height]
    found = [kept]
    # A whole row goes where its first cell does, which spares a fill from asking of each cell.
    heads = {row: twins(board, mirror, (0, row)) for row in {row for _, row in kept}}
    for turn, (across, _) in enumerate(FLIPS[mirror], 1):
        way = -1 if across else 1
        image = ((heads[r][turn][0] + way * c, heads[r][turn][1]) for c, r in kept)
        found.append([(c, r) for c, r in image if 0 <= c < width and 0 <= r < height])
    return found


def painted(
    draft: Draft, ink: Ink, cells: Collection[Cell], mirror: Mirror = "none", *, erase: bool = False
) -> Draft:
    """In a mirror, the twin of a zone is the zone of the next side."""
    found = images(draft.board, mirror, cells)
    everywhere = [cell for image in found for cell in image]
    if isinstance(ink, Terrain):
        board = with_terrain(draft.board, everywhere, Terrain.SPACE if erase else ink)
        return replace(draft, board=board)
    if ink.part == "goal":
        return _marked(draft, ink, everywhere, erase=erase)
    for turn, image in reversed(list(enumerate(found))):
        owner = (ink.seat + turn) % len(draft.sides)
        for seat in [owner] if erase else range(len(draft.sides)):
            draft = _marked(draft, Place("side", seat), image, erase=erase or seat != owner)
    return draft


def _marked(draft: Draft, place: Place, cells: Collection[Cell], *, erase: bool) -> Draft:
    """Only a cell that can be entered takes a mark."""
    before = set(draft[place].cells)
    if erase:
        after = before.difference(cells)
    else:
        after = before.union(cell for cell in cells if draft.board.entry_cost(cell))
    if after == before:
        return draft
    in_order = tuple(sorted(after, key=lambda cell: cell[::-1]))
    return draft.with_part(place, replace(draft[place], cells=in_order))


def unlike(old: Draft, new: Draft) -> set[Cell]:
    """The cells that look different in two drafts on boards of one size."""
    cells = {
        (column, row)
        for row, (was, now) in enumerate(zip(old.board.rows, new.board.rows, strict=True))
        if was != now
        for column in range(len(now))
        if was[column] != now[column]
    }
    if (old.sides, old.locks) != (new.sides, new.locks):
        cells |= {mark[0] for mark in _marks(old) ^ _marks(new)}
    return cells


def _marks(draft: Draft) -> set[tuple[Cell, object]]:
    marks: set[tuple[Cell, object]] = {(lock.cell, "lock") for lock in draft.locks}
    marks |= {(u.cell, (at.seat, u.design, u.facing)) for at, u in draft.units()}
    for place, area in draft.areas():
        look = place, getattr(area, "aim", "")
        marks |= {(cell, look) for cell in area.cells}
    return marks
