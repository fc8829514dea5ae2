"""A pass, as a larger game's save holds it."""

from typing import Generic, TypeVar

from battledeck.core.nesting import Nested

T = TypeVar("T")


class InPass(Nested[T], Generic[T], frozen=True, tag="pass"):
    pass
