"""Small drafts, and their kits."""

from functools import cache

from msgspec.structs import replace

from battledeck.board import Board
from battledeck.files.library import built_in_library
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import Unit
from battledeck.lab.editor.kits import KITS

DESIGNS = {"fleet": "tack", "skirmish": "trooper"}


@cache
def kit_of(ruleset="fleet"):
    return KITS[ruleset](built_in_library())


def bare(shape="hex", width=9, height=6, ruleset="fleet"):
    return placing.blank(KITS[ruleset], shape, width, height)


def drawn(shape, *rows, ruleset="fleet"):
    return replace(bare(ruleset=ruleset), board=Board(shape, rows))


def put(draft, seat, cell, design="", mirror="none", facing=None, **keys):
    unit = Unit(id=0, design=design or DESIGNS[draft.ruleset], cell=cell, facing=facing, keys=keys)
    return placing.with_unit(kit_of(draft.ruleset), draft, seat, unit, mirror)


def sound(ruleset="fleet", shape="hex"):
    """With Alpha at (0, 2) against Omega at (8, 3)."""
    return put(put(bare(shape, ruleset=ruleset), 0, (0, 2), name="Alpha"), 1, (8, 3), name="Omega")
