"""All of the map that holds still for a turn. It can be painted a strip at a time."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from math import cos, radians, sin

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from battledeck.voyage.counsel.prospects import charts
from battledeck.voyage.stars import EARTH, Star
from battledeck.voyage.state import CareerView, sky_of
from battledeck_qt.look import paint, theme
from battledeck_qt.look.explained import Note
from battledeck_qt.look.tips import clearest
from battledeck_qt.voyage.map import backdrop, berths, galaxy, paths, pieces
from battledeck_qt.voyage.map.layer import Badge
from battledeck_qt.voyage.map.lens import Lens
from battledeck_qt.voyage.map.spacing import Spacing, around, centred

_WIDEST_NAME = 104
_MOST_BADGES = 5
_DIMMED, _DISTANT = 0.25, 0.6
_STEP = 10
"""The most parsecs from one star to the next, for the arrow keys."""
_LABEL_ANGLES = (0, 180, 15, -15, 165, 195, 30, -30, 150, 210, 45, -45, 60, -60, 120, 240)


def _badges_of(view: CareerView) -> dict[int, list[Badge]]:
    """Those of a living galaxy come first, since they move about."""
    found = defaultdict(list)
    for badges in filter(None, (layer.badges for layer in galaxy.layers(view))):
        for star, badge in badges(view):
            found[star].append(badge)
    for star, marks in charts.marks_of(view).items():
        found[star] += map(pieces.badge_of, marks)
    return dict(found)


class Chart:
    """Each name is placed once, when it first comes near, so that strips agree where they meet."""

    def __init__(self, view: CareerView, lens: Lens, letter: str = "") -> None:
        """With a letter, the stars of other ores are dimmed."""
        self.view, self.lens, self.letter, self.sky = view, lens, letter, sky_of(view)
        self.captain, self._told = view.own, charts.told_of(view)
        self.berths, self._marks = berths.berths_of(view, lens), _badges_of(view)
        self.notes = berths.berth_notes(view, lens, self.berths)
        self.names: dict[int, QRectF | None] = {}
        """By star, None if there is no room for it."""
        self._badges: dict[int, list[tuple[QRectF, Badge]]] = {}
        self._bodies: dict[int, QRectF] = {}
        self._labels: list[tuple[Note, str]] | None = None
        self._reach = theme.scaled(_WIDEST_NAME + 30 if lens.lettered else 70)
        """How far from a star anything of its own may lie."""
        self._spacing = Spacing()
        for note in self.notes:
            self._spacing.take(note.rect)

    def stars(self, rect: QRectF, margin: float = 0) -> list[Star]:
        cells = self.lens.cells(self.sky, rect, margin)
        return [star for star in cells if star.shines or star.id in self._told]

    def at(self, star: int) -> QPointF:
        return self.lens.at(self.sky.star(star))

    def star_at(self, point: QPointF) -> int | None:
        """The nearest, or the one whose name or ships are there."""
        reach = self.lens.ring + 7
        gaps = {
            s.id: QLineF(point, self.lens.at(s)).length()
            for s in self.stars(paint.square(point, reach))
        }
        if near := [id for id, gap in gaps.items() if gap <= reach]:
            return min(near, key=gaps.__getitem__)
        stars = (star.id for star in self.stars(paint.square(point, self._reach)))
        return next((id for id in stars if any(r.contains(point) for r in self._parts(id))), None)

    def beyond(self, start: int, heading: QPointF) -> int | None:
        """The nearest star that lies that way. One that is off to a side counts as further."""
        spot, costs = self.at(start), {}
        for star in self.stars(paint.square(spot, _STEP * self.lens.scale)):
            step = self.lens.at(star) - spot
            ahead, length = QPointF.dotProduct(step, heading), QLineF(QPointF(), step).length()
            if ahead > 0.5 * length:
                costs[star.id] = length * (length / ahead) ** 2
        return min(costs, key=costs.__getitem__, default=None)

    def _parts(self, star: int) -> list[QRectF]:
        rects = [rect for rect, _ in (*self._badges.get(star, ()), *self.berths.get(star, ()))]
        if self.captain and star == self.captain.star:
            rects.append(berths.own_berth(self.view, self.lens, star))
        return [*rects, name] if (name := self.names.get(star)) else rects

    def roomiest(self, places: Sequence[QRectF], bounds: QRectF, taken: Sequence[QRectF]) -> QRectF:
        """The first of those that hide the least of the chart, and of what else is taken."""
        under = self._spacing.under(reduce(QRectF.united, places))
        return clearest(places, bounds, [*under, *taken])

    def paint(self, painter: QPainter, part: QRectF) -> None:
        stars = self._arrange(part)
        backdrop.paint_space(painter, part, self.sky, self.lens, self.letter)
        if self.captain:
            backdrop.paint_rings(painter, self.view, self.lens)
            self._paint_wormholes(painter)
        for draw in filter(None, (layer.paint for layer in galaxy.layers(self.view))):
            with paint.saved(painter):
                draw(painter, self.view, self.lens)
        for note, tone in self._labels or ():
            paint.box(painter, note.rect, theme.colour("space", 0.75), radius=5)
            font, ink = theme.font("tiny"), theme.colour(tone)
            paint.text(painter, note.rect, note.title, font, ink, paint.CENTRE)
        for layer in (self._paint_star, self._paint_words):
            for star in stars:
                with paint.saved(painter, self._opacity(star)):
                    layer(painter, star)

    def _opacity(self, star: Star) -> float:
        """From far off, stars with nothing known of them stand back."""
        if self.letter:
            return 1 if star.letter == self.letter or self._landmark(star) else _DIMMED
        known = star.id in self._marks or star.id in self._told
        return 1 if known or self.lens.lettered else _DISTANT

    def _arrange(self, part: QRectF) -> list[Star]:
        """The stars that may show in a part, with room found for their words."""
        self._make_way(part)
        stars = self.stars(part, self._reach)
        new = sorted((star for star in stars if star.id not in self.names), key=self._rank)
        for star in new:
            self._place_badges(star)
        for star in new:
            self.names[star.id] = self._place_name(star)
        if self._labels is None:
            self._labels = self._place_labels()
        return stars

    def _make_way(self, part: QRectF) -> None:
        for star in self.stars(part, 2 * self._reach):
            if star.id not in self._bodies:
                body = paint.square(self.lens.at(star), self.lens.ring + 2 * self._landmark(star))
                self._bodies[star.id] = (
                    body | self._letter_rect(star) if self.lens.lettered else body
                )
                self._spacing.take(self._bodies[star.id])

    def _rank(self, star: Star) -> tuple[bool, ...]:
        """The least get the best places."""
        marked, dimmed = star.id in self._marks, star.letter != self.letter
        return not self._landmark(star), dimmed, not marked, not star.bright

    def _landmark(self, star: Star) -> bool:
        return star.id == EARTH or bool(self.captain and star.id == self.captain.star)

    def _letter_rect(self, star: Star) -> QRectF:
        shift = QPointF(self.lens.ring * 0.8 + 2, self.lens.ring * 0.55 + 1)
        return centred(self.lens.at(star) + shift, theme.scaled(12), theme.scaled(12))

    def _place_badges(self, star: Star) -> None:
        if not (marks := self._marks.get(star.id, [])[:_MOST_BADGES]):
            return
        side, worded = theme.scaled(16 if self.lens.lettered else 12), self.lens.named
        widths = [pieces.badge_width(mark, side, worded=worded) for mark in marks]
        if sum(widths) > _WIDEST_NAME:
            widths = [side] * len(marks)
        places = around(self._bodies[star.id], self.lens.at(star), sum(widths), side)
        places.insert(0, places.pop(1))
        if (row := self._spacing.claim(places)) is None:
            self._spacing.take(row := places[0])
        self._badges[star.id] = [
            (QRectF(row.left() + sum(widths[:n]), row.top(), widths[n], side), mark)
            for n, mark in enumerate(marks)
        ]
        self.notes += [
            Note(rect, mark.title, mark.help, mark.topic) for rect, mark in self._badges[star.id]
        ]

    def _font(self, star: Star) -> QFont:
        if self._landmark(star):
            return theme.font("body", display=True)
        return theme.font("body" if self.lens.unit > 1.25 else "small")

    def _place_name(self, star: Star) -> QRectF | None:
        if not (
            self.lens.named or star.id == EARTH or (self.lens.lettered and self._landmark(star))
        ):
            return None
        font = self._font(star)
        width = min(paint.width_of(star.name, font) + 4, self._reach - 30)
        body, spot = self._bodies[star.id], self.lens.at(star)
        return self._spacing.claim(around(body, spot, width, font.pixelSize() + 1))

    def _place_labels(self) -> list[tuple[Note, str]]:
        labels = []
        for middle, radius, tone, note in (
            backdrop.ring_labels(self.view, self.lens) if self.captain and self.lens.named else ()
        ):
            size = paint.width_of(note.title, theme.font("tiny")) + 6, theme.scaled(11)
            ways = (QPointF(cos(radians(a)), sin(radians(a))) for a in _LABEL_ANGLES)
            if rect := self._spacing.claim(centred(middle + way * radius, *size) for way in ways):
                labels.append((note._replace(rect=rect), tone))
        self.notes += [note for note, _ in labels]
        return labels

    def _paint_wormholes(self, painter: QPainter) -> None:
        for star, sighting in self.view.captain.chart.items():
            if sighting.wormhole is not None:
                paths.paint_wormhole(painter, self.at(star), self.at(sighting.wormhole), self.lens)

    def _paint_star(self, painter: QPainter, star: Star) -> None:
        spot, lapse = self.lens.at(star), self.view.setup.tuning.space.lapse
        pieces.paint_star(painter, spot, self.lens.unit, star)
        if star.id != EARTH:
            visit = charts.visit_of(self.view, star.id)
            pieces.paint_visit(painter, spot, self.lens.ring - 1, visit, lapse)

    def _paint_words(self, painter: QPainter, star: Star) -> None:
        if self.lens.lettered:
            pieces.paint_letter(painter, self._letter_rect(star), star.letter)
        if rect := self.names[star.id]:
            ink = theme.colour("text" if self._landmark(star) else "muted")
            paint.text(painter, rect, star.name, self._font(star), ink, paint.CENTRE)
        for rect, mark in self._badges.get(star.id, ()):
            pieces.paint_badge(painter, rect, mark)
