"""What the window remembers between runs, one to a line. A line that makes no sense is passed over.

QSettings is not used, since a damaged value can make it abort the program.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote
from zlib import crc32

from PySide6.QtCore import QByteArray

from battledeck.core.errors import BattledeckError
from battledeck.files.disk import as_text, read_bytes, write_whole
from battledeck.files.places import home
from battledeck_qt.look import rebinding
from battledeck_qt.look.preferences import CHOICES, Preferences

_LIMIT = 1_000_000
_KEYS, _OR = "keys/", " or "


def _path() -> Path:
    return home() / "settings.ini"


def _read() -> Mapping[str, str]:
    try:
        return _parsed(read_bytes(_path(), _LIMIT))
    except BattledeckError:
        return {}


@lru_cache(maxsize=1)
def _parsed(data: bytes) -> Mapping[str, str]:
    try:
        text = as_text(_path(), data)
    except BattledeckError:  # Some of its lines may still be sound.
        text = data.decode("utf-8", "replace")
    lines = (line.partition("=") for line in text.split("\n"))
    return {unquote(key.strip()): _unquoted(value.strip()) for key, sign, value in lines if sign}


def _unquoted(value: str) -> str:
    with suppress(ValueError):
        return str(json.loads(value)) if value.startswith('"') else value
    return value


def _quoted(value: str) -> str:
    plain = value.isprintable() and value == value.strip() and not value.startswith('"')
    return value if plain else json.dumps(value)


def _write(changes: Mapping[str, str | None]) -> bool:
    """Into the file as it is now, so that another copy of the game keeps its own changes.

    False if that fails, since settings are not worth stopping a game for.
    """
    before = _read()
    after = {key: value for key, value in {**before, **changes}.items() if value is not None}
    if after != before:
        lines = (f"{quote(key, errors='replace')} = {_quoted(after[key])}\n" for key in after)
        try:
            write_whole(_path(), "".join(sorted(lines)).encode(), _LIMIT)
        except BattledeckError:
            return False
    return True


def remember(key: str, value: str | QByteArray) -> None:
    _write({key: value if isinstance(value, str) else _sealed(bytes(value.data())).hex()})


def _sealed(data: bytes) -> bytes:
    """With a checksum, since Qt can hang in restoring a damaged layout."""
    return crc32(data).to_bytes(4) + data


def recall_text(key: str) -> str:
    return _read().get(key, "")


def recall_bytes(key: str) -> QByteArray:
    with suppress(ValueError):
        if (found := bytes.fromhex(recall_text(key))) == _sealed(found[4:]):
            return QByteArray(found[4:])
    return QByteArray()


def _lines_of(wanted: Preferences) -> dict[str, str]:
    return {
        **{name: _written(getattr(wanted, name)) for name in CHOICES},
        **{_KEYS + id: _OR.join(keys) for id, keys in wanted.keys.items()},
    }


def _written(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def recall_preferences() -> Preferences:
    lines = {key.lower(): value for key, value in _read().items()}
    found: dict[str, Any] = {}
    for name, choices in CHOICES.items():
        known = {_written(choice): choice for choice in choices}
        if (text := lines.get(name, "").lower()) in known:
            found[name] = known[text]
    keys = {k.removeprefix(_KEYS): v.split(_OR) for k, v in lines.items() if k.startswith(_KEYS)}
    return Preferences(**found, keys=rebinding.vetted(keys))


def remember_preferences(before: Preferences, now: Preferences) -> bool:
    """Whether they could be written."""
    old, new = _lines_of(before), _lines_of(now)
    return _write({key: new.get(key) for key in old | new if old.get(key) != new.get(key)})


def last_library() -> Path:
    folder = recall_text("library")
    with suppress(OSError):  # Such as a name that is too long.
        if folder and Path(folder).is_dir():
            return Path(folder)
    return home()
