"""A star, its ring, its badges and a ship: drawn alike on the map, in its key and in the panel."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.fleet.tuning import CLASSES
from battledeck.voyage import ships
from battledeck.voyage.counsel.prospects.charts import Kind, Mark, Visit
from battledeck.voyage.counsel.prospects.meetings import Meeting
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH, Star
from battledeck.voyage.state import Captain
from battledeck_qt.board.stamps import stamp
from battledeck_qt.look import art, paint, theme
from battledeck_qt.voyage.colours import ore_tone
from battledeck_qt.voyage.map.layer import Badge, Sample

UP = -90
BADGES: dict[Kind, tuple[str, str, str]] = {
    "post": ("trade", "income", "Markets"),
    "beacon": ("beacon", "reach", "Beacons"),
    "wormhole": ("wormhole", "cloak", "The star map"),
    "site": ("book", "officer", "Adventures"),
    "deposit": ("ore", "good", "Prospecting and collecting"),
    "wreck": ("salvage", "good", "Salvage"),
    "route": ("navigate", "good", "Jumps"),
    "stage": ("book", "good", "Adventures"),
    "crime": ("evidence", "warning", "Crime and blackmail"),
    "dig": ("relic", "good", "The chain of relics"),
}
"""Each kind's icon, tone and topic. Secrets share a tone."""
_FULL_TURN = 360 * 16


def paint_type(painter: QPainter, spot: QPointF, size: float, letter: str) -> None:
    tone = ore_tone(letter)
    stamp(painter, f"stars/{tone.removeprefix('ore_')}", spot, size, theme.colour(tone))


def paint_flare(painter: QPainter, spot: QPointF, size: float, letter: str) -> None:
    stamp(painter, "stars/flare", spot, size, theme.colour(ore_tone(letter)))


def paint_star(painter: QPainter, spot: QPointF, unit: float, star: Star) -> None:
    if star.id == EARTH:
        stamp(painter, "stars/earth", spot, 40 * unit, theme.colour("text"))
        return
    if star.bright:
        paint_flare(painter, spot, 66 * unit, star.letter)
    paint_type(painter, spot, (36 if star.bright else 29) * unit, star.letter)
    if not star.shines:
        paint_shroud(painter, spot, 16 * unit)


def paint_shroud(painter: QPainter, spot: QPointF, radius: float) -> None:
    """About a hidden star."""
    paint.ink(painter, None, None)
    painter.setPen(paint.pen(theme.colour("cloak"), 1.2, dashed=True))
    corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
    painter.drawPolygon([spot + QPointF(*corner) * radius * 1.15 for corner in corners])


def paint_letter(painter: QPainter, rect: QRectF, letter: str) -> None:
    tint = theme.colour(ore_tone(letter))
    paint.box(painter, rect, theme.colour("plate", 0.85))
    paint.text(painter, rect, letter, theme.font("small", bold=True), tint, paint.CENTRE)


def paint_visit(painter: QPainter, spot: QPointF, radius: float, visit: Visit, lapse: int) -> None:
    """A captain's own ring drains as exploration lapses. That of others is dotted."""
    if visit.ours:
        tone = "warning" if visit.lapsing else "reach"
        paint.dot(painter, spot, radius, None, theme.colour(tone, 0.35))
        painter.setPen(paint.pen(theme.colour(tone), max(1.2, radius / 7)))
        sweep = round(_FULL_TURN * min(1, visit.left / lapse))
        painter.drawArc(paint.square(spot, radius), _FULL_TURN // 4, sweep)
    elif visit.left:
        paint.ink(painter, None, None)
        painter.setPen(paint.pen(theme.colour("muted", 0.85), 1.1, dashed=True))
        painter.drawEllipse(spot, radius, radius)


def badge_of(mark: Mark) -> Badge:
    icon, tone, topic = BADGES[mark.kind]
    return Badge(icon, tone, mark.title, mark.help, topic, mark.figure)


def badge_width(badge: Badge, side: float, *, worded: bool) -> float:
    words = badge.figure * worded
    return side + (paint.width_of(words, theme.font("tiny", bold=True)) + 4 if words else 0)


def paint_badge(painter: QPainter, rect: QRectF, badge: Badge) -> None:
    """It has its figure too, if the rectangle is wide."""
    side, tint = rect.height(), theme.colour(badge.tone)
    edge = rect.adjusted(0.5, 0.5, -0.5, -0.5)
    middle = rect.topLeft() + QPointF(side, side) / 2
    if rect.width() > side or not badge.picture:
        paint.box(painter, edge, theme.colour("plate", 0.9), theme.faded(tint, 0.6), 4)
    if badge.picture:
        badge.picture(painter, paint.square(middle, side / 2))
    else:
        stamp(painter, f"icons/{badge.icon}", middle, side * 0.72, tint)
    if rect.width() > side:
        font = theme.font("tiny", bold=True)
        paint.text(painter, rect.adjusted(side, 0, 0, 0), badge.figure, font, theme.colour("text"))


def paint_ship(
    painter: QPainter, spot: QPointF, size: float, setup: Setup, ship: Captain, angle: int = UP
) -> None:
    """The larger classes fill more of their pictures, and are shrunk to fit the same berth."""
    colour, hull = setup.profiles[ship.seat].colour, ships.class_of(setup, ship)
    size /= 1 + 0.12 * CLASSES.index(hull)
    stamp(painter, f"ships/{hull}-{colour}", spot, size, theme.colour(f"livery_{colour}"), angle)


def paint_ensign(painter: QPainter, spot: QPointF, radius: float, meeting: Meeting) -> None:
    """Marks a pirate, or a fleet mate."""
    if meeting.mate or meeting.pirate:
        icon, tone = ("flag", "good") if meeting.mate else ("skull", "warning")
        paint.dot(painter, spot, radius, theme.colour("plate", 0.9))
        art.draw_icon(painter, icon, spot, radius * 1.6, theme.colour(tone))


def sample(badge: Badge) -> Sample:
    """For the map's key."""
    return lambda painter, spot: paint_badge(painter, paint.square(spot, 8), badge)
