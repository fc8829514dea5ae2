"""What a ruleset gives the studio."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from battledeck.core.content import Key, Kind
from battledeck.core.craft import Craft
from battledeck.core.knobs import Route
from battledeck.files.stock import Stock
from battledeck.lab.bench import Bench
from battledeck.lab.rates import Rate
from battledeck_qt.look.explained import Note
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.studio.desk import Desk

Results = Sequence[tuple[Sequence[int], Sequence[int], Rate]]
"""Two sides, as places in a list of designs, and the first side's rate."""


class Refit(NamedTuple):
    """New prices for a library: where they go, and the job that works them out."""

    key: Key
    route: Route
    job: Callable[[Results], Any]


class StudioKit(NamedTuple):
    name: str
    craft: Craft
    shelves: dict[Kind[Any], str]
    """The kinds that the library lists, with their words. Designs come first."""
    tags: Callable[[Any], Sequence[str]]
    """What a document can be filtered by. The first is shown under its name."""
    thumbnail: Callable[[QPainter, QRectF, Stock, Key], None]
    face: Callable[[QPainter, QRectF, Stock, Key], list[Note]]
    bill: Callable[[Page, Bench, Bench | None], None]
    """The warnings and points of the design being edited, beside those it was last saved with."""
    editor: Callable[[Any], Callable[[Desk], QWidget]]
    """What makes the editor for a document. Each is made once."""
    print_dialog: Callable[[QWidget, Stock, Key, Sequence[Key]], QDialog]
    refit: Callable[[Stock, Sequence[Key]], Refit] | None = None
    unit: str = "pts"
