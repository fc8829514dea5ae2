"""The chamber: a bench for each committee, with the most senior nearest the floor."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from battledeck.core.words import capital, count
from battledeck.voyage.counsel.senate import divisions, notes, regimes
from battledeck.voyage.counsel.wording import people_name, who
from battledeck.voyage.senate import calendar
from battledeck.voyage.senate.records import Senator
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.captains.marks import paint_captain, paint_mark
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.senate import marks

_BENCH, _FLOOR = 52, 42
"""The depth of a bench, and the radius of the floor within them."""
_REACH = _FLOOR + _BENCH * len(calendar.COMMITTEES)
_FOOT = 18
_SEAT = 15
_HALF_TURN = 180 * 16


class Chamber(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "The chamber", marks.CHAMBER, 2 * _REACH + 20)

    def refresh(self) -> None:
        self.follow(self.helm.view, self.helm.orders.business)

    def draw(self, page: Page) -> None:
        """It is drawn at one size, and magnified to fill the room that it has."""
        painter, height = page.painter, self.height() / page.painter.transform().m22() - 4
        whole = QRectF(-_REACH, -_REACH, 2 * _REACH, _REACH + _FOOT)
        placing = paint.placing(whole, QRectF(page.left, page.top, page.width, height))
        with paint.saved(painter):
            painter.setTransform(placing, True)
            self._benches(page)
        page.notes = [each._replace(rect=placing.mapRect(each.rect)) for each in page.notes]
        self.spots = [each._replace(rect=placing.mapRect(each.rect)) for each in self.spots]
        self._corners(page, QRectF(page.left, page.top, page.width, 22))

    def _corners(self, page: Page, line: QRectF) -> None:
        view, painter = self.helm.view, page.painter
        found, heading = (
            regimes.regime(view, view.world.senate),
            theme.font("heading", display=True),
        )
        paint.text(painter, line, found.name, heading, theme.colour("text"))
        corner = QRectF(line.left(), line.bottom(), 110, 15)
        if found.ruler is not None:
            paint_captain(painter, corner, view, found.ruler)
        title = capital(regimes.regime_words(view, found))
        page.explain(corner.adjusted(0, -line.height(), 0, 0), title, regimes.HELP, marks.OFFICES)
        if blocs := calendar.blocs(view, view.world.senate.senators):
            votes = count(sum(blocs.values()), "vote")
            words = f"{blocs.get(view.seat, 0)} of {votes}" if view.own else votes
            small(painter, line, words, "text", paint.RIGHT, bold=True)
            small(painter, line.translated(0, 14), "are yours" * bool(view.own), align=paint.RIGHT)

    def _benches(self, page: Page) -> None:
        view, painter = self.helm.view, page.painter
        now, sides = calendar.today(view), self._sides()
        for row, size in enumerate(calendar.COMMITTEES):
            radius = _FLOOR + _BENCH * (row + 0.5)
            whole = now is not None and now.stage == "senate"
            sitting = whole or (now is not None and now.committee == size)
            self._bench(page, radius, size, lit=sitting and not whole)
            members = calendar.members(view.world.senate, size)
            for place in range(size):
                angle = pi * (place + 0.5) / size
                centre = QPointF(-radius * cos(angle), -radius * sin(angle) - 5)
                if place < len(members):
                    aye = sides.get(members[place].holder.seat) if sitting else None
                    self._seat(page, centre, members[place], aye)
                else:
                    paint.dot(painter, centre + QPointF(0, 5), 9, None, theme.colour("faint", 0.7))
        ruled = regimes.regime(view, view.world.senate).ruler
        icon, shade = ("senate", "muted") if ruled is None else ("capital", tone(view.setup, ruled))
        art.draw_icon(painter, icon, QPointF(0, -16), 30, theme.colour(shade))

    def _bench(self, page: Page, radius: float, size: int, *, lit: bool) -> None:
        painter, wood = page.painter, theme.colour("raised")
        wood = theme.blend(wood, theme.colour("accent"), 0.16) if lit else wood
        painter.setPen(QPen(wood, _BENCH - 3, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(paint.square(QPointF(), radius), 0, _HALF_TURN)
        for x, words in ((-radius, f"of {size}"), (radius, "sitting" * lit)):
            foot = QRectF(x - _BENCH / 2, 2, _BENCH, _FOOT - 2)
            small(painter, foot, words, "accent" if lit else "muted", paint.CENTRE, bold=lit)
            page.explain(foot, f"The committee of {size}", notes.COMMITTEE, marks.CHAMBER)
        if size == calendar.COMMITTEES[0]:
            small(
                painter, QRectF(-_FLOOR, 2, 2 * _FLOOR, _FOOT - 2), "Committees", align=paint.CENTRE
            )

    def _sides(self) -> dict[int, bool]:
        """By seat, the likely votes on whichever proposal leads."""
        view = self.helm.view
        if (found := divisions.today(view, divisions.vote_of(view, self.helm.orders))) is None:
            return {}
        leading = (found.carried or found.bills[0]).sponsor
        return {seat: lobby == leading for lobby, seats in found.lobbies.items() for seat in seats}

    def _seat(self, page: Page, centre: QPointF, senator: Senator, aye: bool | None) -> None:
        view, painter, seat = self.helm.view, page.painter, senator.holder.seat
        culture, votes = (
            view.setup.gazetteer.culture[senator.people],
            calendar.votes_of(view, senator),
        )
        own, colour = seat == view.seat, theme.colour(tone(view.setup, seat))
        if own:
            paint.dot(painter, centre, _SEAT + 5, None, theme.colour("accent"), 2)
        paint.dot(painter, centre, _SEAT + 1, theme.colour("panel"), colour, 2.5)
        with paint.saved(painter, 1 if votes else 0.35):
            paint_emblem(painter, paint.square(centre, _SEAT - 1), culture)
        paint_mark(painter, _stud(painter, centre, -1), 11, view.setup, seat)
        stud = _stud(painter, centre, 1)
        if votes:
            small(painter, paint.square(stud, 7), str(votes), "text", paint.CENTRE, bold=True)
        else:
            art.draw_icon(painter, "flame", stud, 13, theme.colour("warning"))
        if votes and aye is not None:
            marks.paint_side(painter, centre + QPointF(_SEAT + 1, 9), 6, aye=aye)
        label = QRectF(centre.x() - 26, centre.y() + _SEAT + 3 + 2 * own, 52, 11)
        font, ink = theme.font("tiny", bold=own), theme.colour("accent" if own else "text")
        paint.text(painter, label, capital(who(view, seat)).split(" ")[-1], font, ink, paint.CENTRE)
        title = f"The senator for {people_name(view, senator.people)}"
        spot = self.link(paint.square(centre, _SEAT + 6), title, "Peoples", senator.people)
        self.touch(page, spot, notes.senator_words(view, senator))


def _stud(painter: QPainter, centre: QPointF, side: int) -> QPointF:
    """A small plate at a seat's shoulder."""
    spot = centre + QPointF(side * (_SEAT + 1), -10)
    paint.dot(painter, spot, 7.5, theme.colour("panel"), theme.colour("border"))
    return spot
