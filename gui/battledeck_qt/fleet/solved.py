"""Which puzzles this player has solved. They are known by their titles."""

from hashlib import sha256

from battledeck.files.library import Library
from battledeck.fleet.scenario import SCENARIO
from battledeck_qt.shell import settings


def _key(title: str) -> str:
    """A title may hold a slash, which a key would take for a folder."""
    return f"solved/{sha256(title.encode()).hexdigest()[:16]}"


def is_solved(title: str) -> bool:
    return bool(settings.recall_text(_key(title)))


def mark_solved(title: str) -> None:
    settings.remember(_key(title), title)


def next_unsolved() -> str:
    """The id of the easiest, if there is one."""
    left = [
        (scenario.puzzle.level, id)
        for id, scenario in Library().every(SCENARIO).items()
        if scenario.puzzle and not is_solved(scenario.name)
    ]
    return min(left, default=(0, ""))[1]
