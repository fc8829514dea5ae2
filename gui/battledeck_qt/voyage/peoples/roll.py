"""Every people as a tile: its enemy beside it, the captain's influence, and its loyalty."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.voyage.counsel.peoples import regard
from battledeck.voyage.counsel.peoples.regard import Regard
from battledeck.voyage.senate.records import CONTENT, UTMOST, Mood
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, grid, small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.gauges import paint_gauge
from battledeck_qt.voyage.pieces.ledger import Ledger

_ABREAST, _HEIGHT, _EMBLEM, _GAP = 6, 54, 32, 3


class Roll(Ledger):
    def __init__(self, helm: Helm, choose: Callable[[str], None]) -> None:
        super().__init__(helm, "The peoples", "Influence", 470)
        self._choose, self._chosen, self._regards = choose, "", list[Regard]()

    def show_chosen(self, people: str) -> None:
        if self.follow(self.helm.view, people):
            self._chosen, self._regards = people, regard.roll_call(self.helm.view)

    def draw(self, page: Page) -> None:
        view = self.helm.view
        self._draw_key(page, caption(page, "Peoples"))
        tiles = grid(page, len(self._regards), _ABREAST, _HEIGHT, _GAP)
        feuds = sum(each.culture.enemy is not None for each in self._regards)
        pairs = [tiles[n].united(tiles[n + 1]) for n in range(0, feuds, 2)]
        for rect in (*pairs, *tiles[feuds:]):
            edge = theme.colour("warning", 0.4) if rect in pairs else None
            paint.box(page.painter, rect, theme.colour("raised", 0.55), edge, 6)
        for tile, seen in zip(tiles, self._regards, strict=True):
            self._draw_tile(page, tile, seen)
        for rect, seen in zip(pairs, self._regards[::2], strict=False):
            spot = QPointF(rect.center().x(), rect.top() + 3 + _EMBLEM / 2)
            paint.dot(page.painter, spot, 7, theme.colour("panel"), theme.colour("warning", 0.6))
            art.draw_icon(page.painter, "feud", spot, 9, theme.colour("warning"))
            area = QRectF(spot - QPointF(7, 7), spot + QPointF(7, 7))
            self.explain(page, area, "Enemies", regard.feud_words(view, seen.culture))

    def _draw_key(self, page: Page, line: QRectF) -> None:
        """From the right, each of a tile's marks with what it means."""
        painter, font, own = page.painter, theme.font("small"), self.helm.captain is not None

        def name(words: str, width: float) -> QRectF:
            small(painter, line, words, align=paint.RIGHT)
            right = line.right() - paint.width_of(words, font) - 3
            line.setRight(right - width - 9)
            return QRectF(right - width, line.top(), width, line.height())

        if any(each.mood for each in self._regards):
            bar = name("loyalty", 18).adjusted(0, 7, 0, -6)
            paint_gauge(painter, bar, (0.7, theme.colour("good")))
        for words, tone in (("a rival's lead", "muted"), ("you lead", "accent")) if own else ():
            art.draw_icon(painter, "capital", name(words, 10).center(), 10, theme.colour(tone))
        small(
            painter, name("your influence" if own else "most influence", 9), "7", "text", bold=True
        )

    def _draw_tile(self, page: Page, tile: QRectF, seen: Regard) -> None:
        painter, view, culture = page.painter, self.helm.view, seen.culture
        if culture.id == self._chosen:
            paint.box(painter, tile, theme.colour("hover"), theme.colour("accent"), 6, 1.4)
        emblem = QRectF(tile.left() + 7, tile.top() + 3, _EMBLEM, _EMBLEM)
        with paint.saved(painter, 1 if seen.pods else 0.4):
            paint_emblem(painter, emblem, culture)
        self._draw_influence(
            page, QRectF(emblem.topRight(), tile.topRight() + QPointF(-5, 36)), seen
        )
        name = QRectF(
            tile.left() + 1, emblem.bottom() + (0 if seen.mood else 2), tile.width() - 2, 13
        )
        size = (
            "small" if paint.width_of(culture.name, theme.font("small")) <= name.width() else "tiny"
        )
        ink = theme.colour("text" if seen.pods else "muted")
        paint.text(painter, name, culture.name, theme.font(size), ink, paint.CENTRE)
        if seen.mood:
            _paint_mood(
                page, QRectF(tile.left() + 7, tile.bottom() - 5, tile.width() - 14, 3), seen.mood
            )
        if seen.mood and seen.mood.rebel:
            spot = emblem.bottomLeft() + QPointF(2, -6)
            paint.dot(painter, spot, 6.5, theme.colour("panel"), theme.colour("warning"))
            art.draw_icon(painter, "flame", spot, 10, theme.colour("warning"))
        hint = regard.leader_words(view, seen)
        touched = Spot(tile, culture.name, partial(self._choose, culture.id), hint)
        self.touch(page, touched, regard.regard_words(view, seen))

    def _draw_influence(self, page: Page, rect: QRectF, seen: Regard) -> None:
        """Under it is a crown: bright if the captain leads, and otherwise with the leader's."""
        painter, leading = page.painter, self.helm.view.seat in seen.leaders
        held = seen.most if seen.influence is None else seen.influence
        tone = "accent" if leading else "text" if held > 0 else "warning" if held else "faint"
        font = theme.font("heading" if -10 < held < 100 else "body", display=True)
        top, foot = rect.adjusted(0, 0, 0, -13), rect.adjusted(0, 21, 0, -1)
        paint.text(painter, top, regard.figure(held), font, theme.colour(tone), paint.CENTRE)
        if not seen.leaders or seen.influence is None:
            return
        words, font = "" if leading else str(seen.most), theme.font("tiny")
        left = foot.center().x() - (10 + paint.width_of(words, font)) / 2
        tint = theme.colour("accent" if leading else "muted")
        art.draw_icon(painter, "capital", QPointF(left + 4.5, foot.center().y()), 9, tint)
        foot.setLeft(left + 10)
        paint.text(painter, foot, words, font, tint)


def _paint_mood(page: Page, bar: QRectF, mood: Mood) -> None:
    """Loyalty, with any fear beyond it, and a notch at the level that keeps the peace."""
    fear = mood.fear / UTMOST, theme.colour("cloak")
    loyalty = mood.loyalty / UTMOST, theme.colour("warning" if mood.rebel else "good")
    paint_gauge(page.painter, bar, fear, loyalty, notch=CONTENT / UTMOST)
