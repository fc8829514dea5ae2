"""Sorts a map's objects into sides."""

from collections.abc import Callable, Sequence
from math import dist
from typing import NamedTuple

import numpy as np

from battledeck.core.words import count
from battledeck.files.tiled.ground import is_scenery
from battledeck.files.tiled.layers import Labels
from battledeck.files.tiled.packing import Numbers
from battledeck.files.tiled.survey import Survey
from battledeck.files.tiled.words import (
    listing,
    names_a_side,
    names_a_start,
    names_one_side,
    side_in,
)

MOST_SIDES = 4


class Mark(NamedTuple):
    """An object on the board."""

    labels: Labels
    spots: Numbers
    middle: tuple[float, float]


class Party(NamedTuple):
    name: str
    """Empty if the map gives it none."""
    spots: list[int]


Groups = dict[str, list[Mark]]

_WORDED = ("kind", "name", "layer", "group")


def parties_in(survey: Survey, notes: list[str]) -> list[Party]:
    """Up to four. There is one, or none, if the objects do not make two."""
    marks = _marks(survey, notes)
    groups = _by_property(marks) or _by_words([m for m in marks if _is_start(m.labels)] or marks)
    used = {id(mark) for group in groups for mark in group[1]}
    if len(groups) == 1 and (rest := [mark for mark in marks if id(mark) not in used]):
        home = _middle(groups[0][1])
        halves = _halves(rest)
        groups.append(("", max(halves, key=lambda half: dist(_middle(half), home))))
    if groups[MOST_SIDES:]:
        names = listing([name for name, _ in groups[MOST_SIDES:]])
        notes.append(f"A scenario has at most {MOST_SIDES} sides, so it leaves out {names}.")
    if spare := len(marks) - sum(len(group) for _, group in groups):
        notes.append(f"Not used as deployment points: {count(spare, 'other object')}.")
    return [
        Party(name, np.unique(np.concatenate([mark.spots for mark in group])).tolist())
        for name, group in groups[:MOST_SIDES]
    ]


def _marks(survey: Survey, notes: list[str]) -> list[Mark]:
    marks, outside = [], 0
    for patch in survey.patches:
        if patch.labels and not is_scenery(patch):
            rows, columns = np.divmod(patch.spots, survey.frame.width)
            if len(patch.spots):
                marks.append(Mark(patch.labels, patch.spots, (columns.mean(), rows.mean())))
            else:
                outside += 1
    if outside:
        notes.append(f"Off the board, and left out: {count(outside, 'object')}.")
    return marks


def _is_start(labels: Labels) -> bool:
    return any(names_a_start(getattr(labels, key)) for key in _WORDED)


def _by_property(marks: Sequence[Mark]) -> list[tuple[str, list[Mark]]]:
    groups = _grouped([mark for mark in marks if mark.labels.side], "side", str)
    if all(name.isascii() and name.isdigit() for name in groups):
        return [("", groups[name]) for name in sorted(groups, key=int)]
    return _in_order(groups)


def _by_words(marks: Sequence[Mark]) -> list[tuple[str, list[Mark]]]:
    """By the label that tells two to four sides apart, and best of all by names for sides."""
    ways = [_grouped(marks, key, side_in) for key in _WORDED]
    telling = [way for way in ways if 2 <= len(way) <= MOST_SIDES and all(way)]
    if telling:
        return _in_order(min(telling, key=lambda way: (not all(map(names_a_side, way)), len(way))))
    for way in ways:
        if len(way) == 1 and names_one_side(name := next(iter(way))):
            return [(name, list(marks))]
    return [("", half) for half in _halves(marks)]


def _grouped(marks: Sequence[Mark], key: str, tidy: Callable[[str], str]) -> Groups:
    """Whatever the letter case, under the first spelling."""
    groups: Groups = {}
    spellings: dict[str, str] = {}
    for mark in marks:
        name = tidy(getattr(mark.labels, key))
        groups.setdefault(spellings.setdefault(name.casefold(), name), []).append(mark)
    return groups


def _in_order(groups: Groups) -> list[tuple[str, list[Mark]]]:
    """As the map lists them, unless they are numbered."""
    numbered = all(name[-1].isdigit() for name in groups)
    return [(name, groups[name]) for name in (sorted(groups) if numbered else groups)]


def _middle(marks: Sequence[Mark]) -> list[float]:
    return list(np.mean([mark.middle for mark in marks], 0))


def _halves(marks: Sequence[Mark]) -> list[list[Mark]]:
    """Cut across the way in which they are most spread out, halfway between its ends."""
    if not marks:
        return []
    places = np.array([mark.middle for mark in marks])
    along = places[:, np.ptp(places, 0).argmax()]
    beyond = (along > (along.min() + along.max()) / 2).tolist()
    halves = (
        [m for m, far in zip(marks, beyond, strict=True) if far == side] for side in (False, True)
    )
    return [half for half in halves if half]
