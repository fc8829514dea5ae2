"""What the commands about designs need from a ruleset."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from battledeck.board import Quadrant, Shape
from battledeck.files.documents import Document
from battledeck.files.library import Library

Rows = list[dict[str, Any]]


class Shot(NamedTuple):
    """The options of `odds`. None is for one that was not given."""

    distance: int | None
    cards: int | None
    primed: int | None
    quadrant: Quadrant
    sample: int | None
    seed: int


class Handling(NamedTuple):
    lists: Mapping[str, Callable[[Library], Rows]]
    warnings: Callable[[Library, Document], list[str]]
    cost: Callable[[Library, Document, bool], None]
    odds: Callable[[Library, Document, Document, Shot, bool], None]
    """These two print, as JSON if their last argument says so."""
    face_off: Callable[[Library, Sequence[Document], Sequence[Document], Shape], Any]
    """The setup of a battle between two sides."""
