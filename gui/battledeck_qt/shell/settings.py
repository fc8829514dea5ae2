"""What the window remembers between runs."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from battledeck.files.places import home


def _store() -> QSettings:
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)


def remember(key: str, value: str | QByteArray) -> None:
    _store().setValue(key, value)


def recall_text(key: str) -> str:
    value = _store().value(key)
    return value if isinstance(value, str) else ""


def recall_bytes(key: str) -> QByteArray:
    value = _store().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def last_library() -> Path:
    folder = recall_text("library")
    return Path(folder) if folder and Path(folder).is_dir() else home()
