"""The route of a campaign, drawn as a star chart with the chapters on it."""

from itertools import pairwise
from math import ceil, sin, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent

from battledeck.campaign.state import CampaignView, Chapter
from battledeck.campaign.wording import chapter_kind, verdict_on
from battledeck.core.dice import Dice
from battledeck.fleet import state as fleet
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.sheets.ship import silhouette

_STRIP = 4
"""A chart this many times wider than it is high has all its chapters in one row."""
_NAMED = 100
"""The least room for a chapter at which its name is shown."""
_INKS = {"won": "good", "lost": "warning", "next": "accent", "ahead": "muted"}
_BADGES = {"won": "trophy", "lost": "cancel"}


class Route(Explained):
    def __init__(self, view: CampaignView) -> None:
        super().__init__()
        self.setAccessibleName("Route")
        self.show_view(view)

    def show_view(self, view: CampaignView) -> None:
        self._view = view
        chapters = enumerate(view.setup.chapters)
        told = ", ".join(f"{chapter.name}: {verdict_on(view, n)}" for n, chapter in chapters)
        if told != self.accessibleDescription():
            self.setAccessibleDescription(told)
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            self.notes = paint_route(painter, QRectF(self.rect()), self._view)


def paint_route(painter: QPainter, rect: QRectF, view: CampaignView) -> list[Note]:
    cells = _cells(rect, len(view.setup.chapters))
    named = cells[0].width() >= _NAMED and cells[0].height() >= 70
    words = theme.scaled(34) * named
    radius = min(34, cells[0].width() * 0.26, (cells[0].height() - words) * 0.33)
    slack = min(24, (cells[0].height() - words - 2 * radius) * 0.25)
    spots = [
        cell.center() + QPointF(0, slack * sin(n * 2.4 + 1) - words / 2)
        for n, cell in enumerate(cells)
    ]
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        _sky(painter, rect, view.setup.title)
        for number, (start, end) in enumerate(pairwise(spots), 1):
            bow = cells[0].width() * 0.6 * (1 if start.x() > rect.center().x() else -1)
            _leg(painter, start, end, bow, sailed=number <= view.progress.chapter)
        for number, spot in enumerate(spots):
            _stop(painter, spot, radius, view, number)
            if named:
                width = cells[number].width() - 8
                line = QRectF(spot.x() - width / 2, spot.y() + radius + 5, width, words / 2)
                _name(painter, line, view, number)
    return [_note(view, number, cell) for number, cell in enumerate(cells)]


def _cells(rect: QRectF, stops: int) -> list[QRectF]:
    """Along rows that run to and fro."""
    aspect = rect.width() / max(1, rect.height())
    rows = 1 if aspect > _STRIP else max(1, round(sqrt(stops / aspect)))
    across = ceil(stops / rows)
    inner = rect.adjusted(rect.width() * 0.04, 2, -rect.width() * 0.04, -2)
    width, height = inner.width() / across, inner.height() / ceil(stops / across)
    places = (divmod(number, across) for number in range(stops))
    return [
        QRectF(0, 0, width, height).translated(
            inner.topLeft() + QPointF(width * (across - 1 - x if y % 2 else x), height * y)
        )
        for y, x in places
    ]


def _sky(painter: QPainter, rect: QRectF, title: str) -> None:
    dice = Dice(0, "sky", title)

    def anywhere() -> QPointF:
        across, down = dice.fractions(2)
        return rect.topLeft() + QPointF(across * rect.width(), down * rect.height())

    painter.fillRect(rect, theme.colour("space"))
    for cloud in range(9):
        size, tint = min(260, rect.height() * 1.5), theme.colour("nebula", 0.16)
        name = f"terrain/nebula-{cloud % 3 + 1}"
        art.draw_turned(painter, name, anywhere(), size, cloud * 70, tint)
    for _ in range(min(260, int(rect.width() * rect.height() / 900))):
        shine = dice.fraction()
        paint.dot(painter, anywhere(), 0.5 + shine**3, theme.colour("star", 0.2 + shine / 2))


def _leg(painter: QPainter, start: QPointF, end: QPointF, bow: float, *, sailed: bool) -> None:
    """Between rows it swings outward by `bow`, to keep clear of the names."""
    path, half = QPainterPath(start), QPointF((end.x() - start.x()) / 2, 0)
    if abs(half.x()) < 1:
        path.cubicTo(start + QPointF(bow, 0), end + QPointF(bow, 0), end)
    else:
        path.cubicTo(start + half, end - half, end)
    colour = theme.side(0) if sailed else theme.colour("faint")
    painter.strokePath(path, paint.pen(colour, 2.5 if sailed else 1.5, dashed=not sailed))


def _stop(painter: QPainter, spot: QPointF, radius: float, view: CampaignView, number: int) -> None:
    verdict = verdict_on(view, number)
    ink, ahead = theme.colour(_INKS[verdict]), verdict == "ahead"
    if verdict == "next":
        paint.dot(painter, spot, radius + 5, theme.faded(ink, 0.18))
    paint.dot(painter, spot, radius, theme.colour("panel"), theme.faded(ink, 1 - ahead / 2), 2)
    name, tint = emblem(view.setup.chapters[number]), theme.side(1, 1 - 0.4 * ahead)
    art.draw_turned(painter, name, spot, radius * 1.35, 180 * name.startswith("ships"), tint)
    if verdict in _BADGES:
        corner = spot + QPointF(radius, -radius) * 0.75
        paint.dot(painter, corner, radius * 0.42, ink)
        art.draw_icon(painter, _BADGES[verdict], corner, radius * 0.55, theme.colour("panel"))
    if verdict == "next" and (vessels := view.progress.company.vessels):
        corner, flagship = spot + QPointF(-radius, -radius * 0.6), silhouette(vessels[0].ship)
        paint.dot(painter, corner, radius * 0.55, theme.colour("panel"), theme.side(0), 1.5)
        art.draw_turned(painter, flagship, corner, radius * 0.85, 0, theme.side(0))


def emblem(chapter: Chapter) -> str:
    """The art that stands for a chapter: its greatest enemy ship, or a boarder."""
    if isinstance(field := chapter.field.inner, fleet.Setup):
        return silhouette(max(field.ships, key=lambda ship: (ship.seat, ship.boxes)))
    return "icons/marine"


def _name(painter: QPainter, line: QRectF, view: CampaignView, number: int) -> None:
    chapter, verdict = view.setup.chapters[number], verdict_on(view, number)
    ink = theme.colour({"next": "accent", "ahead": "muted"}.get(verdict, "text"))
    name, font = f"{number + 1}. {chapter.name}", theme.font(display=True)
    paint.text(painter, line, name, font, ink, paint.CENTRE)
    line = line.translated(0, line.height() - 2)
    paint.text(
        painter, line, chapter.place, theme.font("small"), theme.colour("muted"), paint.CENTRE
    )


def _note(view: CampaignView, number: int, cell: QRectF) -> Note:
    chapter, past = view.setup.chapters[number], view.progress.standing
    words = f"A {chapter_kind(chapter)} against {chapter.field.inner.sides[1]}."
    if number < len(past):
        words += f" It was {verdict_on(view, number)}. {past[number].reason}"
    elif chapter.reward:
        words += f" A win pays {chapter.reward} supply."
    return Note(cell, chapter.name, words, "Chapters")
