"""Drawn buttons. On every page, one that is barred, given or urged looks the same."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from battledeck.voyage.counsel.prospects.work import Order
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of

_TICK, _TALL = 13, 28


def paint_plate(
    painter: QPainter,
    rect: QRectF,
    *,
    barred: bool = False,
    given: bool = False,
    urged: bool = False,
) -> str:
    """Gives the tone to write on it in."""
    fill, edge, ink = theme.colour("raised"), "border", "text"
    if given:
        fill, edge, ink = theme.colour("accent", 0.14), "accent", "accent"
    elif barred:
        fill, edge, ink = theme.colour("raised", 0), "raised", "muted"
    elif urged:
        fill, edge, ink = theme.colour("accent"), "accent", "on-accent"
    paint.box(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), fill, theme.colour(edge), 5)
    return ink


def paint_key(
    painter: QPainter,
    rect: QRectF,
    words: str,
    *,
    barred: bool = False,
    given: bool = False,
    urged: bool = False,
) -> None:
    """With only a word or two. One that is given has a tick, if there is room."""
    ink = paint_plate(painter, rect, barred=barred, given=given, urged=urged)
    spare = rect.width() - paint.width_of(words, theme.font("small", bold=True)) - _TICK
    if given and spare > 4:
        art.draw_icon(painter, "commit", start_of(rect, spare / 2 + 5), 10, theme.colour(ink))
        rect = rect.adjusted(_TICK, 0, 0, 0)
    small(painter, rect, words, ink, paint.CENTRE, bold=True)


def paint_ends(
    painter: QPainter, rect: QRectF, name: str, figure: str, ink: str, font: QFont | None = None
) -> None:
    """A name on the left, and a figure on the right, which has no more than half of the room."""
    width = min(paint.width_of(figure, theme.font("small", bold=True)) + 1, rect.width() * 0.55)
    room = rect.adjusted(0, 0, -width - 4, 0)
    paint.text(painter, room, name, font or theme.font("small"), theme.colour(ink))
    aside = rect.adjusted(rect.width() - width, 0, 0, 0)
    small(painter, aside, figure, ink, paint.RIGHT, bold=True)


def plate_of(painter: QPainter, rect: QRectF, order: Order, *, urged: bool = False) -> str:
    return paint_plate(painter, rect, barred=bool(order.barred), given=order.given, urged=urged)


def paint_order(
    painter: QPainter, line: QRectF, order: Order, ink: str, font: QFont | None = None
) -> None:
    """Its icon, or a tick once it is given, then its name and its figure."""
    side, icon = 17 if line.height() >= _TALL else 14, "commit" if order.given else order.icon
    art.draw_icon(painter, icon, start_of(line, side - 1), side, theme.colour(ink))
    paint_ends(painter, line.adjusted(2 * side - 2, 0, -7, 0), order.name, order.figure, ink, font)
