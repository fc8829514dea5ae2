"""Each people's loyalty and fear, its tax and its senator."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.core.words import capital, count
from battledeck.voyage.counsel.senate import polls, wording
from battledeck.voyage.peoples.cultures import Culture
from battledeck.voyage.senate import calendar
from battledeck.voyage.senate.estates import pods_of
from battledeck.voyage.senate.records import CONTENT, UTMOST
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import grid, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.captains.marks import paint_mark
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.senate import marks

_COLUMNS, _HEIGHT = 4, 60
_FEELINGS = (("loyalty", "good"), ("panic", "cloak"))


class Moods(Touchable):
    def __init__(self, helm: Helm) -> None:
        super().__init__("Loyalty and fear", marks.MOODS, 760)
        self._helm = helm

    def refresh(self) -> None:
        self.follow(self._helm.view)

    def draw(self, page: Page) -> None:
        """The nearest to rebellion come first."""
        view = self._helm.view
        moods, line = view.world.senate.moods, page.take(18, 3)
        for (icon, shade), name in zip(_FEELINGS, ("Loyalty", "Fear"), strict=True):
            art.draw_icon(page.painter, icon, start_of(line, 7), 12, theme.colour(shade))
            small(page.painter, line.adjusted(17, 0, 0, 0), name)
            line.adjust(72, 0, 0, 0)
        small(
            page.painter,
            line,
            f"A people rebels while both are below {CONTENT}.",
            align=paint.RIGHT,
        )
        cultures = sorted(view.setup.gazetteer.peoples, key=lambda each: max(moods[each.id][:2]))
        for culture, cell in zip(
            cultures, grid(page, len(cultures), _COLUMNS, _HEIGHT), strict=True
        ):
            self._people(page, cell, culture)
            self._explain(page, cell, culture.id)

    def _people(self, page: Page, cell: QRectF, culture: Culture) -> None:
        view, painter = self._helm.view, page.painter
        mood, senator = view.world.senate.moods[culture.id], view.world.senate.senator(culture.id)
        fill = theme.blend(theme.colour("card"), theme.colour("warning"), 0.14 * mood.rebel)
        paint.box(painter, cell, fill, theme.colour("warning" if mood.rebel else "border"), 5)
        paint_emblem(painter, marks.square(centre := start_of(cell, 24), 36), culture)
        if senator:
            own = senator.holder.seat == view.seat
            stud, rim = centre + QPointF(13, 14), theme.colour("accent" if own else "border")
            paint.dot(painter, stud, 8, theme.colour("panel"), rim, 1 + own)
            paint_mark(painter, stud, 11, view.setup, senator.holder.seat)
        line = QRectF(cell.left() + 49, cell.top() + 3, cell.width() - 55, 16)
        words = "Rebels" if mood.rebel else mood.tax or "no tax"
        room = min(line.width() / 2, paint.width_of(words, theme.font("small", bold=True)) + 4)
        small(painter, line.adjusted(0, 0, -room, 0), culture.name, "text", bold=True)
        shade = "warning" if mood.rebel else "income" if mood.tax else "muted"
        aside = line.adjusted(line.width() - room, 0, 0, 0)
        small(painter, aside, words, shade, paint.RIGHT, bold=mood.rebel)
        for row, (level, feeling) in enumerate(zip(mood[:2], _FEELINGS, strict=True), 1):
            _gauge(page, line.translated(0, 2 + 17 * row), level, *feeling)

    def _explain(self, page: Page, cell: QRectF, people: str) -> None:
        view, senate = self._helm.view, self._helm.view.world.senate
        title, tax = capital(wording.people_name(view, people)), senate.moods[people].tax
        senator, pods = senate.senator(people), count(pods_of(view)[people], "pod")
        sits = f"{wording.whose(view, senator.holder.seat)} officer" if senator else "nobody"
        lines = [
            wording.mood_words(view, people),
            f"The tax of their {pods} goes to the {tax}." if tax else f"Untaxed, with {pods}.",
            f"{capital(sits)} sits for them.",
            f"They vote on turn {calendar.next_election(view, people)}.",
            *([polls.poll(view, people).help] if view.own else []),
        ]
        page.explain(cell, title, "\n".join(lines), marks.MOODS)
        show = partial(self._helm.page_wanted.emit, "Peoples", people)
        self.spots.append(Spot(cell, title, show, f"{title}. Click to see their pods."))


def _gauge(page: Page, line: QRectF, level: int, icon: str, shade: str) -> None:
    """With a notch at the level that keeps the peace."""
    painter, bar = page.painter, line.adjusted(16, 5, -20, -5)
    art.draw_icon(painter, icon, start_of(line, 6), 11, theme.colour(shade))
    paint.box(painter, bar, theme.colour("hover"), radius=2)
    filled = QRectF(bar.x(), bar.y(), bar.width() * level / UTMOST, bar.height())
    paint.box(painter, filled, theme.colour(shade, 1 if level >= CONTENT else 0.55), radius=2)
    notch = QRectF(bar.x() + bar.width() * CONTENT / UTMOST - 0.5, bar.y() - 2, 1, bar.height() + 4)
    paint.box(painter, notch, theme.colour("text"), radius=0)
    small(painter, line, str(level), "text" if level else "muted", paint.RIGHT)
