"""The officers who serve, and the berths that are free."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal

from battledeck.core.words import count, ordinal
from battledeck.voyage import crew, health
from battledeck.voyage.counsel.people import honours, sheets, standings
from battledeck.voyage.state import CareerView, Officer
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.pieces.portraits import TONES, paint_portrait

WIDTH = 196
TOPIC = "Officers and experience"
_ROW, _VACANCY, _BERTH = 38, 24, 16


class Roster(Touchable):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("Officers", TOPIC, WIDTH - 12)
        self._shown: tuple[CareerView, Officer] | None = None

    def show_crew(self, view: CareerView, chosen: Officer) -> None:
        self._shown = view, chosen
        self.update()

    def draw(self, page: Page) -> None:
        if not self._shown:
            return
        view, chosen = self._shown
        _paint_berths(page, view)
        for officer in view.captain.officers:
            rect = page.take(_ROW, 2).adjusted(-6, 0, 2, 0)
            _paint_officer(page, rect, view, officer, chosen=officer.id == chosen.id)
            pick = partial(self.picked.emit, officer.id)
            self.spots.append(Spot(rect, officer.name, pick, f"Show the sheet of {officer.name}."))
        for _ in range(crew.berths(view, view.seat) - len(view.captain.officers)):
            _paint_vacancy(page)
        if len(view.captain.officers) < crew.MOST_OFFICERS:
            page.prose(_recruiting(view))


def _recruiting(view: CareerView) -> str:
    score, own = standings.next_berth(view, view.seat), view.world.standings[view.seat].score
    more = f" Raise your score from {own} to {score} for more." if score else ""
    return f"Recruits are won in adventures, and need a free berth.{more}"


def _paint_vacancy(page: Page) -> None:
    rect, faint = page.take(_VACANCY, 3).adjusted(-5, 1, 1, 0), theme.colour("faint")
    paint.ink(page.painter, None, None)
    page.painter.setPen(paint.pen(faint, dashed=True))
    page.painter.drawRoundedRect(rect, 5, 5)
    art.draw_icon(page.painter, "person", start_of(rect, 18), 14, faint)
    small(page.painter, rect.adjusted(_ROW + 2, 0, 0, 0), "Free berth")


def _paint_berths(page: Page, view: CareerView) -> None:
    """Taken, free, or locked until the captain stands higher."""
    serving, berths = len(view.captain.officers), crew.berths(view, view.seat)
    top = caption(page, "Officers", count(max(0, berths - serving), "free berth"))
    line = page.take(_BERTH, 6)
    pitch = line.width() / crew.MOST_OFFICERS
    for place in range(crew.MOST_OFFICERS):
        cell = QRectF(line.left() + place * pitch, line.top(), pitch - 2, _BERTH)
        if place < serving:
            paint.box(page.painter, cell, theme.colour("accent" if place < berths else "muted"))
            icon, tone = "person", "on-accent"
        elif place < berths:
            paint.box(page.painter, cell, None, theme.colour("accent"))
            icon, tone = "plus", "accent"
        else:
            icon, tone = "lock", "faint"
        art.draw_icon(page.painter, icon, cell.center(), 10, theme.colour(tone))
    place_now = ordinal(standings.place_in_score(view.world, view.seat))
    words = (
        f"Berths come with the rivals that you outscore: 1 for none, up to {crew.MOST_OFFICERS} in "
        f"the top tenth. You are {place_now} of {len(view.world.captains)}. "
        "Nobody leaves if you fall."
    )
    page.explain(top | line, count(berths, "berth"), words, TOPIC)


def _paint_officer(
    page: Page, rect: QRectF, view: CareerView, officer: Officer, *, chosen: bool
) -> None:
    painter, tone = page.painter, TONES[officer.calling]
    fill = theme.colour("hover") if chosen else theme.colour("raised", 0.5)
    paint.box(painter, rect, fill, theme.colour("accent") if chosen else None, 5)
    paint_portrait(painter, QRectF(rect.left() + 3, rect.top() + 3, _ROW - 6, _ROW - 6), officer)
    upper = rect.adjusted(_ROW + 3, 2, -4, -_ROW / 2 + 1)
    lower = upper.translated(0, _ROW / 2 - 2)
    paint.text(painter, upper, officer.name, theme.font(bold=chosen), theme.colour("text"))
    for icon, shade, words in _marks(view, officer):
        art.draw_icon(
            painter, icon, QPointF(lower.right() - 7, lower.center().y()), 12, theme.colour(shade)
        )
        page.explain(lower.adjusted(lower.width() - 14, 0, 0, 0), officer.name, words, TOPIC)
        lower.setRight(lower.right() - 14)
    art.draw_icon(painter, officer.calling, start_of(lower, 6), 11, theme.colour(tone))
    level = officer.grade(officer.calling).level
    small(painter, lower.adjusted(15, 0, 0, 0), f"{sheets.TITLES[officer.calling]} {level}", tone)


def _marks(view: CareerView, officer: Officer) -> list[tuple[str, str, str]]:
    """Each is an icon, a colour and its meaning."""
    marks = [("injury", "injury", "Injured.")] * bool(officer.injuries)
    marks += [("disease", "warning", "Ill.")] * bool(officer.diseases)
    if post := honours.post_of(view, officer):
        marks.append(("senate", "accent", f"{post.name}. {post.help}"))
    if health.risk_of_death(view.setup, officer.age):
        marks.append(("clock", "warning", "Old enough to die."))
    due = [
        each for each in sheets.trainings(view, view.captain, officer) if each.outlook.turns == 1
    ]
    for change, icon, tone in ((1, "chevron-up", "good"), (-1, "chevron-down", "warning")):
        if moving := [each for each in due if each.outlook.change == change]:
            lines = (f"{each.speciality.capitalize()} {each.outlook_words}." for each in moving)
            marks.append((icon, tone, "\n".join(lines)))
    return marks
