"""Each people's loyalty and fear, its tax and its senator."""

from PySide6.QtCore import QPointF, QRectF

from battledeck.core.words import capital
from battledeck.voyage.counsel.senate import notes
from battledeck.voyage.counsel.wording import people_name
from battledeck.voyage.peoples.cultures import Culture
from battledeck.voyage.senate.records import CONTENT, UTMOST
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import grid, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.captains.marks import paint_mark
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.gauges import paint_gauge
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.senate import marks

_COLUMNS, _HEIGHT = 4, 60
_FEELINGS = (("loyalty", "good"), ("panic", "cloak"))


class Moods(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Loyalty and fear", marks.MOODS, 760)

    def refresh(self) -> None:
        self.follow(self.helm.view)

    def draw(self, page: Page) -> None:
        """The nearest to rebellion come first."""
        view = self.helm.view
        moods, line = view.world.senate.moods, page.take(18, 3)
        for (icon, shade), name in zip(_FEELINGS, ("Loyalty", "Fear"), strict=True):
            art.draw_icon(page.painter, icon, start_of(line, 7), 12, theme.colour(shade))
            small(page.painter, line.adjusted(17, 0, 0, 0), name)
            line.adjust(72, 0, 0, 0)
        small(page.painter, line, notes.REBELLION, align=paint.RIGHT)
        cultures = sorted(view.setup.gazetteer.peoples, key=lambda each: max(moods[each.id][:2]))
        for culture, cell in zip(
            cultures, grid(page, len(cultures), _COLUMNS, _HEIGHT), strict=True
        ):
            self._people(page, cell, culture)
            spot = self.link(cell, capital(people_name(view, culture.id)), "Peoples", culture.id)
            self.touch(page, spot, notes.people_words(view, culture.id))

    def _people(self, page: Page, cell: QRectF, culture: Culture) -> None:
        view, painter = self.helm.view, page.painter
        mood, senator = view.world.senate.moods[culture.id], view.world.senate.senator(culture.id)
        fill = theme.blend(theme.colour("card"), theme.colour("warning"), 0.14 * mood.rebel)
        paint.box(painter, cell, fill, theme.colour("warning" if mood.rebel else "border"), 5)
        paint_emblem(painter, paint.square(centre := start_of(cell, 24), 18), culture)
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


def _gauge(page: Page, line: QRectF, level: int, icon: str, shade: str) -> None:
    """With a notch at the level that keeps the peace."""
    painter, bar = page.painter, line.adjusted(16, 5, -20, -5)
    art.draw_icon(painter, icon, start_of(line, 6), 11, theme.colour(shade))
    fill = level / UTMOST, theme.colour(shade, 1 if level >= CONTENT else 0.55)
    paint_gauge(painter, bar, fill, notch=CONTENT / UTMOST)
    small(painter, line, str(level), "text" if level else "muted", paint.RIGHT)
