"""The lines that the star's panel is written in."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt

from battledeck.core.words import count, percent, signed
from battledeck.voyage.counsel.prospects import charts
from battledeck.voyage.counsel.prospects.meetings import Meeting, meeting_words
from battledeck.voyage.counsel.prospects.work import Order, Search
from battledeck.voyage.counsel.wording import task_words, tries
from battledeck.voyage.religion.records import tries_with
from battledeck.voyage.stars import Star
from battledeck.voyage.state import CareerView, sky_of
from battledeck.voyage.tasks import Task
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.voyage.colours import ore_tone
from battledeck_qt.voyage.map import pieces
from battledeck_qt.voyage.map.layer import Badge
from battledeck_qt.voyage.map.paths import odds_tone
from battledeck_qt.voyage.pieces import keys

ROW = 22
_COLUMN, _TOTAL = 31, 42
_TOPIC = "The star map"


def heading(page: Page, view: CareerView, star: Star) -> None:
    painter, rect, captain = page.painter, page.take(42, 3), view.own
    tile = QRectF(rect.left(), rect.top(), 42, 42)
    paint.box(painter, tile, theme.colour("space"), theme.colour("border"), 6)
    with paint.saved(painter):
        painter.setClipRect(tile)
        pieces.paint_star(painter, tile.center(), 1.15, star)
    name, kind = rect.adjusted(50, 2, 0, -18), rect.adjusted(50, 24, 0, -2)
    paint.text(painter, name, star.name, theme.font("heading", display=True), theme.colour("text"))
    small(painter, kind, charts.kind_words(star))
    page.explain(rect, star.spectrum.name, _kind_help(view, star), _TOPIC)
    if captain:
        distance = sky_of(view).distance(captain.star, star.id)
        away = count(distance, "parsec") if distance else "You are here"
        small(painter, kind, away, "text" if distance else "accent", paint.RIGHT)


def _kind_help(view: CareerView, star: Star) -> str:
    tuning = view.setup.tuning
    bright = f"Its brightness takes {tuning.space.bright} off the difficulty of a course here."
    hidden = f"A hidden star takes {tuning.mining.hidden} off the difficulty of prospecting."
    holds = f"Stars of this type hold ore {star.letter}."
    parts = star.spectrum.text, holds, bright * star.bright, hidden * (not star.shines)
    return " ".join(filter(None, parts))


def facts(page: Page, view: CareerView, star: Star) -> None:
    """What is there, and what its ore is for."""
    visit, (state, help) = charts.visit_of(view, star.id), charts.visit_words(view, star)
    tone = "warning" if visit.lapsing else "good" if not visit.left else "muted"
    tokens = [Token("flag", state, state, help, _TOPIC, tone)]
    for mark in charts.marks_of(view).get(star.id, ()):
        if mark.kind in ("beacon", "route"):
            icon, tone, topic = pieces.BADGES[mark.kind]
            words = "Beacon" if mark.kind == "beacon" else "Route"
            tokens.append(Token(icon, words, mark.title, mark.help, topic, tone))
    page.tokens(tokens)
    top, letter = page.top, star.letter
    page.prose(charts.feeds(view.setup, letter))
    help = f"Such a module of tech 2 is mended with {letter}2, of tech 3 with {letter}3, and so on."
    page.explain(_since(page, top), f"Ore {letter}", help, "Ore and upkeep")
    page.take(2)


def _since(page: Page, top: float) -> QRectF:
    return QRectF(page.left, top, page.width, page.top - top)


def roll(page: Page, name: str, task: Task) -> None:
    """Its tries and its chance, and under them its difficulty term by term."""
    painter, top, line = page.painter, page.top, page.take(15)
    art.draw_icon(painter, name.lower(), start_of(line, 7), 13, theme.colour("muted"))
    small(painter, line.adjusted(19, 0, 0, 0), name, "text", bold=True)
    test = f"{tries(tries_with(task.luck, task.tries))} at difficulty {task.difficulty}"
    small(painter, line.adjusted(76, 0, 0, 0), test, "text")
    small(painter, line, percent(task.chance), odds_tone(task.chance), paint.RIGHT, bold=True)
    font, line = theme.font("small"), page.take(14).adjusted(19, 0, 0, 0)
    terms = [(f"{term} {signed(amount)}", amount < 0) for term, amount in task.terms]
    if task.luck != "neutral":
        terms.append((f"{task.luck} turn", task.luck in ("lucky", "blessed")))
    for words, helps in terms:
        if (width := paint.width_of(words, font)) > line.width():
            line = page.take(14).adjusted(19, 0, 0, 0)
        small(painter, line, words, "good" if helps else "muted")
        line.setLeft(line.left() + width + 10)
    page.explain(_since(page, top), name, task_words(task), "Jumps")
    page.take(3)


def lead(page: Page, order: Order, *, urged: bool) -> QRectF:
    """The order that most players want. Unless it is urged, it leaves the eye to Commit."""
    rect = page.take(30, 5)
    ink = keys.plate_of(page.painter, rect, order, urged=urged)
    keys.paint_order(page.painter, rect, order, ink, theme.font(bold=True))
    return rect


def link_row(page: Page, badge: Badge, goal: str) -> QRectF:
    painter, rect, name, tone = page.painter, page.take(ROW, 3), badge.title, badge.tone
    paint.box(painter, rect, theme.colour(tone, 0.12), radius=5)
    if badge.picture:
        badge.picture(painter, paint.square(start_of(rect, 13), 9))
    else:
        art.draw_icon(painter, badge.icon, start_of(rect, 13), 14, theme.colour(tone))
    page.explain(rect, name, badge.help, badge.topic)
    keys.paint_ends(painter, rect.adjusted(26, 0, -20, 0), name, goal * (goal != name), "text")
    art.draw_icon(
        painter, "chevron-right", start_of(rect, rect.width() - 11), 10, theme.colour(tone)
    )
    return rect


def order_row(page: Page, order: Order) -> QRectF:
    """One that is barred says why, under its name."""
    painter, wrap = page.painter, Qt.TextFlag.TextWordWrap
    reason = QRectF(page.left + 26, page.top + ROW - 4, page.width - 30, 1e4)
    painter.setFont(theme.font("tiny"))
    more = painter.boundingRect(reason, wrap, order.barred).height() if order.barred else 0
    rect = page.take(ROW + more, 3)
    line = QRectF(rect.left(), rect.top(), rect.width(), ROW)
    keys.paint_order(painter, line, order, keys.plate_of(painter, rect, order))
    painter.setFont(theme.font("tiny"))
    painter.setPen(theme.colour("muted"))
    painter.drawText(reason, wrap, order.barred)
    return rect


def search_rows(page: Page, searches: Sequence[Search]) -> list[QRectF]:
    """A table: a row for each level, and a column for each ore."""
    painter, ores = page.painter, sorted({ore for each in searches for ore in each.finds})

    def cell(line: QRectF, ore: str) -> QRectF:
        left = line.right() - _TOTAL - _COLUMN * (len(ores) - ores.index(ore))
        return QRectF(left, line.top(), _COLUMN, line.height())

    line = page.take(18, 1).adjusted(0, 3, 0, 0)
    small(painter, line, "PROSPECT", bold=True)
    small(painter, line.adjusted(0, 0, -7, 0), "any", align=paint.RIGHT)
    for ore in ores:
        small(painter, cell(line, ore), ore, ore_tone(ore), paint.CENTRE, bold=True)
    help = "The chance, at each try, of finding a deposit of each ore."
    page.explain(line, "Prospect", help, "Prospecting and collecting")
    rects = []
    for level, (order, finds) in enumerate(searches, 1):
        rects.append(line := page.take(20, 2))
        ink = keys.plate_of(painter, line, order)
        keys.paint_ends(painter, line.adjusted(8, 0, -7, 0), f"Level {level}", order.figure, ink)
        for ore, chance in finds.items():
            tint = theme.colour(ore_tone(ore), 0.08 + 0.35 * chance)
            paint.box(painter, cell(line, ore).adjusted(1, 2, -1, -2), tint)
            font, plain = theme.font("tiny"), theme.colour("text")
            paint.text(painter, cell(line, ore), percent(chance), font, plain, paint.CENTRE)
    return rects


def ship_row(page: Page, view: CareerView, meeting: Meeting, yours: int | None) -> QRectF:
    """It leaves room on the right for two buttons."""
    painter, rect = page.painter, page.take(30, 1)
    pieces.paint_ship(painter, start_of(rect, 13), 34, view.setup, meeting.ship)
    pieces.paint_ensign(painter, start_of(rect, 21) + QPointF(0, 8), 6, meeting)
    title, help = meeting_words(view, meeting)
    words = rect.adjusted(32, 0, -100 * (yours is not None), 0)
    small(painter, words.adjusted(0, 1, 0, -15), title, "text")
    odds = "" if yours is None else f", yours {yours}"
    tone = (
        "warning" if yours is not None and meeting.power > yours and not meeting.mate else "muted"
    )
    small(painter, words.adjusted(0, 15, 0, -1), f"Power {meeting.power}{odds}", tone)
    page.explain(words.adjusted(-32, 0, 0, 0), title, help, "Fights in a voyage")
    return rect
