"""What a map may ask of the machine, with all the files that it refers to."""

from collections import Counter
from enum import Enum

from battledeck.core.errors import Invalid
from battledeck.core.limits import BOARD_SIDE, DATA_FILE_BYTES

GROUP_DEPTH = 32


class Limit(Enum):
    FILES = 500, "files"
    TILESETS = 1000, "tilesets, with those of its templates"
    LETTERS = 2 * DATA_FILE_BYTES, "letters, with those of its tilesets"
    MARKUP = 500_000, "elements and attributes"
    ENTRIES = 2_500_000, "entries in its lists"
    LAYERS = 1000, "layers"
    CELLS = 50 * BOARD_SIDE**2, "cells in all its layers and shapes"
    TILES = 50_000, "different tiles in all its layers"
    DESCRIBED = 30_000, "tiles with a class, a property or a picture of their own"
    OBJECTS = 5000, "objects"
    TRACING = 50_000_000, "steps in tracing its shapes"


class Allowance:
    """Each thing is paid for before it is unpacked or built."""

    def __init__(self) -> None:
        self._spent = Counter[Limit]()

    def spend(self, limit: Limit, amount: int = 1) -> None:
        self._spent[limit] += amount
        most, things = limit.value
        if self._spent[limit] > most:
            raise Invalid("", f"the map is too large: the limit is {most:,} {things}")
