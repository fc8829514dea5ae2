"""Fits what a person typed to a document's types, or says exactly what is wrong and where.

Letter case, stray spaces, quoted numbers and American spellings are all forgiven.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from math import isfinite
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import as_id as as_id

T = TypeVar("T")

_SPELLINGS = {
    "color": "colour",
    "armor": "armour",
    "defense": "defence",
    "offense": "offence",
    "specialty": "speciality",
}
_LONGEST_KEY = 200
_LONGEST_TEXT = 1_000_000
"""For text that has no limit of its own, such as a map."""
_LARGEST = 2**53
"""Past this, a number is no longer exact."""
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_SEQUENCES = (inspect.TupleType, inspect.VarTupleType)

_type_info: Callable[[type], inspect.Type] = cache(inspect.type_info)


def conform(data: object, kind: type[T]) -> T:
    return msgspec.convert(_fit(data, _type_info(kind), ""), kind)


@lru_cache(maxsize=2048)  # An editor conforms its document at every step of a drag.
def as_key(text: str) -> str:
    return "_".join(_SPELLINGS.get(word, word) for word in as_id(text).split("-"))


def _fit(value: Any, info: inspect.Type, place: str) -> Any:
    match info:
        case inspect.Metadata():
            return _fit(_tidy(value, info.extra or {}), info.type, place)
        case inspect.UnionType():
            return _fit(value, _option(value, info, place), place)
        case inspect.StructType():
            return _fit_record(_table(value, place), info, place)
        case inspect.DictType():
            # An id keeps its spelling, as whatever refers to it does.
            tidy = as_id if isinstance(info.key_type, inspect.Metadata) else as_key
            return {
                _fit(key, info.key_type, place): _fit(item, info.value_type, f"{place}.{key}")
                for key, item in _table(value, place, tidy).items()
            }
        case inspect.TupleType() | inspect.VarTupleType():
            return _fit_list(value, info, place)
        case inspect.IntType() | inspect.FloatType():
            return _fit_number(value, info, place)
        case inspect.StrType():
            return _fit_text(value, info, place)
        case inspect.LiteralType():
            return _fit_choice(value, {as_key(str(v)): v for v in info.values}, place)
        case inspect.BoolType():
            return _fit_choice(value, _TRUTHS, place)
    raise TypeError(f"Documents cannot hold {info}.")


def _option(value: Any, union: inspect.UnionType, place: str) -> inspect.Type:
    """The member of a union that a value is meant for: by its tag, or else by its shape."""
    options = [option for option in union.types if not isinstance(option, inspect.NoneType)]
    tagged = {str(o.tag): o for o in options if isinstance(o, inspect.StructType) and o.tag}
    if tagged:
        key, table = str(next(iter(tagged.values())).tag_field), _table(value, place)
        if key not in table:
            raise Invalid(place, f'"{key}" is missing. {suggestion("", tagged)}')
        choices = {as_key(tag): option for tag, option in tagged.items()}
        chosen: inspect.Type = _fit_choice(table[key], choices, f"{place}.{key}")
        return chosen
    alike = [o for o in options if isinstance(o, _SEQUENCES) == isinstance(value, list)]
    worded = [o for o in alike if isinstance(value, str) and not isinstance(o, inspect.IntType)]
    return (worded or alike or options)[0]


def _tidy(value: Any, marks: dict[str, Any]) -> Any:
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        return value
    if "id" in marks:
        return as_id(value)
    if "save" in marks:
        return 7 if as_id(value) == "none" else value.strip().removesuffix("+")
    return value


def _table(value: Any, place: str, tidy: Callable[[str], str] = as_key) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid(place, f"expected a table, but found {_shown(value)}")
    table: dict[str, Any] = {}
    for key, item in value.items():
        if len(key) > _LONGEST_KEY:
            raise Invalid(place, f"the key {_shown(key)} is longer than {_LONGEST_KEY} characters")
        if tidy(key) in table:
            raise Invalid(place, f'"{key}" is given twice')
        table[tidy(key)] = item
    return table


def _fit_record(table: dict[str, Any], info: inspect.StructType, place: str) -> dict[str, Any]:
    fields = {field.encode_name: field for field in info.fields}
    tag = {info.tag_field: info.tag} if info.tag_field else {}
    table = {key: item for key, item in table.items() if key not in tag}
    for key in table:
        if key not in fields:
            raise Invalid(place, f'"{key}" is not a known key. {suggestion(key, fields)}')
    for key, field in fields.items():
        if field.required and key not in table:
            raise Invalid(place, f'"{key}" is missing')
    return tag | {
        key: _fit(item, fields[key].type, f"{place}.{key}" if place else key)
        for key, item in table.items()
    }


def _fit_list(value: Any, info: inspect.TupleType | inspect.VarTupleType, place: str) -> list[Any]:
    if isinstance(info, inspect.TupleType):
        if not isinstance(value, list) or len(value) != len(info.item_types):
            count = len(info.item_types)
            raise Invalid(place, f"expected a list of {count} values, but found {_shown(value)}")
        types = info.item_types
    else:
        value = value if isinstance(value, list) else [value]
        _check_bounds(len(value), info.min_length, info.max_length, place, "the number of entries")
        types = (info.item_type,) * len(value)
    return [
        _fit(item, kind, f"{place}[{number}]")
        for number, (item, kind) in enumerate(zip(value, types, strict=True), 1)
    ]


def _fit_number(value: Any, info: inspect.IntType | inspect.FloatType, place: str) -> float:
    whole = isinstance(info, inspect.IntType)
    try:
        number = float(value) if type(value) in (int, float, str) else None
    except (ValueError, OverflowError):
        number = None
    if number is None or not isfinite(number) or (whole and not number.is_integer()):
        raise Invalid(place, f"expected a {'whole ' * whole}number, but found {_shown(value)}")
    number = int(number) if whole else number
    _check_bounds(number, info.ge, info.le, place, "it")
    _check_bounds(number, -_LARGEST, _LARGEST, place, "it")
    return number


def _fit_text(value: Any, info: inspect.StrType, place: str) -> str:
    if type(value) not in (str, int):
        raise Invalid(place, f"expected text in quotes, but found {_shown(value)}")
    text = str(value).strip()
    _check_bounds(len(text), info.min_length, info.max_length or _LONGEST_TEXT, place, "its length")
    if info.pattern and not re.search(info.pattern, text):
        raise Invalid(place, f"{_shown(text)} does not have the form {info.pattern}")
    return text


def _fit_choice(value: Any, choices: dict[str, Any], place: str) -> Any:
    key = "" if isinstance(value, dict | list) else as_key(str(value)[:_LONGEST_KEY])
    if key not in choices:
        raise Invalid(place, f"{_shown(value)} is not a choice here. {suggestion(key, choices)}")
    return choices[key]


def _check_bounds(n: float, least: float | None, most: float | None, place: str, what: str) -> None:
    if least is not None and n < least:
        raise Invalid(place, f"{what} must be at least {least}, not {n:.15g}")
    if most is not None and n > most:
        raise Invalid(place, f"{what} must be at most {most}, not {n:.15g}")


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else f"a list of {len(value)}"
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()[:40]
