"""How two versions of a document differ, in words; and merging two people's changes to one."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

import msgspec

from battledeck.files.writing import plain

_LONGEST = 40


def differences(old: Any, new: Any, place: str = "") -> Iterator[str]:
    """A line for each value, such as "armour: 32 → 40"."""
    if old == new:
        return
    if isinstance(old, msgspec.Struct) and type(old) is type(new):
        for field in msgspec.structs.fields(old):
            inner = f"{place} {field.encode_name.replace('_', ' ')}".strip()
            yield from differences(getattr(old, field.name), getattr(new, field.name), inner)
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), f"{place} {key}")
    elif _rows(old) and _rows(new):
        yield from _row_differences(old, new, place)
    elif isinstance(old, str) and isinstance(new, str) and max(len(old), len(new)) > _LONGEST:
        first = next(at for at, (a, b) in enumerate(zip_longest(old, new)) if a != b)
        start = max(0, first - _LONGEST // 4)
        yield f"{place}: " + " → ".join(_shown("…" * bool(start) + s[start:]) for s in (old, new))
    else:
        yield f"{place}: {_shown(plain(old))} → {_shown(plain(new))}"


def _rows(value: Any) -> bool:
    return isinstance(value, tuple) and all(isinstance(row, msgspec.Struct) for row in value)


def _row_differences(old: tuple[Any, ...], new: tuple[Any, ...], place: str) -> Iterator[str]:
    runs = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)]).get_opcodes()
    for _, start, end, new_start, new_end in runs:
        gone, come = old[start:end], new[new_start:new_end]
        for number, pair in enumerate(zip(gone, come, strict=False), new_start + 1):
            yield from differences(*pair, f"{place} {number}")
        yield from (f"{place}: − {_shown(plain(row))}" for row in gone[len(come) :])
        yield from (f"{place}: + {_shown(plain(row))}" for row in come[len(gone) :])


def _shown(data: Any) -> str:
    if isinstance(data, dict):
        named = (k in ("type", "card", "name", "does") for k in data)
        pairs = zip(named, data.items(), strict=True)
        return ", ".join(f"{'' if bare else f'{k} '}{_shown(v)}" for bare, (k, v) in pairs)
    if isinstance(data, list):
        return " ".join(map(_shown, data)) or "none"
    if isinstance(data, bool):
        return "yes" if data else "no"
    text = "usual" if data is None else str(data).replace("\n", " ") or "none"
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"


def merged(base: Any, ours: Any, theirs: Any) -> Any:
    """Both sets of changes to a document. Where they clash, theirs stand."""
    if ours == base or theirs == base:
        return theirs if ours == base else ours
    if isinstance(base, msgspec.Struct) and type(base) is type(ours) is type(theirs):
        versions = [msgspec.structs.asdict(version) for version in (base, ours, theirs)]
        return type(base)(**{key: merged(*(v[key] for v in versions)) for key in versions[0]})
    if all(isinstance(version, dict) for version in (base, ours, theirs)):
        entries = {k: merged(base.get(k), ours.get(k), theirs.get(k)) for k in theirs | ours}
        return {key: value for key, value in entries.items() if value is not None}
    return theirs
