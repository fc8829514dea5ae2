"""Small pieces that drawn panels are written with."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.sheet import Page


def small(
    painter: QPainter,
    rect: QRectF,
    words: str,
    tone: str = "muted",
    align: paint.Align = paint.LEFT,
    *,
    bold: bool = False,
) -> None:
    paint.text(painter, rect, words, theme.font("small", bold=bold), theme.colour(tone), align)


def caption(page: Page, words: str, aside: str = "", tone: str = "muted") -> QRectF:
    """It heads a part of a panel."""
    line = page.take(20, 2).adjusted(0, 4, 0, 0)
    taken = paint.width_of(aside, theme.font("small")) + 6
    small(page.painter, line.adjusted(0, 0, -taken, 0), words.upper(), tone, bold=True)
    small(page.painter, line, aside, align=paint.RIGHT)
    return line


def start_of(rect: QRectF, inset: float) -> QPointF:
    return QPointF(rect.left() + inset, rect.center().y())


def paint_tick(painter: QPainter, centre: QPointF, side: float, *, ticked: bool) -> None:
    box, accent = QRectF(-side / 2, -side / 2, side, side), theme.colour("accent")
    edge = accent if ticked else theme.colour("muted")
    paint.box(painter, box.translated(centre), accent if ticked else None, edge)
    if ticked:
        art.draw_icon(painter, "commit", centre, side - 2, theme.colour("on-accent"))


def notice(page: Page, icon: str, words: str, fill: str, ink: str) -> QRectF:
    """A few lines on a plate."""
    painter, wrap = page.painter, Qt.TextFlag.TextWordWrap
    painter.setFont(theme.font("small", bold=True))
    room = QRectF(page.left + 30, page.top + 5, page.width - 34, 1e4)
    plate = page.take(painter.boundingRect(room, wrap, words).height() + 10, 4)
    paint.box(painter, plate, theme.colour(fill), radius=5)
    art.draw_icon(painter, icon, start_of(plate, 15), 17, theme.colour(ink))
    painter.setPen(theme.colour(ink))
    painter.drawText(room, wrap, words)
    return plate


def grid(page: Page, count: int, columns: int, height: float, gap: float = 4) -> list[QRectF]:
    """So many cells, in as many rows as they need."""
    width, cells = (page.width - gap * (columns - 1)) / columns, list[QRectF]()
    while len(cells) < count:
        top = page.take(height, gap).top()
        cells += [QRectF(page.left + n * (width + gap), top, width, height) for n in range(columns)]
    return cells[:count]
