"""The coming turns, with what is known of each ship's luck. A click asks for more."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from battledeck.voyage.counsel import wording
from battledeck.voyage.counsel.religion import almanac
from battledeck.voyage.counsel.religion.almanac import Almanac, Moment
from battledeck.voyage.religion.records import Creed, Luck
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.pieces import paint_ship
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.religion.tones import LUCKS

_NAMES, _OWN, _ROOM = 104, 27, 168
"""The names' width, the height of the captain's own row, and that of all the others together."""
_LEAST_ROW, _MOST_TURNS = 15, 41
_ROWS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


def _paint_luck(painter: QPainter, cell: QRectF, luck: Luck) -> None:
    """The two that leave nothing to chance fill their cells."""
    tint, sure = theme.colour(LUCKS[luck]), luck in ("blessed", "doomed")
    paint.box(
        painter,
        cell,
        tint if sure else theme.faded(tint, 0.2),
        None if sure else theme.faded(tint, 0.6),
    )
    side = min(cell.width(), cell.height()) - 3
    icon, side = ("minus", side * 0.6) if luck == "neutral" else (luck, side)
    art.draw_icon(painter, icon, cell.center(), side, theme.colour("panel") if sure else tint)


class AlmanacSheet(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Almanac", "Luck", 780)
        self._creed: Creed | None = None
        self._turns = range(0)

    def show_creed(self, creed: Creed | None) -> None:
        """The kind of mana that a click would spend."""
        self._creed = creed
        self.follow(self.helm.view, self.helm.orders, self.helm.live, creed)

    def draw(self, page: Page) -> None:
        book = almanac.almanac(self.helm.view, self.helm.orders)
        self._turns = book.turns[:_MOST_TURNS]
        self._draw_heading(page)
        for turn, cell in self._cells(line := page.take(14)):
            now = turn == self._turns[0]
            font, ink = theme.font("tiny", bold=now), theme.colour("accent" if now else "muted")
            words = "now" if now else str(turn)
            paint.text(page.painter, cell.adjusted(-3, 0, 3, 0), words, font, ink, paint.CENTRE)
        self.explain(page, line, "Turns", "A prophecy is of one ship and one turn.")
        height = max(_LEAST_ROW, min(_OWN, _ROOM // max(1, len(book.ships) - 1)))
        for ship in book.ships:
            own = ship == self.helm.view.seat
            self._draw_ship(page, page.take(_OWN if own else height, 2 * own), book, ship)
        small(page.painter, page.take(16, 1), almanac.USE)

    def _draw_heading(self, page: Page) -> None:
        painter, line = page.painter, page.take(22, 2).adjusted(0, 5, 0, 0)
        small(painter, line, "ALMANAC", bold=True)
        if self.helm.live and self._creed:
            prompt = almanac.prompt(self.helm.view, self._creed)
            small(painter, line.adjusted(_NAMES, 0, 0, 0), prompt)
        right = line.right()
        for luck in reversed(wording.LUCKS):
            width = 21 + paint.width_of(luck.title(), theme.font("small"))
            entry = QRectF(right - width, line.top(), width, line.height())
            _paint_luck(painter, QRectF(entry.left(), entry.top(), 17, 17), luck)
            small(painter, entry, luck.title(), align=paint.RIGHT)
            self.explain(page, entry, luck.title(), almanac.share_words(self.helm.view.setup, luck))
            right = entry.left() - 10

    def _cells(self, line: QRectF) -> list[tuple[int, QRectF]]:
        pitch = (line.width() - _NAMES) / len(self._turns)
        first = QRectF(line.left() + _NAMES, line.top() + 1, pitch - 2, line.height() - 2)
        return [(turn, first.translated(n * pitch + 2, 0)) for n, turn in enumerate(self._turns)]

    def _draw_ship(self, page: Page, line: QRectF, book: Almanac, ship: int) -> None:
        view, painter, own = self.helm.view, page.painter, ship == self.helm.view.seat
        size = min(24, line.height() + 3)
        paint_ship(painter, start_of(line, 8), size, view.setup, view.world.captains[ship])
        name = QRectF(line.left() + 21, line.top(), _NAMES - 21, line.height())
        small(
            painter,
            name,
            "Your ship" if own else view.setup.sides[ship],
            "text" if own else "muted",
            bold=own,
        )
        for turn, cell in self._cells(line):
            moment = Moment(ship, turn)
            if luck := book.known.get(moment):
                _paint_luck(painter, cell, luck)
            elif moment in book.asked:
                paint.box(painter, cell, theme.colour("accent", 0.2), theme.colour("accent"))
                art.draw_icon(
                    painter,
                    "eye",
                    cell.center(),
                    min(15, cell.height() - 2),
                    theme.colour("accent"),
                )
            else:
                shade = (1 if own else 0.6) * (0.4 if turn == self._turns[0] else 1)
                paint.box(
                    painter, cell, theme.colour("hover" if turn % 5 == 0 else "raised", shade)
                )
            words = almanac.moment_words(self.helm.view, book, moment, self._creed)
            ask = partial(self._ask, book, moment)
            self.touch(
                page, Spot(cell, almanac.moment_name(view, moment), ask, words), words, "Prophecy"
            )

    def _ask(self, book: Almanac, moment: Moment) -> None:
        helm = self.helm
        if moment in book.asked:
            helm.withdraw(book.asked[moment])
        elif self._creed and moment not in book.known and moment.turn > self._turns[0]:
            helm.toggle(almanac.foretelling(helm.view, self._creed, moment))
        else:
            helm.hinted.emit(almanac.moment_words(self.helm.view, book, moment, self._creed))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ROWS:
            self._walk(_ROWS[event.key()] * len(self._turns))
        else:
            super().keyPressEvent(event)
