"""An officer's six specialities, each a row that can be picked to be explained below."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from battledeck.voyage.counsel.people import sheets
from battledeck.voyage.counsel.people.sheets import Lesson, Training
from battledeck.voyage.specialities import SPECIALITIES, Speciality
from battledeck.voyage.state import CareerView, Officer
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.crew.details import TOPIC, paint_lessons, paint_tree, paint_uses
from battledeck_qt.voyage.pieces.portraits import TONES, paint_portrait

_ROW, _LEAST_WIDTH = 24, 600
_COLUMNS = {
    "Speciality": (112, "Every officer has a level in all six."),
    "Level": (44, "It is the officer's skill: so many tries in a coin roll."),
    "Experience": (0, "The first box pays this turn's upkeep. Fill all six to rise."),
    "Tables": (56, "What the ranking table pays this officer each turn, as it stands."),
    "Outlook": (130, "If the tables go on paying the same, and nothing else is earned."),
    "Acting": (88, "The best officer aboard does a speciality's work for the ship."),
}
"""Each has its width, or takes what is left."""
_TRENDS = {1: ("chevron-up", "good"), -1: ("chevron-down", "warning"), 0: ("minus", "muted")}


class _Shown(NamedTuple):
    view: CareerView
    officer: Officer
    speciality: Speciality
    lessons: Sequence[Lesson]
    turns: int


class Skills(Touchable):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__("Specialities", TOPIC, _LEAST_WIDTH)
        self._shown: _Shown | None = None
        self.setMinimumHeight(_ROW)

    def show_skills(
        self,
        view: CareerView,
        officer: Officer,
        speciality: Speciality,
        lessons: Sequence[Lesson],
        turns: int,
    ) -> None:
        """The lessons are those of the last so many turns."""
        self._shown = _Shown(view, officer, speciality, lessons, turns)
        self.update()

    def draw(self, page: Page) -> None:
        if not (shown := self._shown):
            return
        for cell, (name, (_, help)) in zip(_cells(page.take(18)), _COLUMNS.items(), strict=True):
            small(page.painter, cell, name.upper(), bold=True)
            page.explain(cell, name, help, TOPIC)
        trainings = sheets.trainings(shown.view, shown.view.captain, shown.officer)
        for each in trainings:
            rect = page.take(_ROW, 1)
            plate = rect.adjusted(-4, 0, 4, 0)
            if each.speciality == shown.speciality:
                tone = TONES[each.speciality]
                paint.box(page.painter, plate, theme.colour(tone, 0.12), theme.colour(tone, 0.7), 5)
            _paint_row(page, rect, each, shown.officer)
            pick, name = partial(self.picked.emit, each.speciality), each.speciality.capitalize()
            self.spots.append(Spot(plate, name, pick, f"Show what {each.speciality} does."))
        _paint_details(page, shown, trainings[SPECIALITIES.index(shown.speciality)])


def _cells(line: QRectF) -> list[QRectF]:
    spare, x, cells = line.width() - sum(w for w, _ in _COLUMNS.values()), line.left(), []
    for width, _ in _COLUMNS.values():
        cells.append(QRectF(x, line.top(), max(20, width or spare) - 2, line.height()))
        x = cells[-1].right() + 2
    return cells


def _paint_row(page: Page, rect: QRectF, each: Training, officer: Officer) -> None:
    painter, tone, text = page.painter, theme.colour(TONES[each.speciality]), theme.colour("text")
    name, level, experience, pay, outlook, acting = _cells(rect)
    title, font = each.speciality.capitalize(), theme.font(bold=each.speciality == officer.calling)
    art.draw_icon(painter, each.speciality, start_of(name, 9), 16, tone)
    paint.text(painter, name.adjusted(24, 0, 0, 0), title, font, text)
    figure = theme.font("heading", display=True)
    paint.text(
        painter, level.adjusted(0, 0, -8, 0), str(each.grade.level), figure, tone, paint.CENTRE
    )

    cost = experience.adjusted(-4, 0, 19 - experience.width(), 0)
    small(painter, cost, f"−{each.upkeep}", align=paint.RIGHT)
    _paint_experience(painter, experience.adjusted(23, 6, -64, -6), each)
    points = each.grade.experience
    held = f"{points} of {each.threshold}" if points <= each.threshold else f"{points}: full"
    small(painter, experience.adjusted(experience.width() - 59, 0, 0, 0), held)
    words = sheets.experience_words(each)
    page.explain(level | experience, f"{title}, level {each.grade.level}", words, TOPIC)

    small(
        painter,
        pay,
        f"+{each.pay} a turn" if each.pay else "nothing",
        "text" if each.pay else "faint",
    )
    page.explain(
        pay, f"Pay in {each.speciality}", sheets.pay_words(each), "Ranking tables and the score"
    )

    icon, shade = _TRENDS[each.outlook.change]
    art.draw_icon(painter, icon, start_of(outlook, 10), 11, theme.colour(shade))
    small(
        painter,
        outlook.adjusted(20, 0, 0, 0),
        each.outlook_words,
        shade,
        bold=each.outlook.turns == 1,
    )
    words = sheets.income_words(each)
    page.explain(outlook, f"{title} {each.outlook_words}", words, TOPIC)
    _paint_acting(page, acting, each, officer)


def _paint_experience(painter: QPainter, rect: QRectF, each: Training) -> None:
    """Each box holds as much as the level. What the tables are about to pay is paler."""
    level, experience = each.grade
    boxes, tone = each.threshold // level, TONES[each.speciality]
    gap, width = 4, (rect.width() - 4) / boxes
    for place in range(boxes):
        box = QRectF(
            rect.left() + place * width + gap * bool(place), rect.top(), width - 1, rect.height()
        )
        paint.box(painter, box, theme.colour("border", 0.6), radius=2)
        for amount, alpha in ((experience + each.pay, 0.4), (experience, 1)):
            if (share := min(1, amount / level - place)) > 0:
                filled = box.adjusted(0, 0, box.width() * (share - 1), 0)
                paint.box(painter, filled, theme.colour(tone, alpha), radius=2)
        if not place:
            short = each.outlook == sheets.Outlook(-1, 1)
            edge = theme.colour("warning" if short else "muted")
            paint.box(painter, box.adjusted(-1, -1, 1, 1), None, edge, 3, 1 + 0.6 * short)


def _paint_acting(page: Page, rect: QRectF, each: Training, officer: Officer) -> None:
    acting, own = each.acting, each.acting.id == officer.id
    paint_portrait(page.painter, QRectF(rect.left(), rect.top() + 2, _ROW - 4, _ROW - 4), acting)
    level = acting.grade(each.speciality).level
    name, shade = acting.name.split(" ")[0], "text" if own else "muted"
    small(page.painter, rect.adjusted(_ROW + 1, 0, 0, 0), name, shade, bold=own)
    help = f"{acting.name} does the ship's {each.speciality} work, at level {level}."
    page.explain(rect, f"Acting in {each.speciality}", help, TOPIC)


def _paint_details(page: Page, shown: _Shown, each: Training) -> None:
    """Side by side, under a rule."""
    setup = shown.view.setup
    paint.box(page.painter, page.take(7).adjusted(0, 5, 0, -1), theme.colour("border"), radius=0)
    parts = [
        partial(paint_uses, setup=setup, training=each),
        *[partial(paint_tree, speciality=each.speciality)] * setup.skill_tree,
        partial(paint_lessons, lessons=shown.lessons, turns=shown.turns),
    ]
    width, top = (page.width + 16) / len(parts), page.top
    for place, draw in enumerate(parts):
        part = Page(page.painter, QRectF(page.left + place * width, top, width - 16, 0))
        draw(part)
        page.notes += part.notes
        page.top = max(page.top, part.top)
