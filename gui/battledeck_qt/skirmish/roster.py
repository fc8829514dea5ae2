"""Every character in the skirmish, by side, with how it stands."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from battledeck.skirmish import stats
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.state import Scene, SkirmishView
from battledeck.skirmish.victory import goal_progress, goal_words
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.character import portrait
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.shell.seats import OPPONENT_LINE, Introductions, paint_opponent
from battledeck_qt.skirmish.tokens import paint_vitals

_TOPIC = "Time and turns"


class Roster(Sheet):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(theme.size("roster_width") - 12)
        self.rows: dict[int, QRectF] = {}
        self.opponents: Introductions = {}
        self.setAccessibleName("Roster")

    def show_view(self, view: SkirmishView, selected: int | None, opponents: Introductions) -> None:
        self.opponents = opponents
        standing = ", ".join(f.name for f in view.scene.fighters if f.standing)
        self.show_page(standing, lambda page: self._paint(page, view, selected))

    def _paint(self, page: Page, view: SkirmishView, selected: int | None) -> None:
        scene, painter, self.rows = view.scene, page.painter, {}
        for seat in sorted(range(len(scene.setup.sides)), key=lambda seat: seat != view.seat):
            line = page.take(26)
            paint.side_mark(painter, QPointF(line.left() + 5, line.center().y() + 2), 4.5, seat)
            words = scene.setup.sides[seat] + " (you)" * (seat == view.seat)
            paint.text(
                painter,
                line.adjusted(16, 4, 0, 0),
                words,
                theme.font("small", bold=True),
                theme.side(seat),
            )
            if seat in self.opponents:
                paint_opponent(painter, line := page.take(OPPONENT_LINE), self.opponents[seat][0])
                page.explain(line, *self.opponents[seat], "Opponents")
            for goal in (goal for goal in scene.setup.goals if goal.seat == seat):
                line, accent = page.take(18), theme.colour("accent")
                art.draw_icon(
                    painter, "flag", QPointF(line.left() + 5, line.center().y()), 12, accent
                )
                paint.text(
                    painter,
                    line.adjusted(16, 0, 4, 0),
                    goal_progress(scene, goal),
                    theme.font("small"),
                    accent,
                )
                page.explain(
                    line,
                    "Goal",
                    f"It wins at once if it can {goal_words(scene, goal)}.",
                    "Winning a skirmish",
                )
            for fighter in (fighter for fighter in scene.fighters if fighter.seat == seat):
                line = self.rows[fighter.id] = page.take(38).adjusted(-6, 1, 6, -1)
                if fighter.id == selected:
                    paint.box(painter, line, theme.colour("hover"), theme.side(seat, 0.6), 5)
                with paint.saved(painter, 1 if fighter.standing else 0.45):
                    _paint_fighter(painter, line, scene, fighter)
                page.explain(
                    line,
                    fighter.name,
                    "The bars are its Stress, and what is left of its worst wound.",
                    _TOPIC,
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for id, line in self.rows.items():
            under = self.placing.mapRect(line).contains(event.position())
            if under and event.button() == Qt.MouseButton.LeftButton:
                self.picked.emit(id)


def _badge(scene: Scene, fighter: Fighter) -> tuple[str, str]:
    if not fighter.standing:
        return fighter.fate, "muted"
    if scene.active == fighter.id:
        return f"{stats.time(scene, fighter)} Time", "accent"
    if fighter.cell == NOWHERE:
        return "hidden", "cloak"
    return ("done", "muted") if fighter.done else ("ready", "good")


def _paint_fighter(painter: QPainter, rect: QRectF, scene: Scene, fighter: Fighter) -> None:
    spot = QPointF(rect.left() + 19, rect.center().y())
    art.draw_turned(painter, portrait(scene, fighter), spot, 32, 0, theme.side(fighter.seat))
    line = QRectF(rect.left() + 40, rect.top() + 2, rect.width() - 46, 16)
    paint.text(painter, line, fighter.name, theme.font(bold=True), theme.colour("text"))
    line.translate(0, 16)
    words, colour = _badge(scene, fighter)
    paint.text(painter, line, words, theme.font("small"), theme.colour(colour), paint.RIGHT)
    if fighter.standing:
        paint_vitals(
            painter, scene, fighter, QRectF(line.left(), line.top() + 4, line.width() - 48, 9)
        )
