"""All that is wrong with a draft, in plain words.

The editor looks over the board and the empty controls itself, and asks the ruleset about the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from battledeck.board import Board, Cell
from battledeck.board.patches import PASSABLE, patch_runs
from battledeck.core.errors import Invalid
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import WHOLE, Draft, Place, Side, Unit
from battledeck.lab.editor.kit import Kit
from battledeck.lab.editor.refusals import lacking_in, located, refusals_of, setup_of

_LONGEST_ODDS = 3
"""In points. Goals or ground can make up for less."""


class Problem(NamedTuple):
    words: str
    place: Place = WHOLE
    cells: tuple[Cell, ...] = ()
    grave: bool = True
    """Whether it keeps the scenario from being played."""


class Verdict(NamedTuple):
    problems: list[Problem]
    setup: Any = None
    """What a game begins from. There is none exactly when some problem is grave."""


def verdict_on(kit: Kit, draft: Draft) -> Verdict:
    words = _Words(kit, draft)
    cautions = [*_out_of_reach(words), *_shut_off(words), *_uneven(words)]
    try:
        return Verdict(cautions, setup_of(kit, draft))
    except Invalid as first:
        seen = [*_gaps(words), *_misplaced(words), *_mismarked(words)]
        refused = [words.refusal(*each) for each in refusals_of(kit, draft)[0]]
        grave = [*seen, *refused] or [words.refusal(*located(first, kit), first.cause)]
        return Verdict([*grave, *cautions])


class _Words:
    def __init__(self, kit: Kit, draft: Draft) -> None:
        self.kit, self.draft, self._names = kit, draft, kit.names(draft)

    def of(self, place: Place) -> str:
        """As the subject of a sentence."""
        if place.is_piece:
            return self._names[self.draft[place].id] or "A lock"
        side = self.draft.side_name(place.seat)
        if place.part == "goal":
            return f"The {self.kit.aim_of(self.draft, place).name} goal of {side}"
        return side if place.part == "side" else "The scenario"

    def say(self, place: Place, words: str, *, grave: bool = True) -> Problem:
        return Problem(f"{self.of(place)} {words}.", place, self.draft.cells_of(place), grave)

    def refusal(self, place: Place, key: str, cause: str) -> Problem:
        labels = {each.key: each.label for each in self.kit.settings(self.draft, place)}
        about = f" ({labels[key].lower()})" if key in labels else ""
        words = f"{self.of(place)}{about}: {cause}{'' if cause.endswith(('.', '?')) else '.'}"
        return Problem(words, place, self.draft.cells_of(place))


def _gaps(words: _Words) -> Iterator[Problem]:
    kit, draft = words.kit, words.draft
    for place, part in draft.parts():
        if lacking := lacking_in(kit, draft, place):
            yield words.say(place, f"has no {' and no '.join(lacking)}")
        if isinstance(part, Unit) and not kit.offer_for(part) and "own" not in part.keys:
            yield words.say(place, f'has the design "{part.design}", which cannot be found')
        if isinstance(part, Side) and not (part.units or part.keys.get("budget")):
            other = ", or give it a zone" if kit.usual_budget else ""
            yield words.say(place, f"has no {kit.unit}s. Drag one on{other}")


def _misplaced(words: _Words) -> Iterator[Problem]:
    kit, board = words.kit, words.draft.board
    holders: dict[Cell, Place] = {}
    for place, piece in words.draft.pieces():
        lock = place.part == "lock"
        if piece.cell not in board:
            yield words.say(place, "is off the board")
        elif not placing.can_stand(kit, board, piece.cell, lock=lock):
            yield words.say(place, f"is in a {board.terrain(piece.cell).name.lower()}")
        if (kit.locks_fill_cells or not lock) and holders.setdefault(piece.cell, place) != place:
            yield words.say(place, f"shares a cell with {words.of(holders[piece.cell])}")


def _mismarked(words: _Words) -> Iterator[Problem]:
    board, owners = words.draft.board, dict[Cell, Place]()
    for place, area in words.draft.areas():
        zone, faults = place.part == "side", defaultdict(list)
        for cell in area.cells:
            if cell not in board:
                faults["goes off the board"].append(cell)
            elif not board.entry_cost(cell):
                faults[f"takes in a {board.terrain(cell).name.lower()}"].append(cell)
            elif zone and owners.setdefault(cell, place) != place:
                faults[f"overlaps that of {words.of(owners[cell])}"].append(cell)
        for fault, cells in faults.items():
            yield Problem(f"{'The zone of ' * zone}{words.of(place)} {fault}.", place, tuple(cells))


def _out_of_reach(words: _Words) -> Iterator[Problem]:
    kit, draft = words.kit, words.draft
    limit = placing.setting_of(kit, draft, "round_limit")
    for place, goal in draft.goals():
        rounds = goal.keys.get("rounds")
        if isinstance(rounds, int) and isinstance(limit, int) and rounds > limit:
            yield words.say(place, f"takes {rounds} rounds, but the limit is {limit}", grave=False)
        if hindrance := kit.hindrance(draft, place):
            yield words.say(place, hindrance, grave=False)


def _uneven(words: _Words) -> Iterator[Problem]:
    kit, draft, totals = words.kit, words.draft, Counter[str | int]()
    for team, side in zip(draft.teams, draft.sides, strict=True):
        totals[team] += kit.strength_of(side)
    most = max(totals.values())
    for team, total in totals.items():
        if 0 < total * _LONGEST_ODDS < most:
            place = Place("side", draft.teams.index(team))
            yield words.say(place, f"is outmatched, by {most} {kit.points} to {total}", grave=False)


def _shut_off(words: _Words) -> Iterator[Problem]:
    """The field is the larger part that the first unit or the last stands in."""
    draft = words.draft
    standing = {at: u.cell for at, u in draft.units() if draft.board.entry_cost(u.cell)}
    if len(standing) < 2:
        return
    cells = list(standing.values())
    size, inside = _field(draft.board, cells[0], cells)
    if cells[-1] not in inside and (other := _field(draft.board, cells[-1], cells))[0] > size:
        inside = other[1]
    for place in (place for place, cell in standing.items() if cell not in inside):
        yield words.say(place, "is shut off from the rest of the board", grave=False)


def _field(board: Board, start: Cell, cells: list[Cell]) -> tuple[int, set[Cell]]:
    """How many cells can be reached from one, and which of some others can."""
    rows: dict[int, list[range]] = defaultdict(list)
    for row, first, end in patch_runs(board, start, PASSABLE):
        rows[row].append(range(first, end))
    size = sum(len(run) for runs in rows.values() for run in runs)
    return size, {cell for cell in cells if any(cell[0] in run for run in rows[cell[1]])}
