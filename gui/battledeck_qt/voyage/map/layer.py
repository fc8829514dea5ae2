"""What a system of a living galaxy may add to the map, and to the selected star's panel."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.state import CareerView
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.lens import Lens

Sample = Callable[[QPainter, QPointF], object]
Entry = tuple[Sample, str, str]
"""Of the map's key: a picture about 16 pixels across, its name, and what it means."""


class Badge(NamedTuple):
    """Something at a star."""

    icon: str
    tone: str
    title: str
    help: str
    topic: str
    figure: str = ""
    """The little that a map has room for."""
    picture: Callable[[QPainter, QRectF], object] | None = None
    """Painted in a square, in place of the icon and its plate."""


class Layer(NamedTuple):
    key: Sequence[Entry] = ()
    badges: Callable[[CareerView], Iterable[tuple[int, Badge]]] | None = None
    """Each with its star. The chart finds them room, and explains them."""
    paint: Callable[[QPainter, CareerView, Lens], object] | None = None
    """Under the stars. It is called for each strip of the chart, which clips it."""


class Signpost(NamedTuple):
    """A row that turns to a page."""

    badge: Badge
    page: str
    subject: object = None


Row = Order | Signpost | Callable[[Page], object]
Rows = Callable[[Helm, int], Iterable[Row]]
"""For a star's panel. They are asked for again when the view, the orders or the star changes."""
