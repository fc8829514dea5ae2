"""A skirmish, as a larger game's save holds it."""

from typing import Generic, TypeVar

from battledeck.core.nesting import Nested

T = TypeVar("T")


class InSkirmish(Nested[T], Generic[T], frozen=True, tag="skirmish"):
    pass
