"""The card of whatever is being edited, and under it its points or the designs that it touches."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent

from battledeck.core.words import capital
from battledeck.files.changes import differences
from battledeck.lab.bench import Bench
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.explained import Explained
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.kit import StudioKit

_ASPECT = 88.9 / 63.5
_CARD_SHARE = 0.53
"""Of the screen's height."""
_MARGIN = 8
_TOPIC = "Editing cards"


def caption(page: Page, words: str, figure: str = "") -> QRectF:
    page.take(5)
    line, font = page.take(17), theme.font("small", bold=True)
    paint.text(page.painter, line, words.upper(), font, theme.colour("muted"))
    paint.text(page.painter, line, figure, font, theme.colour("text"), paint.RIGHT)
    return line


def warnings(page: Page, bench: Bench, flaws: Iterable[str], topic: str) -> None:
    """Of the design that is being edited."""
    picture = getattr(bench.document, "picture", "")
    lost = [f"its picture {picture} is missing"] * (picture not in ("", *bench.stock.pictures))
    for flaw in (*flaws, *lost):
        _warning(page, flaw, topic)


def _warning(page: Page, flaw: str, topic: str) -> None:
    words = f"{capital(flaw)}."
    painter, colour = page.painter, theme.colour("warning")
    art.draw_icon(painter, "warning", QPointF(page.left + 7, page.top + 9), 14, colour)
    painter.setFont(theme.font("small"))
    painter.setPen(colour)
    room = QRectF(page.left + 20, page.top + 2, page.width - 20, 1e4)
    line = page.take(painter.drawText(room, Qt.TextFlag.TextWordWrap, words).height(), 5)
    page.explain(line, "Warning", "It can still be saved and played.", topic)


class _Card(Explained):
    def __init__(self, desk: Desk, kit: StudioKit) -> None:
        super().__init__()
        self._desk, self._kit = desk, kit
        self.setAccessibleName("Card")

    def paintEvent(self, _: QPaintEvent) -> None:
        bench = self._desk.bench
        with paint.smooth(self) as painter, theme.using(theme.current()):  # As it will print.
            self.notes = self._kit.face(painter, QRectF(self.rect()), bench.stock, bench.focus)


class Showcase(Part):
    def __init__(self, desk: Desk, kit: StudioKit) -> None:
        super().__init__(desk)
        self._kit, self.card, self.sheet = kit, _Card(desk, kit), Sheet()
        self.sheet.setAccessibleName("Points and warnings")
        top = widgets.row(_MARGIN, self.card, _MARGIN, gap=0)
        self.setLayout(widgets.column(_MARGIN, top, 6, widgets.scrolling(self.sheet), gap=0))
        desk.rested.connect(self._list_touched)

    def resizeEvent(self, _: QResizeEvent) -> None:
        width = round(min(400, max(240, self.height() * _CARD_SHARE / _ASPECT)))
        self.card.setFixedSize(width, round(width * _ASPECT))
        self.setFixedWidth(width + 2 * _MARGIN)

    def refresh(self) -> None:
        bench, workshop = self.desk.bench, self.desk.workshop
        self.card.setVisible(hasattr(bench.document, "name"))
        self.card.setAccessibleDescription(bench.stock.name_of(bench.focus))
        self.card.update()
        if bench.focus.kind.design:
            saved = workshop.focus_saved  # By the time it is painted, a card may be in hand.
            self.sheet.show_page("", lambda page: self._kit.bill(page, bench, saved))

    def _list_touched(self) -> None:
        bench, saved = self.desk.bench, self.desk.workshop.folder.saved
        if bench.focus.kind.design:
            return
        was, rows = bench.as_saved(saved), bench.touched(saved)
        changes = list(differences(was, bench.document)) if was else []

        def draw(page: Page) -> None:
            if changes:
                caption(page, "Since it was saved")
                page.prose("\n".join(changes))
            caption(
                page, f"{'This change touches' if changes else 'A change would touch'} {len(rows)}"
            )
            for key, (old, new) in rows.items():
                line = page.take(24)
                self._kit.thumbnail(
                    page.painter, QRectF(line.left(), line.top(), 22, 22), bench.stock, key
                )
                name, text = bench.stock.name_of(key), theme.colour("text")
                paint.text(page.painter, line.adjusted(30, 0, -92, 0), name, theme.font(), text)
                moved = old != new
                points = f"{f'{old} → ' * moved}{new} {self._kit.unit}"
                ink = theme.colour("accent" if moved else "muted")
                paint.text(page.painter, line, points, theme.font("small"), ink, paint.RIGHT)
                page.explain(line, name, "Its points without this change, and with it.", _TOPIC)

        self.sheet.show_page(", ".join(map(bench.stock.name_of, rows)), draw)
