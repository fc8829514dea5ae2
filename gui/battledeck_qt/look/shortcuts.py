"""Every command that has a key, from assets/shortcuts, and the keys that the player gave them."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from battledeck.files.places import bundled
from battledeck_qt.look import preferences
from battledeck_qt.look.preferences import Bindings

EVERYWHERE = "everywhere"
_Key, _Held = Qt.Key, Qt.KeyboardModifier
_HELD = _Held.ControlModifier | _Held.ShiftModifier | _Held.AltModifier | _Held.MetaModifier
_NOT_KEYS = (
    *(_Key.Key_Control, _Key.Key_Shift, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta),
    *(_Key.Key_CapsLock, _Key.Key_NumLock, _Key.Key_unknown),
)
_SENTENCE, _NAMED = re.compile(r"[^.]+\.?"), re.compile(r"\{([\w-]+)\}")


class Group(NamedTuple):
    """The commands of one screen, or of a part that screens share."""

    title: str
    live: frozenset[str]
    """The groups whose keys work on its screen, itself included."""


class Command(NamedTuple):
    name: str
    group: str
    defaults: tuple[str, ...]


@cache
def _catalogue() -> tuple[dict[str, Group], dict[str, Command]]:
    groups, commands = {}, {}
    for path in sorted((bundled("assets") / "shortcuts").glob("*.toml")):
        file, group = tomllib.loads(path.read_text("utf-8")), path.stem
        groups[group] = Group(file["title"], frozenset((EVERYWHERE, group, *file.get("with", ()))))
        for id, (name, *keys) in file["commands"].items():
            assert id not in commands, f"{id} is in two files"
            commands[id] = Command(name, group, tuple(keys))
    return groups, commands


def groups() -> Mapping[str, Group]:
    return _catalogue()[0]


def commands() -> Mapping[str, Command]:
    return _catalogue()[1]


def keys(id: str, bindings: Bindings | None = None) -> tuple[str, ...]:
    """As they are written in files. Without `bindings`, the ones in force."""
    bindings = preferences.current().keys if bindings is None else bindings
    return bindings.get(id, commands()[id].defaults)


def spelt(key: str) -> str:
    """As this system's keyboards have it."""
    native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return {",": "Comma", ".": "Full stop"}.get(key, native)


def named(id: str) -> str:
    """A command's first key, or nothing if it has none."""
    return next(map(spelt, keys(id)), "")


def item(words: str, id: str) -> str:
    """For a menu, where a key is only to be shown."""
    return f"{words}\t{named(id)}"


def hint(*sentences: str) -> str:
    """Puts a key for each {command}, and leaves out any sentence about one that has none."""
    parts = _SENTENCE.findall(" ".join(sentences))
    kept = "".join(part for part in parts if all(map(keys, _NAMED.findall(part))))
    return _NAMED.sub(lambda found: named(found[1]), kept).strip()


def written(text: str) -> str:
    """One key, in the one way that files have it. Nothing if the text is not a key."""
    sequence = QKeySequence(text.strip())
    if sequence.count() != 1:
        return ""
    key = sequence[0].key()  # type: ignore[index]
    return "" if key in _NOT_KEYS else sequence.toString()


def typed(event: QKeyEvent) -> str:
    """The key of an event, as files have it. Nothing for a modifier alone."""
    held = event.modifiers() & _HELD
    if ord(" ") < event.key() < 0x100 and not chr(event.key()).isalpha():
        held &= ~_Held.ShiftModifier  # Shift only made the sign: it is "?", not "Shift+?".
    return written(QKeySequence(held.value | event.key()).toString())


def pressed(event: QKeyEvent, id: str) -> bool:
    """For a command that works only while one widget has the focus."""
    return typed(event) in keys(id)
