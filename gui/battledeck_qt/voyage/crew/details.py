"""The foot of an officer's sheet: what one speciality does, the skill tree, and late lessons."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from battledeck.core.words import capital, percent, signed
from battledeck.mechanics.coins import chance
from battledeck.voyage.counsel.people import sheets
from battledeck.voyage.counsel.people.sheets import Lesson, Training
from battledeck.voyage.counsel.wording import tries
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import ROOT, SPECIALITIES, TREE, Speciality
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.pieces.portraits import TONES

TOPIC = "Officers and experience"
_LINE, _BARS, _STOREY = 15, 26, 30
_DIFFICULTIES = range(1, 7)
_MOST_LESSONS = 8


def paint_uses(page: Page, setup: Setup, training: Training) -> None:
    speciality, level = training.speciality, training.grade.level
    caption(page, f"{speciality} at level {level}", tone=TONES[speciality])
    now, then = (sheets.uses(setup, speciality, each) for each in (level, level + 1))
    for (work, figure), (_, better) in zip(now, then, strict=True):
        line = page.take(_LINE)
        taken = paint.width_of(figure, theme.font("small", bold=True)) + 4
        small(page.painter, line.adjusted(0, 0, -taken, 0), work)
        small(page.painter, line, figure, "text", paint.RIGHT, bold=True)
        page.explain(line, work, f"Now: {figure}.\nAt level {level + 1}: {better}.", TOPIC)
    if training.lent:
        line = page.take(_LINE)
        small(page.painter, line, "A fitted pod lends", "accent")
        small(page.painter, line, f"+{tries(training.lent)}", "accent", paint.RIGHT, bold=True)
        words = "It adds to the ship's coin rolls in its people's speciality, but not ashore."
        page.explain(line, "A pod's speciality", words, "peoples.md")
    _paint_chances(page, speciality, level + training.lent)


def _paint_chances(page: Page, speciality: Speciality, level: int) -> None:
    """Of the coin roll at each difficulty, in front of what the next level would give."""
    painter, whole, tone = page.painter, page.take(_BARS + 2 * _LINE + 4), TONES[speciality]
    base, left = whole.bottom() - _LINE, whole.left() + 50
    small(painter, QRectF(whole.left(), base - _LINE, 50, _LINE), "Chance")
    small(painter, QRectF(whole.left(), base, 52, _LINE), "Difficulty")
    pitch = (whole.right() - left) / len(_DIFFICULTIES)
    for place, difficulty in enumerate(_DIFFICULTIES):
        cell = QRectF(left + place * pitch, whole.top(), pitch, whole.height())
        now, then = chance(level, difficulty), chance(level + 1, difficulty)
        for share, alpha in ((then, 0.3), (now, 1)):
            bar = QRectF(cell.left() + 3, base - _BARS * share, pitch - 6, _BARS * share)
            paint.box(painter, bar, theme.colour(tone, alpha), radius=1.5)
        over = QRectF(cell.left() - 3, base - _BARS * then - 12, pitch + 6, 12)
        paint.text(
            painter, over, percent(now), theme.font("tiny"), theme.colour("text"), paint.CENTRE
        )
        small(painter, QRectF(cell.left(), base, pitch, _LINE), str(difficulty), align=paint.CENTRE)
        words = (
            f"One of the tries must show {difficulty} heads in a row. "
            f"That is {percent(now)} now, and {percent(then)} a level higher."
        )
        page.explain(cell, f"Difficulty {difficulty}", words, "The coin roll")


def paint_tree(page: Page, speciality: Speciality) -> None:
    painter, chances = page.painter, sheets.kinship(speciality)
    caption(page, "Skill tree")
    whole = page.take(2 * _STOREY + 38)
    pitch = whole.width() / len(SPECIALITIES)

    def spot_of(place: str) -> QPointF:
        if place not in TREE:
            along = pitch * (SPECIALITIES.index(place) + 0.5)
            return QPointF(whole.left() + along, whole.top() + 9 + 2 * _STOREY)
        below = [spot_of(branch) for branch in TREE[place]]
        return QPointF(sum(each.x() for each in below) / len(below), below[0].y() - _STOREY)

    for fork, branches in TREE.items():
        top = spot_of(fork)
        for branch in branches:
            end, lit = spot_of(branch), branch == speciality
            painter.setPen(paint.pen(theme.colour(TONES[speciality] if lit else "faint"), 1 + lit))
            bend = top.y() + _STOREY / 2 - 1
            painter.drawPolyline(
                QPolygonF([top, QPointF(top.x(), bend), QPointF(end.x(), bend), end])
            )
        paint.chip(
            painter,
            paint.chip_rect(top, fork, size="tiny"),
            fork,
            theme.colour("muted"),
            size="tiny",
        )
    walk = f"A walk goes up, and then up or down with even chances. From {ROOT} it goes down."
    page.explain(whole, "Skill tree", walk, TOPIC)
    for leaf, share in chances.items():
        spot, tone, lit = spot_of(leaf), theme.colour(TONES[leaf]), leaf == speciality
        paint.dot(painter, spot, 11, tone if lit else theme.colour("panel"), tone)
        art.draw_icon(painter, leaf, spot, 13, theme.colour("panel") if lit else tone)
        under = QRectF(spot.x() - pitch / 2, spot.y() + 12, pitch, _LINE)
        small(painter, under, str(share), "text", paint.CENTRE, bold=True)
        words = f"The chance that a point earned in {speciality} brings another in {leaf}."
        title = f"{leaf.capitalize()}: {share}, or {percent(float(share))}"
        page.explain(under.adjusted(0, -24, 0, 0), title, words, TOPIC)
    page.prose("Each point earned brings another, by these chances.")


def paint_lessons(page: Page, lessons: Sequence[Lesson], turns: int) -> None:
    caption(page, "Earned", f"last {turns} turns")
    if not lessons:
        page.prose("Nothing. Experience comes from the ranking tables, adventures and fights.")
    for each in lessons[:_MOST_LESSONS]:
        line, points = page.take(_LINE + 1), signed(each.points)
        tone = theme.colour(TONES[each.speciality])
        art.draw_icon(page.painter, each.speciality, start_of(line, 6), 12, tone)
        figure, shade = (
            QRectF(line.left() + 14, line.top(), 28, _LINE + 1),
            "text" if each.points > 0 else "warning",
        )
        small(page.painter, figure, points, shade, paint.RIGHT, bold=True)
        cause = capital(each.cause)
        small(page.painter, line.adjusted(48, 0, 0, 0), cause)
        page.explain(
            line, cause, f"{points} in {each.speciality}, the last on turn {each.turn}.", TOPIC
        )
