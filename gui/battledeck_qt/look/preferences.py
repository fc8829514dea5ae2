"""What the player prefers, for any part of the window to ask. `shell/settings.py` remembers it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

Bindings = Mapping[str, tuple[str, ...]]
"""Keys by command, for those commands that do not have their defaults."""


class Preferences(NamedTuple):
    theme: str = "dark"
    text_size: int = 100
    """In percent."""
    speed: float = 1.0
    reduced_motion: bool = False
    muted: bool = False
    volume: int = 70
    keys: Bindings = MappingProxyType({})


SPEEDS = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×"}
CHOICES: dict[str, tuple[Any, ...]] = {
    "theme": ("dark", "light"),
    "text_size": (100, 115, 130),
    "speed": tuple(SPEEDS),
    "reduced_motion": (False, True),
    "muted": (False, True),
    "volume": tuple(range(101)),
}


def speed_after(speed: float) -> float:
    speeds = list(SPEEDS)
    return speeds[(speeds.index(speed) + 1) % len(speeds)]


class _News(QObject):
    changed = Signal(object)
    """With the preferences as they were before."""


news = _News()
_current = Preferences()


def current() -> Preferences:
    return _current


def reduced_motion() -> bool:
    """If so, nothing may travel, pulse, flash or shake: draw it still, and at once."""
    return _current.reduced_motion


def adopt(wanted: Preferences) -> None:
    global _current
    before, _current = _current, wanted
    if wanted != before:
        news.changed.emit(before)


def change(**fields: Any) -> None:
    adopt(_current._replace(**fields))
