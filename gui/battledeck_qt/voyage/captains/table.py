"""Every captain's score and six tallies. A heading sorts them, and rules its table's lines."""

from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Signal

from battledeck.voyage import rankings
from battledeck.voyage.counsel.people import honours, standings
from battledeck.voyage.counsel.telling.meeting import ICONS
from battledeck.voyage.specialities import SPECIALITIES, TABLES, Speciality
from battledeck.voyage.state import CareerView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.captains.marks import PENNANT, TOPIC, paint_mark, paint_pay, paint_pennant
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.pieces.portraits import TONES

Order = Speciality | Literal["score", "fleet"]
_LEAST_WIDTH = 560
_HEAD, _RULE = 50, 11
_LOWEST, _HIGHEST = 17, 34
"""Of a row."""
_TITLE = 13
_TIERS = ("top half", "top tenth", "first")


class _Cells(NamedTuple):
    name: QRectF
    score: QRectF
    tallies: dict[Speciality, QRectF]


def _cells(line: QRectF) -> _Cells:
    def cell(start: float, share: float) -> QRectF:
        left, width = line.left() + line.width() * start, line.width() * share
        return QRectF(left, line.top(), width - 2, line.height())

    tallies = {each: cell(0.4 + 0.1 * place, 0.1) for place, each in enumerate(SPECIALITIES)}
    return _Cells(cell(0, 0.275), cell(0.275, 0.125), tallies)


def _brief(number: int) -> str:
    return f"{number // 1000}k" if number >= 10_000 else str(number)


class Table(Touchable):
    picked = Signal(int)

    def __init__(self, view: CareerView, height: int) -> None:
        """The rows share that height, as nearly as they can."""
        super().__init__("Standings", TOPIC, _LEAST_WIDTH)
        self.view, self.chosen, self._height = view, 0, height
        self.order: Order = "score"

    def show_standings(self, view: CareerView, chosen: int) -> None:
        if view is not self.view or chosen != self.chosen:
            self.view, self.chosen = view, chosen
            self.update()

    def _sort(self, order: Order) -> None:
        self.order = order
        self.update()

    @property
    def seats(self) -> list[int]:
        """From the top row."""
        world, order = self.view.world, self.order
        leaders = rankings.leaders(world)
        if order == "score":
            return leaders
        if order == "fleet":
            together = [seat for seats in standings.fleets_of(world).values() for seat in seats]
            return list(dict.fromkeys([*together, *leaders]))
        return sorted(leaders, key=rankings.table(world, order).__getitem__, reverse=True)

    @property
    def _own(self) -> int | None:
        return self.view.seat if self.view.own else None

    def draw(self, page: Page) -> None:
        self._paint_headings(page)
        seats = self.seats
        height = max(_LOWEST, min(_HIGHEST, self._height // len(seats)))
        for seat, below in zip(seats, [*seats[1:], None], strict=True):
            self._paint_row(page, page.take(height), seat)
            if words := self._line_between(seat, below):
                _paint_rule(page, words)
        page.take(2)

    def _place_of(self, seat: int) -> str:
        if self.order == "score" or self.order == "fleet":
            return str(standings.place_in_score(self.view.world, seat))
        tallies = rankings.table(self.view.world, self.order)
        return str(rankings.place_of(tallies[seat], tallies)) if tallies[seat] else ""

    def _line_between(self, seat: int, below: int | None) -> str:
        """What those above it have in common, if a line runs under a row."""
        world, names, order = self.view.world, self.view.setup.sides, self.order
        if order == "score":
            return ""
        if order == "fleet":
            fleet = world.captains[seat].fleet
            ends = below is None or world.captains[below].fleet != fleet
            return f"the fleet of {names[fleet]}" * (ends and fleet in standings.fleets_of(world))
        tallies = rankings.table(world, order)
        pay = rankings.pay(tallies[seat], tallies)
        less = 0 if below is None else rankings.pay(tallies[below], tallies)
        return f"{_TIERS[pay - 1]} pays {pay} a turn" if pay > less else ""

    def _heading(self, page: Page, rect: QRectF, order: Order, name: str, help: str) -> None:
        down = order == self.order
        fill = theme.colour("hover") if down else theme.colour("raised", 0.5)
        paint.box(page.painter, rect, fill, theme.colour("accent") if down else None, 4)
        page.explain(rect, name, help, "Following a leader" if order == "fleet" else TOPIC)
        self.spots.append(Spot(rect, name, partial(self._sort, order), f"Sort by {name.lower()}."))

    def _paint_headings(self, page: Page) -> None:
        painter, cells, tiny = page.painter, _cells(page.take(_HEAD, 3)), theme.font("tiny")
        help = "Click to group the captains by fleet. A solid pennant marks a fleet's leader."
        self._heading(page, cells.name, "fleet", "Fleet", help)
        left = cells.name.adjusted(7, 3, -7, 14 - _HEAD + 3)
        small(painter, left.translated(0, 1), "CAPTAIN", bold=True)
        small(painter, left.translated(0, 16), "and fleet")
        for pay, tier in enumerate(_TIERS, 1):
            line = left.translated(0, 14 * (3 - pay) + 1)
            paint_pay(painter, QPointF(line.right() - 60, line.center().y()), pay, "muted")
            paint.text(painter, line, tier, tiny, theme.colour("muted"), paint.RIGHT)
        help = "Renown and wealth, added up. The highest score wins."
        self._heading(page, cells.score, "score", "Score", help)
        line = cells.score.adjusted(7, 4, 0, 18 - _HEAD)
        small(painter, line, "SCORE", bold=True)
        for words, shade in (("renown", "accent"), ("+ wealth", "faint")):
            line.translate(0, 14)
            paint.box(
                painter,
                QRectF(line.left(), line.center().y() - 2, 8, 4),
                theme.colour(shade),
                radius=1,
            )
            paint.text(painter, line.adjusted(12, 0, 0, 0), words, tiny, theme.colour("muted"))
        for speciality, cell in cells.tallies.items():
            help = standings.table_words(self.view, speciality, self._own)
            self._heading(page, cell, speciality, TABLES[speciality], help)
            _paint_tile(page, cell, self.view, speciality, self._own)

    def _paint_row(self, page: Page, rect: QRectF, seat: int) -> None:
        painter, view, cells = page.painter, self.view, _cells(rect)
        plate, name = rect.adjusted(-3, 0.5, 1, -0.5), view.setup.sides[seat]
        if seat in (self.chosen, self._own):
            fill = theme.colour("accent", 0.14) if seat == self._own else theme.colour("hover")
            paint.box(
                painter, plate, fill, theme.colour("accent") if seat == self.chosen else None, 4
            )
        _paint_name(page, cells.name, view, seat, self._place_of(seat))
        _paint_score(page, cells.score, view, seat)
        for speciality, cell in cells.tallies.items():
            _paint_tally(page, cell, view, speciality, seat)
        self.spots.append(Spot(plate, name, partial(self.picked.emit, seat), f"Show {name}."))


def _paint_tile(
    page: Page, rect: QRectF, view: CareerView, speciality: Speciality, own: int | None
) -> None:
    """A table's heading, with what it pays the seat and how far off its next line is."""
    painter, shade, tiny = page.painter, TONES[speciality], theme.font("tiny")
    line = QRectF(rect.left(), rect.top() + 2, rect.width(), 13)
    paint.text(painter, line, TABLES[speciality], tiny, theme.colour("text"), paint.CENTRE)
    middle = QPointF(rect.center().x(), rect.top() + 25)
    if own is None or view.status.outcome:
        art.draw_icon(painter, speciality, middle + QPointF(0, 6), 22, theme.colour(shade))
        return
    tallies = rankings.table(view.world, speciality)
    pay = rankings.pay(tallies[own], tallies)
    art.draw_icon(painter, speciality, middle - QPointF(11, 0), 15, theme.colour(shade))
    figure, font = QRectF(middle.x(), middle.y() - 9, 26, 18), theme.font(bold=True)
    paint.text(painter, figure, f"+{pay}", font, theme.colour(shade if pay else "faint"))
    ahead = standings.next_line(view.world, speciality, own)
    words = f"{_brief(ahead.tally - tallies[own])} for +{ahead.pay}" if ahead else "first"
    if ahead and paint.width_of(words, tiny) > line.width():
        words = words.replace(" for ", ": ")
    paint.text(painter, line.translated(0, 33), words, tiny, theme.colour("muted"), paint.CENTRE)


def _paint_rule(page: Page, words: str) -> None:
    line, font, accent = page.take(_RULE), theme.font("tiny", bold=True), theme.colour("accent")
    art.draw_icon(page.painter, "chevron-up", start_of(line, 8), 8, accent)
    paint.text(page.painter, line.adjusted(18, 0, 0, 0), words, font, accent)
    page.painter.setPen(paint.pen(accent, dashed=True))
    start, y = line.left() + paint.width_of(words, font) + 24, line.center().y()
    page.painter.drawLine(QLineF(min(start, line.right()), y, line.right(), y))


def _paint_name(page: Page, rect: QRectF, view: CareerView, seat: int, place: str) -> None:
    painter, setup, fleets = page.painter, view.setup, standings.fleets_of(view.world)
    small(painter, QRectF(rect.left(), rect.top(), 16, rect.height()), place, align=paint.RIGHT)
    paint_mark(painter, start_of(rect, 27), 12, setup, seat)
    name, profile = rect.adjusted(37, 0, 0, 0), setup.profiles[seat]
    page.explain(rect, profile.name, f"Of the {profile.ship}.", TOPIC)
    if (fleet := view.world.captains[seat].fleet) in fleets:
        name.setRight(name.right() - PENNANT - 4)
        flag = rect.adjusted(rect.width() - PENNANT - 4, 0, 0, 0)
        number = list(fleets).index(fleet) + 1
        paint_pennant(painter, flag.center(), number, tone(setup, fleet), leading=fleet == seat)
        members = ", ".join(setup.sides[each] for each in fleets[fleet])
        page.explain(flag, f"The fleet of {setup.sides[fleet]}", members, "Following a leader")
    titles = honours.titles(view, seat)
    for system in reversed(dict.fromkeys(each.system for each in titles)):
        cell = name.adjusted(name.width() - _TITLE, 0, 0, 0)
        art.draw_icon(painter, ICONS[system], cell.center(), 11, theme.colour("accent"))
        lines = (f"{each.name}. {each.help}" for each in titles if each.system == system)
        page.explain(cell, profile.name, "\n".join(lines), "A living galaxy")
        name.setRight(cell.left())
    small(painter, name, profile.name, "text", bold=seat == view.seat)


def _paint_score(page: Page, rect: QRectF, view: CareerView, seat: int) -> None:
    standing, best = view.world.standings[seat], max(each.score for each in view.world.standings)
    figure = QRectF(rect.left(), rect.top(), 32, rect.height())
    small(page.painter, figure, _brief(standing.score), "text", paint.RIGHT, bold=True)
    for points, shade in ((standing.score, "faint"), (standing.renown, "accent")):
        width = (rect.width() - 38) * points / max(1, best)
        bar = QRectF(figure.right() + 4, rect.center().y() - 3, width, 6)
        paint.box(page.painter, bar, theme.colour(shade), radius=1)
    words = standings.score_words(view.setup, view.world, seat)
    page.explain(rect, f"Score {standing.score}", words, TOPIC)


def _paint_tally(
    page: Page, rect: QRectF, view: CareerView, speciality: Speciality, seat: int
) -> None:
    tallies, shade = rankings.table(view.world, speciality), TONES[speciality]
    tally, pay = tallies[seat], rankings.pay(tallies[seat], tallies)
    paint.box(page.painter, rect.adjusted(0, 1.5, 0, -1.5), theme.colour(shade, 0.11 * pay))
    paint_pay(page.painter, start_of(rect, 6), pay, shade)
    ink = "text" if pay else "muted" if tally else "faint"
    words, room = _brief(tally) if tally else "·", rect.adjusted(3 + 6 * pay, 0, -3, 0)
    size = "small" if paint.width_of(words, theme.font("small")) <= room.width() else "tiny"
    if paint.width_of(words, theme.font(size)) > room.width() + 1 and tally >= 1000:
        words = f"{tally // 1000}k"
    paint.text(page.painter, room, words, theme.font(size), theme.colour(ink), paint.RIGHT)
    page.explain(rect, TABLES[speciality], standings.table_words(view, speciality, seat), TOPIC)
