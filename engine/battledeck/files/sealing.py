"""A save's checksum, which tells a damaged or edited file from a sound one."""

import re
from hashlib import sha256
from typing import NamedTuple

import msgspec

Parts = dict[str, msgspec.Raw]
"""A save's keys, with their values still as JSON."""


class Written(NamedTuple):
    """A step as JSON, which is known to open again."""

    text: msgspec.Raw
    canonical: bytes


def steps_of(parts: Parts) -> list[Written]:
    """A step at a time, since a whole long game would take gigabytes as lists and tables."""
    steps = msgspec.json.decode(parts["steps"], type=list[msgspec.Raw])
    return [Written(step, canonical(step)) for step in steps]


def checksum_of(parts: Parts, steps: list[Written]) -> str:
    """Of the values alone, so that re-indenting or re-encoding a save does it no harm."""
    rest = msgspec.json.encode({**parts, "steps": []})
    digest = sha256(canonical(rest).removesuffix(b"]}"))  # In order of keys, the steps come last.
    for number, step in enumerate(steps):
        digest.update(b"," * bool(number))
        digest.update(step.canonical)
    digest.update(b"]}")
    return digest.hexdigest()


def canonical(value: bytes | msgspec.Raw) -> bytes:
    text = msgspec.json.encode(msgspec.json.decode(value), order="sorted")
    return re.sub(rb"\.0(?=[,\]}])", b"", text)  # Many JSON tools write 2.0 as 2.
