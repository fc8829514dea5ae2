"""A character's sheet."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from battledeck.core.words import count
from battledeck.skirmish import building, legends
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.legends import Gauge, Rating
from battledeck.skirmish.state import Scene
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.body import paint_locations, paint_track
from battledeck_qt.sheets.sheet import Page, Token

_PORTRAIT = 44
_GROUP, _GROUP_GAP = 3, 7
_MOST_PIPS = 12
_HARM = "Stress and Injury"
_COLOURS = {"aspect": "accent", "equipment": "text", "trait": "muted"}


def portrait(scene: Scene, fighter: Fighter) -> str:
    return f"figures/{building.figure(fighter.character, scene.book)}"


def paint_character(page: Page, scene: Scene, fighter: Fighter) -> None:
    _heading(page, scene, fighter)
    _attributes(page, legends.ratings(scene, fighter))
    if fighter.located:
        figure = building.figure(fighter.character, scene.book)
        paint_locations(page, legends.body_parts(scene, fighter), figure)
    else:
        heads = fighter.character.tier == "crowd"
        paint_track(page, legends.whole_body(scene, fighter), heads=heads)
    stress, fatigue, time = legends.gauges(scene, fighter)
    _gauge(page, stress, "stress", "stress", _HARM)
    _gauge(page, fatigue, "fatigue", "fatigue", _HARM)
    _gauge(page, time, "clock", "good", "Time and turns", pips=True)
    page.take(4)
    if tokens := list(character_tokens(scene, fighter)):
        page.tokens(tokens)


def _heading(page: Page, scene: Scene, fighter: Fighter) -> None:
    painter, area, tier = page.painter, page.take(_PORTRAIT, 5), fighter.character.tier
    small, muted = theme.font("small"), theme.colour("muted")
    frame = QRectF(area.left(), area.top(), _PORTRAIT, _PORTRAIT)
    tint = theme.side(fighter.seat, 1 if fighter.standing else 0.4)
    paint.box(painter, frame, theme.colour("raised"), radius=6)
    art.draw(painter, portrait(scene, fighter), frame.adjusted(1, 1, -1, -1), tint)

    line = QRectF(frame.right() + 8, area.top() + 2, area.width() - _PORTRAIT - 8, 22)
    paint.side_mark(painter, QPointF(line.left() + 6, line.center().y()), 5.5, fighter.seat)
    points = _on_the_right(painter, line, f"{fighter.points} BP")
    name = line.adjusted(18, 0, -points.width(), 0)
    paint.text(
        painter, name, fighter.name, theme.font("heading", display=True), theme.colour("text")
    )
    about = "\n".join(filter(None, (scene.setup.sides[fighter.seat], fighter.character.text)))
    for rect in (frame, name):
        page.explain(rect, fighter.name, about, "Attributes")
    page.explain(points, "Build points", legends.points_help(scene, fighter), "Build points")

    line = QRectF(line.left(), line.bottom() + 1, line.width(), 16)
    rank = _on_the_right(painter, line, tier.title())
    line.setRight(rank.left())
    kinds, words = legends.archetypes(scene, fighter)
    paint.text(painter, line, kinds, small, muted)
    page.explain(line, kinds, words, "Build points")
    page.explain(rank, f"{tier.title()} tier", legends.tier_help(scene, tier), "Tiers")


def _on_the_right(painter: QPainter, line: QRectF, words: str) -> QRectF:
    """Gives the part of the line that the words take."""
    font = theme.font("small", bold=True)
    paint.text(painter, line, words, font, theme.colour("muted"), paint.RIGHT)
    return line.adjusted(line.width() - paint.width_of(words, font) - 8, 0, 0, 0)


def _attributes(page: Page, ratings: list[Rating]) -> None:
    area = page.take(35, 5)
    pitch = (area.width() - 2 * _GROUP_GAP) / len(ratings)
    for index, rating in enumerate(ratings):
        left = area.left() + index * pitch + index // _GROUP * _GROUP_GAP
        cell = QRectF(left, area.top(), pitch, area.height())
        if not index % _GROUP:
            group = cell.adjusted(0, 0, (_GROUP - 1) * pitch, 0)
            paint.box(page.painter, group, theme.colour("raised"), radius=5)
        _rating(page.painter, cell, rating)
        page.explain(cell, legends.rating_title(rating), rating.help, "Attributes")


def _rating(painter: QPainter, cell: QRectF, rating: Rating) -> None:
    name, value = cell.adjusted(0, 2, 0, -21), cell.adjusted(0, 13, 0, -2)
    colour = theme.colour("good" if rating.change > 0 else "warning" if rating.change else "text")
    tiny, large = theme.font("tiny"), theme.font("heading", display=True)
    paint.text(painter, name, rating.attribute.upper(), tiny, theme.colour("muted"), paint.CENTRE)
    paint.text(painter, value, str(rating.value), large, colour, paint.CENTRE)
    if rating.change:
        spot, tip = QPointF(value.right() - 5, value.center().y()), -2 if rating.change > 0 else 2
        corners = ((0, tip), (-2.6, -tip), (2.6, -tip))
        paint.ink(painter, colour, None)
        painter.drawPolygon(QPolygonF([spot + QPointF(x, y) for x, y in corners]))


def _gauge(
    page: Page, gauge: Gauge, icon: str, colour: str, topic: str, *, pips: bool = False
) -> None:
    painter, line, tint = page.painter, page.take(16, 1), theme.colour(colour)
    art.draw_icon(painter, icon, QPointF(line.left() + 7, line.center().y()), 14, tint)
    name = line.adjusted(18, 0, 0, 0)
    paint.text(painter, name, gauge.name, theme.font("small"), theme.colour("muted"))
    figures, font = f"{gauge.left}/{gauge.full}", theme.font("small", bold=True)
    paint.text(painter, line, figures, font, theme.colour("text"), paint.RIGHT)
    bar = line.adjusted(64, 4, -max(50, paint.width_of(figures, font) + 4), -4)
    pieces = gauge.full if pips and 0 < gauge.full <= _MOST_PIPS else 1
    pitch = (bar.width() + 3) / pieces
    for index in range(pieces):
        piece = QRectF(bar.left() + index * pitch, bar.top(), pitch - 3, bar.height())
        paint.box(painter, piece, theme.colour("hover"))
        if (filled := min(1, pieces * gauge.left / max(1, gauge.full) - index)) > 0.001:
            piece.setWidth(max(2, piece.width() * filled))
            paint.box(painter, piece, tint)
    page.explain(line, f"{gauge.name} {figures}", gauge.help, topic)


def character_tokens(scene: Scene, fighter: Fighter) -> Iterator[Token]:
    if fate := legends.FATES.get(fighter.fate):
        icon = "skull" if fighter.fate == "dead" else "flag"
        yield Token(icon, fate, fate, "It takes no more turns in this battle.", _HARM, "warning")
    for number, name, words, colour in (
        (fighter.advantages, "Advantage", legends.advantage_help(scene), "good"),
        (fighter.disadvantages, "Disadvantage", legends.disadvantage_help(scene), "warning"),
    ):
        if number:
            title = count(number, name)
            yield Token(name.lower(), title, title, words, "Advantages", colour)
    for label in legends.labels(scene, fighter):
        colour = "warning" if label.bad else _COLOURS[label.sort]
        yield Token(label.icon, label.words, label.name, label.help, "Aspects", colour)
