"""How a ruleset describes its data files, and how it looks them up without touching a disk."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from battledeck.core.errors import BattledeckError, Invalid
from battledeck.core.value import Value

T = TypeVar("T", bound=Value)


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """One sort of data file."""

    name: str
    folder: str
    ruleset: str
    type: type[T]
    verify: Callable[[T, "Content"], object]
    """Raises `Invalid` for what types alone cannot catch. It may read only its two arguments."""
    design: bool = False
    """Whether it describes a unit that fights."""
    overlay: Callable[[T, T], T] | None = None
    """For a kind whose documents name each other's entries.

    A user's is laid over the built-in with its id, so that no entry which another needs is lost.
    """


class Key(NamedTuple):
    """Which document."""

    kind: Kind[Any]
    id: str


class Content(Protocol):
    """Everything that is installed. Whatever it returns has been verified."""

    def find(self, kind: Kind[T], reference: str) -> T:
        """The document with this id, or in this file."""

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        """All sound documents of a kind, by id."""


def find_at(place: str, kind: Kind[T], reference: str, content: Content) -> T:
    """What a document names. If it is missing or bad, the fault is that place's."""
    try:
        return content.find(kind, reference)
    except BattledeckError as error:
        raise Invalid(place, str(error)) from error
