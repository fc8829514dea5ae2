"""The numbers in a document that a designer can turn, and reaching any value by its path."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")

Route = tuple[str | int, ...]
"""Attributes, keys and places, from the top of a document down."""
Row = tuple[str, str, int, int, str]
"""A knob in brief: its route with dots, its label, its slider's ends, and what it means."""


class Knob(NamedTuple):
    route: Route
    label: str
    value: float
    low: float
    high: float
    """Where a slider or a search ends. The file format may allow more."""
    help: str = ""
    step: float = 1
    none: float | None = None
    """The value that means that there is none."""
    suffix: str = ""
    group: str = ""
    """The heading that it stands under."""

    def shown(self, value: float) -> str:
        return "none" if value == self.none else f"{value:g}{self.suffix}"

    def snapped(self, value: float) -> float:
        """The nearest value on a step: a whole number, if the step is one."""
        return round(round(value / self.step) * self.step, 6)

    def spread(self, most: int, low: float, high: float) -> list[float]:
        """Values from one to another, as evenly spaced as the step allows."""
        return sorted({self.snapped(low + (high - low) * n / (most - 1)) for n in range(most)})


def value_at(document: Any, route: Route) -> Any:
    for step in route:
        document = getattr(document, str(step)) if isinstance(document, Struct) else document[step]
    return document


def with_value(document: T, route: Route, value: Any) -> T:
    changed: Any = value
    if route:
        step, rest = route[0], route[1:]
        # The last step may be a key that is not there yet.
        part = with_value(value_at(document, (step,)), rest, value) if rest else value
        if isinstance(document, Struct):
            changed = replace(document, **{str(step): part})
        elif isinstance(document, dict):
            changed = {**document, step: part}
        elif isinstance(document, tuple):
            changed = tuple(part if place == step else old for place, old in enumerate(document))
    result: T = changed
    return result


def knobs_of(document: Any, group: str, *rows: Row) -> Iterator[Knob]:
    for place, label, low, high, help in rows:
        route = tuple(place.split("."))
        yield Knob(route, label, value_at(document, route), low, high, help, group=group)
