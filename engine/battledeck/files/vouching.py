"""Spares a document its check if that has passed before, among the very same content."""

from collections.abc import Mapping
from typing import Any, TypeVar

from battledeck.core.content import Content, Kind
from battledeck.core.errors import BattledeckError
from battledeck.core.memory import remembered
from battledeck.core.value import Value

T = TypeVar("T", bound=Value)
Answers = dict[tuple[Kind[Any], str | None], object]
"""What some content gave for each reference, or for None, which asks for every one of a kind."""


def verify(kind: Kind[T], value: T, content: Content) -> None:
    """As `kind.verify`, which can depend only on the value and on what it looks up."""
    passes = _passes(kind, value)
    if not (passes and _answers_alike(content, passes[0])):
        kind.verify(value, witness := _Witness(content))
        if not witness.refused:
            passes[:] = [witness.answers]


@remembered(lambda kind, value: (kind, id(value)), 1024)
def _passes(kind: Kind[Any], value: Value) -> list[Answers]:
    """Holds the latest check that the value passed, if it has passed one."""
    return []


def _answers_alike(content: Content, answers: Answers) -> bool:
    try:
        return all(
            content.every(kind) == answer
            if reference is None
            else content.find(kind, reference) is answer
            for (kind, reference), answer in answers.items()
        )
    except BattledeckError:
        return False


class _Witness:
    """Content that notes what it is asked."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.answers: Answers = {}
        self.refused = False

    def find(self, kind: Kind[T], reference: str) -> T:
        try:
            self.answers[kind, reference] = found = self._content.find(kind, reference)
        except BattledeckError:
            self.refused = True
            raise
        return found

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        self.answers[kind, None] = dict(found := self._content.every(kind))
        return found
