"""The things to print, the choices of how, and the pages that result. Sizes are millimetres."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

CARD = QSizeF(63.5, 88.9)
BLEED = 3.0
PAPERS = {"a4": QSizeF(210, 297), "letter": QSizeF(215.9, 279.4)}
SHEET_WIDTH = 190
UNITS = 4
"""To the millimetre, for drawing cards and sheets. On the screen, a unit is about a pixel."""
DPI = 300
INCH = 25.4

Paint = Callable[[QPainter, QRectF], object]
Stroke = Callable[[QPainter], object]
Form = Literal["cards", "singles", "sheets", "tabletop"]


class Card(NamedTuple):
    """Both sides must have a plain rim as wide as the bleed, in the theme's `rim` colour."""

    face: Paint
    back: Paint


class Block(NamedTuple):
    """A strip across a sheet, in units, which is never split between pages."""

    height: float
    paint: Paint
    filler: bool = False
    """Whether it takes the rest of the page, and is left out if that is too little."""


class Sheet(NamedTuple):
    name: str
    blocks: Callable[[], Sequence[Block]]


class Bundle(NamedTuple):
    title: str
    cards: Sequence[Card]
    sheets: Sequence[Sheet]
    cover: Card
    """For a virtual table: the face that hides a card in a hand, and one back for all."""


class Options(NamedTuple):
    form: Form = "cards"
    paper: str = "a4"
    bleed: bool = False
    backs: bool = False
    ink_saving: bool = False
    copies: int = 1


class Grid(NamedTuple):
    """What a virtual table must be told of a sheet of cards."""

    columns: int
    rows: int
    cards: int


class Leaf(NamedTuple):
    """One page or picture."""

    size: QSizeF
    theme: str
    strokes: Sequence[Stroke]
    """Each is quick, so that a window can breathe between them."""
    caption: str
    label: str = ""
    """For the name of its file, in place of its number."""
    dpi: float = DPI
    grid: Grid | None = None

    @property
    def pixels(self) -> QSize:
        return (self.size * self.dpi / INCH).toSize()


def placed(paint: Paint, rect: QRectF) -> Stroke:
    return lambda painter: paint(painter, rect)
