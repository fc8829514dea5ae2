"""Format numbers, and the steps that bring an older file up to date."""

from collections.abc import Callable, Sequence
from typing import Any

from battledeck.core.errors import Invalid

Migration = Callable[[dict[str, Any]], dict[str, Any]]

# Step n turns format n into format n + 1. Each comes with a fixture that the old code wrote.
DOCUMENT_STEPS: tuple[Migration, ...] = ()
SAVE_STEPS: tuple[Migration, ...] = ()


def current(steps: Sequence[Migration]) -> int:
    return len(steps) + 1


def format_of(data: dict[str, Any], steps: Sequence[Migration]) -> int:
    if "format" not in data:
        raise Invalid("", f'"format" is missing. Put format = {current(steps)} at the top.')
    written = str(data["format"]).strip().removesuffix(".0")
    if not (written.isdecimal() and len(written) < 10 and int(written)):
        raise Invalid("format", f'expected a whole number from 1, but found "{written[:40]}"')
    if int(written) > current(steps):
        raise Invalid(
            "format",
            f"the file is from a newer Battledeck (format {written}; this one reads up to "
            f"{current(steps)}). Update Battledeck to open it.",
        )
    return int(written)


def upgraded(data: dict[str, Any], steps: Sequence[Migration]) -> dict[str, Any]:
    """The data in today's format, without its `format` key."""
    written = format_of(data, steps)
    data = {key: value for key, value in data.items() if key != "format"}
    for step in steps[written - 1 :]:
        data = step(data)
    return data
