"""The named revisions of a design, which are kept in a file beside it."""

from typing import Annotated

from msgspec import Meta

from battledeck.core.content import Key, Kind
from battledeck.core.fields import Id, Name, Prose
from battledeck.core.value import Value


class Copy(Value, frozen=True):
    """A whole file, with its own format number, so that it is upgraded like any other."""

    id: Id
    toml: str


class Revision(Value, frozen=True):
    name: Name
    files: Annotated[tuple[Copy, ...], Meta(min_length=1)]
    """The design, and then any cards of the designer's own that it used."""
    note: Prose = ""
    points: int = 0
    rivals: Prose = ""
    battles: Annotated[int, Meta(ge=0)] = 0
    score: Annotated[float, Meta(ge=0)] = 0
    """Battles won, with a draw as half."""


class Revisions(Value, frozen=True):
    revisions: tuple[Revision, ...] = ()


REVISIONS = Kind("revisions", "revisions", "", Revisions, lambda *_: None)


def revisions_of(design: Key) -> Key:
    """Designs of different kinds may share an id, so all but a ship's begin with their kind."""
    kind = design.kind.name
    return Key(REVISIONS, design.id if kind == "ship" else f"{kind}-{design.id}")
