"""The turns ahead: who votes on each and the captain's chance, over what the Senate will do."""

from PySide6.QtCore import QPointF, QRectF

from battledeck.voyage.counsel.senate import notes, polls, wording
from battledeck.voyage.counsel.wording import people_name
from battledeck.voyage.senate import calendar
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.senate import marks

_KEY = 62
"""The width of the rows' names."""
_POLL, _STAGE = 74, 20


class Calendar(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "The Senate's calendar", marks.ELECTIONS, 760)
        self.setMinimumHeight(_POLL + _STAGE + 6)

    def refresh(self) -> None:
        self.follow(self.helm.view)

    def draw(self, page: Page) -> None:
        view, rows = self.helm.view, (page.take(_POLL, 3), page.take(_STAGE, 1))
        names = (("Turn", 1), ("Election", 25), ("You" * bool(view.own), 58), ("Sitting", 80))
        for name, down in names:
            small(page.painter, QRectF(page.left, rows[0].top() + down, _KEY, 14), name)
        pitch = (page.width - _KEY) / calendar.ROUND
        for place, (turn, day) in enumerate(polls.days(view, calendar.ROUND)):
            poll, stage = (
                QRectF(page.left + _KEY + place * pitch, row.top(), pitch - 2, row.height())
                for row in rows
            )
            self._election(page, poll, turn, day.people)
            self._sitting(page, stage, turn, day)

    def _election(self, page: Page, cell: QRectF, turn: int, people: str) -> None:
        view, painter = self.helm.view, page.painter
        culture, now = view.setup.gazetteer.culture[people], turn == view.world.turn
        poll, held = polls.poll(view, people), polls.defending(view, people)
        lost = held and poll.chance == "none"
        label, shade = (
            ("lost", "warning")
            if lost
            else (poll.label or "–" * bool(view.own), marks.CHANCES[poll.chance])
        )
        fill = theme.blend(theme.colour("raised"), theme.colour("good"), 0.18 * poll.winnable)
        paint.box(painter, cell, fill, theme.colour("accent") if now else None, 4, 1.5)
        line = QRectF(cell.left() + 1, cell.top() + 1, cell.width() - 2, 14)
        words = "Now" if now else str(turn)
        small(painter, line, words, "accent" if now else "muted", paint.CENTRE, bold=now)
        centre = QPointF(cell.center().x(), cell.top() + 30)
        paint_emblem(painter, paint.square(centre, 14), culture)
        if held:
            paint.dot(painter, centre, 16, None, theme.colour("accent"), 2)
        tiny = theme.font("tiny")
        paint.text(
            painter, line.translated(0, 44), culture.name, tiny, theme.colour("text"), paint.CENTRE
        )
        small(painter, line.translated(0, 57), label, shade, paint.CENTRE, bold=True)
        title = f"Turn {turn}: {people_name(view, people)} vote"
        self.touch(
            page, self.link(cell, title, "Peoples", people), notes.election_words(view, poll)
        )

    def _sitting(self, page: Page, cell: QRectF, turn: int, day: calendar.Sitting) -> None:
        view, painter, whole = self.helm.view, page.painter, day.stage == "senate"
        own = polls.has_voice(view, turn, day)
        shade = "accent" if own else "muted"
        paint.box(
            painter, cell, theme.colour("raised"), theme.colour(shade, 0.6) if own else None, 4
        )
        verb = "Draft" if day.stage == "draft" else "Vote"
        words = "Senate" if whole else f"{verb} ({day.committee})"
        small(painter, cell, words, shade, paint.CENTRE, bold=own)
        title = f"{wording.sitting_words(day)} on turn {turn}"
        help = (
            "You have a voice in it."
            if own
            else "You will have nothing to decide." * bool(view.own)
        )
        page.explain(cell, title, help, marks.PROPOSALS)
