"""The layers of the map, in the order that they are painted."""

from collections.abc import Collection
from typing import NamedTuple

from battledeck.board import Cell
from battledeck_qt.conquest.map import overlay, systems
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.map.fleets import paint_fleets
from battledeck_qt.conquest.map.preview import Options
from battledeck_qt.look import theme


class Marks(NamedTuple):
    """What a player has in hand."""

    options: Options = Options()
    selected: Cell | None = None
    held: Collection[int] = ()


def paint_pieces(easel: Easel, marks: Marks) -> None:
    systems.paint_territory(easel)
    overlay.paint_reach(easel, marks.options)
    overlay.paint_claims(easel)
    if marks.selected:
        easel.brackets(marks.selected, theme.colour("text"))
    systems.paint_systems(easel)
    paint_fleets(easel, marks.held)
    systems.label_systems(easel)
    overlay.paint_prospects(easel, marks.options)
