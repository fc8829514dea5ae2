"""Field types that many documents share, and how their names are matched."""

import re
from collections.abc import Sequence
from typing import Annotated
from unicodedata import normalize

from msgspec import Meta

from battledeck.core.errors import Invalid, suggestion

LONGEST_NAME = 80

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Prose = Annotated[str, Meta(max_length=5000)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Layers = Annotated[int, Meta(ge=0, le=12)]
Weight = Annotated[float, Meta(ge=0, le=1000)]
Id = Annotated[str, Meta(min_length=1, extra={"id": True})]
"""Read in any letter case, with spaces or underscores for hyphens."""
KindName = Annotated[str, Meta(max_length=80, extra={"id": True})]
"""An id, or the name of a family of things. Left empty, it takes in everything."""
Save = Annotated[int, Meta(ge=2, le=7, extra={"save": True})]
"""Written 4 or "4+". No save is 7, or "none"."""


def as_id(text: str) -> str:
    """The same however an accent is stored, which differs between file names and keyboards."""
    return re.sub(r"[\s_-]+", "-", normalize("NFKC", text).strip().casefold())


def index_of(place: str, name: str, names: Sequence[str], what: str = "") -> int:
    """Of a name that a document gives, in any letter case."""
    folded = [each.casefold() for each in names]
    if name.casefold() not in folded:
        missing = f'{what} "{name}"'.lstrip()
        raise Invalid(place, f"there is no {missing}. {suggestion(name, folded)}".strip())
    return folded.index(name.casefold())
