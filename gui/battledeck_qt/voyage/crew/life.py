"""The head of an officer's sheet: who they are, their life line, and what this turn adds to it."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPolygonF

from battledeck.core.words import count, percent
from battledeck.voyage import health
from battledeck.voyage.counsel.people import honours
from battledeck.voyage.counsel.people.prognosis import Prognosis, age_words, turns_left
from battledeck.voyage.counsel.people.sheets import TITLES
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import CareerView, Officer
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page, Sheet, Token
from battledeck_qt.voyage.pieces.portraits import TONES, paint_portrait

TOPIC = "Age and health"
_PORTRAIT, _LEAST_WIDTH = 120, 440
_CURVE = 24
"""The height at which the life line's curve means certain death."""


class LifeSheet(Sheet):
    def __init__(self) -> None:
        super().__init__(_LEAST_WIDTH)
        self.setAccessibleName("Age and health")
        self.setProperty("topic", TOPIC)
        self.setMinimumHeight(_PORTRAIT)

    def show_life(self, view: CareerView, officer: Officer, ahead: Prognosis) -> None:
        def draw(page: Page) -> None:
            frame = QRectF(page.left, page.top + 7, _PORTRAIT, _PORTRAIT)
            paint_portrait(page.painter, frame, officer)
            page.left, page.width = frame.right() + 12, page.width - _PORTRAIT - 12
            _paint_name(page, officer, honours.post_of(view, officer))
            _paint_life_line(page, view.setup, officer, ahead)
            if not view.status.outcome:
                _paint_turn(page, view, officer, ahead)
            page.top = max(page.top, frame.bottom() + 3)

        self.show_page(f"{officer.name}, {TITLES[officer.calling]}, {age_words(officer.age)}", draw)


def _paint_name(page: Page, officer: Officer, post: honours.Honour | None) -> None:
    line, title = page.take(32).adjusted(0, 6, 0, 0), TITLES[officer.calling]
    chip = paint.chip_rect(line.center(), title, officer.calling)
    font = theme.font("heading", display=True)
    badge = paint.chip_rect(line.center(), post.name, "senate") if post else QRectF()
    line.setWidth(
        min(line.width() - chip.width() - badge.width() - 12, paint.width_of(officer.name, font))
    )
    paint.text(page.painter, line, officer.name, font, theme.colour("text"))
    chip.moveLeft(line.right() + 8)
    paint.chip(page.painter, chip, title, theme.colour(TONES[officer.calling]), officer.calling)
    words = (
        f"Whatever its table pays the ship, this officer earns in {officer.calling}. "
        "Some deeds go against a calling, and cost experience."
    )
    page.explain(chip, f"Calling: {officer.calling}", words, "Officers and experience")
    if post:
        badge.moveLeft(chip.right() + 4)
        paint.chip(page.painter, badge, post.name, theme.colour("accent"), "senate")
        page.explain(badge, post.name, post.help, "senate.md")


def _paint_life_line(page: Page, setup: Setup, officer: Officer, ahead: Prognosis) -> None:
    """The years lived, those that this turn adds, and the rising risk of death."""
    painter, figures, whole = page.painter, setup.tuning.crew, page.take(_CURVE + 22)
    first, last, y = 12 * (figures.youngest - 2), 12 * figures.oldest, whole.top() + _CURVE

    def x_of(age: float) -> float:
        return whole.left() + whole.width() * min(1, max(0, (age - first) / (last - first)))

    def bar(start: float, end: float, tone: str) -> None:
        rect = QRectF(x_of(start), y, x_of(end) - x_of(start), 6)
        paint.box(painter, rect, theme.colour(tone), radius=2)

    ages = range(12 * figures.old, last + 1, 12)
    curve = [QPointF(x_of(age), y - _CURVE * health.risk_of_death(setup, age)) for age in ages]
    paint.ink(painter, theme.colour("warning", 0.3), theme.colour("warning"))
    painter.drawPolygon(QPolygonF([*curve, QPointF(x_of(last), y)]))
    bar(first, last, "border")
    bar(first, officer.age + ahead.life.months, "warning")
    bar(first, officer.age, TONES[officer.calling])
    paint.dot(
        painter, QPointF(x_of(officer.age), y + 3), 5, theme.colour("text"), theme.colour("panel")
    )
    painter.setPen(paint.pen(theme.colour("warning")))
    painter.drawLine(QLineF(x_of(ages[0]), y - 4, x_of(ages[0]), y + 8))
    under = QRectF(whole.left(), y + 8, whole.width(), 14)
    small(
        painter,
        under.adjusted(x_of(ages[0]) - under.left() - 6, 0, 0, 0),
        f"{figures.old}: may die",
    )
    small(painter, under, str(figures.oldest), align=paint.RIGHT)
    risk = f"{percent(ahead.risk)} risk of death" if ahead.risk else "no risk of death"
    above, age = QRectF(whole.left(), whole.top() + 1, whole.width(), 16), age_words(officer.age)
    small(painter, above, age, "text", bold=True)
    above.setLeft(above.left() + paint.width_of(age, theme.font("small", bold=True)) + 4)
    small(painter, above, f"· {risk}", "warning" if ahead.risk else "muted")
    page.explain(whole, f"Aged {age}", _expectation(setup, officer), TOPIC)


def _expectation(setup: Setup, officer: Officer) -> str:
    figures, turns = setup.tuning.crew, turns_left(setup, officer.age)
    words = (
        f"From {figures.old} an officer may die at the end of any turn. "
        f"The risk grows, and is certain at {figures.oldest}."
    )
    if turns is None:
        return words
    return f"{words}\nIn good health, there is an even chance of {count(turns, 'more turn')}."


def _paint_turn(page: Page, view: CareerView, officer: Officer, ahead: Prognosis) -> None:
    line = page.take(19, 1)
    small(
        page.painter, line, f"This turn adds {count(ahead.life.months, 'month')}", "text", bold=True
    )
    words = "With the orders as they stand. A fight or an adventure may add more."
    page.explain(line, "Ageing", words, TOPIC)
    page.tokens(list(_causes(view, officer, ahead)))


def _causes(view: CareerView, officer: Officer, ahead: Prognosis) -> Iterator[Token]:
    figures, life = view.setup.tuning.crew, ahead.life
    yield Token("clock", f"+{figures.months} calendar", "The calendar", "Nothing stops it.", TOPIC)
    if life.stress:
        help = f"A month for every {figures.rads_a_month} rads, and {figures.fight_stress} a fight."
        yield Token("stress", f"+{life.stress} stress", "Stress", help, TOPIC, "stress")
    if officer.injuries:
        lines = [f"{each.name}: {count(each.months, 'month')}" for each in officer.injuries]
        help = "\n".join([*lines, "An injury ages an officer once. Treat can halve it first."])
        yield Token("injury", f"+{life.injury} injury", "Injuries", help, TOPIC, "injury")
    if officer.diseases:
        lines = [
            f"{each.name}: {count(each.months, 'month')} a turn"
            + (f", {percent(ahead.cures[each])} to be cured" if each in ahead.cures else "")
            for each in officer.diseases
        ]
        help = "\n".join([*lines, "A disease goes on until Treat cures it."])
        words = f"+{life.disease} disease" + ", unless cured" * bool(ahead.cures and life.disease)
        yield Token("disease", words, "Diseases", help, TOPIC, "warning")
    if life.spared:
        help = "Each level spares as many months of stress and disease as the medical skill."
        yield Token(
            "life-support", f"−{life.spared} life support", "Life support", help, TOPIC, "good"
        )
