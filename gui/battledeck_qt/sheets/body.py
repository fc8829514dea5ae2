"""A character's body: an outline and a table of its hit locations, or one track."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.skirmish.legends import BodyPart
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets import sheet
from battledeck_qt.sheets.outlines import FRAME, Outline, outlines
from battledeck_qt.sheets.sheet import Page

_TOPIC = "Hit locations"
_ROW = 14
_HATCHING = 4
_MOST_BOXES = 60
"""Past this many, boxes are too small to count, and a bar stands in for them."""


def paint_body(
    painter: QPainter, rect: QRectF, parts: Sequence[BodyPart], figure: str = "human"
) -> list[QRectF]:
    """The outline alone, as large as fits. Gives where each location lies."""
    placing, shapes = paint.placing(FRAME, rect), outlines(figure)
    with paint.saved(painter):
        painter.setTransform(placing, combine=True)
        for number, (part, shape) in enumerate(zip(parts, shapes, strict=True)):
            _location(painter, number, part, shape)
    return [placing.mapRect(shape.path.boundingRect()) for shape in shapes]


def _location(painter: QPainter, number: int, part: BodyPart, shape: Outline) -> None:
    injury, armour, flesh = map(theme.colour, ("injury", "armour", "hover"))
    if part.condition == "severed":
        painter.strokePath(shape.path, paint.pen(injury, 1, dashed=True))
        art.draw_icon(painter, "cancel", shape.middle, 12, injury)
        return
    fill = theme.blend(flesh, armour, 0.35) if part.armour else flesh
    painter.fillPath(shape.path, fill)
    with paint.saved(painter):
        painter.setClipPath(shape.path)
        _wound(painter, shape.path.boundingRect(), part, theme.blend(fill, injury, 0.7))
    line = armour if part.armour else theme.colour("faint") if part.left else injury
    painter.strokePath(shape.path, paint.pen(line, 1.5 if part.armour else 0.9))
    if not part.left:
        paint.dot(painter, shape.middle, 5, theme.colour("panel"))
    spot, font = QRectF(-6, -6, 12, 12).translated(shape.middle), theme.font("tiny", bold=True)
    paint.text(painter, spot, str(number), font, theme.colour("text"), paint.CENTRE)


def _wound(painter: QPainter, rect: QRectF, part: BodyPart, colour: QColor) -> None:
    """It rises from the bottom, and turns to hatching when nothing is left."""
    if part.left:
        painter.fillRect(rect.adjusted(0, rect.height() * part.left / part.full, 0, 0), colour)
        return
    painter.fillRect(rect, theme.colour("panel"))
    painter.setPen(paint.pen(theme.colour("injury"), 1.4))
    for step in range(0, ceil(rect.width() + rect.height()), _HATCHING):
        painter.drawLine(QLineF(step, 0, 0, step).translated(rect.topLeft()))


def paint_locations(page: Page, parts: Sequence[BodyPart], figure: str) -> None:
    """The outline, and beside it a line for each location."""
    painter, area = page.painter, page.take(_ROW * (len(parts) + 1), 7)
    picture = QRectF(area.left(), area.top() + 2, area.width() * 0.39, area.height() - 2)
    places = paint_body(painter, picture, parts, figure)
    line = QRectF(picture.right() + 6, area.top(), area.right() - picture.right() - 6, _ROW)
    for words, column in zip(("Location", "Armour", "Body"), _columns(line), strict=True):
        align = paint.LEFT if column.left() == line.left() else paint.CENTRE
        paint.text(painter, column, words, theme.font("tiny"), theme.colour("muted"), align)
    for number, part in enumerate(parts):
        line.translate(0, _ROW)
        _line(painter, line, number, part)
        page.explain(line, f"{number}: {part.name}", part.help, _TOPIC)
    # The smallest come last, so that they lie on top.
    for number in sorted(range(len(parts)), key=lambda n: -places[n].width() * places[n].height()):
        page.explain(places[number], f"{number}: {parts[number].name}", parts[number].help, _TOPIC)


def _columns(line: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """For the name, the armour and the Body Points. The armour's heading needs the overlap."""
    armour = QRectF(line.right() - 76, line.top(), 36, line.height())
    return line.adjusted(0, 0, -70, 0), armour, line.adjusted(line.width() - 43, 1, 0, -1)


def _line(painter: QPainter, line: QRectF, number: int, part: BodyPart) -> None:
    name, armour, points = _columns(line)
    small, tiny = theme.font("small"), theme.font("tiny", bold=True)
    injury, muted = theme.colour("injury"), theme.colour("muted")
    paint.text(painter, name, str(number), tiny, muted)
    ink = muted if part.condition == "sound" else theme.colour("text")
    paint.text(painter, name.adjusted(10, 0, 0, 0), part.name, small, ink)
    ink, font = theme.colour("armour" if part.armour else "faint"), theme.font("small", bold=True)
    paint.text(painter, armour, str(part.armour or "·"), font, ink, paint.CENTRE)
    if not part.left:
        paint.text(painter, points, part.condition, tiny, injury, paint.CENTRE)
        return
    paint.box(painter, points, theme.colour("raised"))
    if lost := part.full - part.left:
        width = max(2, points.width() * lost / part.full)
        paint.box(
            painter, points.adjusted(points.width() - width, 0, 0, 0), theme.faded(injury, 0.6)
        )
    words = f"{part.left}/{part.full}" if lost else str(part.full)
    paint.text(painter, points, words, tiny, theme.colour("text"), paint.CENTRE)


def paint_track(page: Page, whole: BodyPart, *, heads: bool) -> None:
    """For the lower tiers: one Injury track, or the heads of a crowd."""
    painter, line, font = page.painter, page.take(16, 2), theme.font("small", bold=True)
    paint.text(painter, line, f"{whole.name} {whole.left}/{whole.full}", font, theme.colour("text"))
    if whole.armour:
        armour = f"Armour {whole.armour}"
        paint.text(painter, line, armour, font, theme.colour("armour"), paint.RIGHT)
    if whole.full > _MOST_BOXES:
        paint.meter(painter, page.take(12), whole.left / whole.full, theme.colour("hull"))
    else:
        _boxes(page, whole, heads)
    area = QRectF(line.topLeft(), QPointF(line.right(), page.top))
    page.explain(area, whole.name, whole.help, "Tiers")
    page.take(7)


def _boxes(page: Page, whole: BodyPart, heads: bool) -> None:
    columns = 10 if heads else 20
    pitch, painter = page.width / columns, page.painter
    area = page.take(ceil(whole.full / columns) * pitch)
    for index in range(whole.full):
        row, column = divmod(index, columns)
        rect = QRectF(area.left() + column * pitch, area.top() + row * pitch, pitch - 3, pitch - 3)
        lost, colour = index >= whole.left, theme.colour("hull")
        if not heads:
            sheet.tick_box(painter, rect, colour, marked=lost, round=False)
            continue
        art.draw(painter, "icons/person", rect, theme.colour("border") if lost else colour)
        if lost:
            sheet.strike_out(painter, rect.adjusted(3, 3, -3, -3))
