"""How a ruleset's scenarios look."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.board import Cell, Terrain
from battledeck.lab.editor.draft import Draft


class Skin(NamedTuple):
    """All of it paints in scene units."""

    terrains: Mapping[Terrain, tuple[str, str]]
    """The name of each, and what it does."""
    ground: Callable[[QPainter, Draft, QRectF], object]
    colours: Callable[[Draft], Mapping[str, QColor]]
    """For each terrain, seen from far off."""
    unit: Callable[[QPainter, str, QPointF, float, int], object]
    """Given its art, its place, its angle and its seat."""
    lock: Callable[[QPainter, Draft, Cell], object]
    lock_help: str
