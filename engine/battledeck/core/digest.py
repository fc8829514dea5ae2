"""A hash of a state, which depends on its values alone."""

from functools import cache
from hashlib import sha256
from typing import Any

import msgspec

_SIMPLE = frozenset({int, str, bool, float})
"""Most values are these, and are spared a call."""


def digest(state: object) -> str:
    return sha256(msgspec.json.encode(_plain(state), order="sorted")).hexdigest()


def _plain(value: Any) -> Any:
    """Without defaults, so that a field added later changes no older digest.

    msgspec leaves out only the very object that is the default, and not an equal one.
    """
    if isinstance(value, msgspec.Struct):
        fields = {
            key: item if type(item) in _SIMPLE else _plain(item)
            for name, key, default in _fields(type(value))
            if (item := getattr(value, name)) != default
        }
        tag = value.__struct_config__.tag
        return fields if tag is None else [tag, fields]
    if isinstance(value, tuple):
        return [item if type(item) in _SIMPLE else _plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return value


@cache
def _fields(kind: type[msgspec.Struct]) -> list[tuple[str, str, object]]:
    return [
        (
            field.name,
            field.encode_name,
            field.default
            if field.default_factory is msgspec.NODEFAULT
            else field.default_factory(),
        )
        for field in msgspec.structs.fields(kind)
    ]
