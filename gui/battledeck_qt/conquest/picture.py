"""The layers of the map, in the order that they are painted."""

from collections.abc import Collection
from typing import NamedTuple

from battledeck.board import Cell
from battledeck_qt.conquest import overlay, systems
from battledeck_qt.conquest.easel import Easel
from battledeck_qt.conquest.fleets import paint_fleets
from battledeck_qt.conquest.preview import Options
from battledeck_qt.look import theme


class Marks(NamedTuple):
    """All that the pieces' picture depends on, besides the view."""

    options: Options = Options()
    selected: Cell | None = None
    held: Collection[int] = ()
    away: Collection[int] = ()
    """The ships that are under way, and so are drawn in motion instead."""


def paint_pieces(easel: Easel, marks: Marks) -> None:
    systems.paint_territory(easel)
    overlay.paint_reach(easel, marks.options)
    overlay.paint_claims(easel)
    if marks.selected:
        easel.brackets(marks.selected, theme.colour("text"))
    systems.paint_systems(easel)
    paint_fleets(easel, marks.held, marks.away)
    systems.label_systems(easel)
    overlay.paint_prospects(easel, marks.options)
