"""What the window remembers between runs. Whatever cannot be understood counts as not there."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from battledeck.files.places import home
from battledeck_qt.look import rebinding
from battledeck_qt.look.preferences import CHOICES, Preferences


def _store() -> QSettings:
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)


def remember(key: str, value: str | QByteArray) -> None:
    _store().setValue(key, value)


def _recall(key: str) -> object:
    try:
        return _store().value(key)
    except Exception:  # PySide raises all sorts for a value that it cannot convert.
        return None


def recall_text(key: str) -> str:
    value = _recall(key)
    return value if isinstance(value, str) else ""


def recall_bytes(key: str) -> QByteArray:
    value = _recall(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def _written(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def recall_preferences() -> Preferences:
    found: dict[str, Any] = {}
    for name, choices in CHOICES.items():
        known = {_written(choice): choice for choice in choices}
        if (text := recall_text(name).strip().lower()) in known:
            found[name] = known[text]
    wanted = {}
    for key in (key for key in _store().allKeys() if key.startswith("keys/")):
        if isinstance(value := _recall(key), str | list):
            texts = [value] if isinstance(value, str) else list(map(str, value))
            wanted[key.removeprefix("keys/").lower()] = texts
    return Preferences(**found, keys=rebinding.vetted(wanted))


def remember_preferences(before: Preferences, now: Preferences) -> None:
    """Only what changed, so that another copy of the game keeps its own changes."""
    store = _store()
    for name in CHOICES:
        if getattr(now, name) != getattr(before, name):
            store.setValue(name, _written(getattr(now, name)))
    for id in before.keys.keys() - now.keys.keys():
        store.remove(f"keys/{id}")
    for id, keys in now.keys.items() - before.keys.items():
        store.setValue(f"keys/{id}", list(keys) or "")


def last_library() -> Path:
    folder = recall_text("library")
    return Path(folder) if folder and Path(folder).is_dir() else home()
