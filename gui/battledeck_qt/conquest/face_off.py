"""Two fleets, drawn bow to bow: before a battle, during it, or as it left them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent

from battledeck.conquest import dispatches
from battledeck.conquest.battles import Engagement, opening_damage
from battledeck.conquest.cards import Card
from battledeck.conquest.hulls import boxes, design_of, health, points
from battledeck.conquest.state import ConquestView, Vessel
from battledeck_qt.conquest.colours import tone
from battledeck_qt.conquest.tokens import paint_mark
from battledeck_qt.look import art, paint, preferences, theme, widgets
from battledeck_qt.look.explained import Explained, Note

TOPIC = "Battles in the galaxy"
_WIDTH, _HEAD, _CARD, _PAD = 272, 38, 16, 7
_ROWS = {1: 64, 2: 52, 3: 42}
_CROWDED_ROW = 36
_EASING_MS = 380


class Berth(NamedTuple):
    """One ship's place in the picture."""

    id: int
    art: str
    name: str
    points: int
    was: float
    """The share of its boxes that it brought."""
    left: float
    fate: str = ""
    """In a word, if it is out of the fight."""
    risk: float | None = None
    """The chance that it will be lost."""


class Side(NamedTuple):
    seat: int
    berths: tuple[Berth, ...]
    cards: tuple[Card, ...]


def sides_of(
    view: ConquestView, fight: Engagement, changes: Mapping[int, Mapping[str, object]]
) -> list[Side]:
    """As the battle opens, but for any `changes` to a berth's fields, by ship."""
    system = view.galaxy.system_at(fight.cell)

    def berth(vessel: Vessel) -> Berth:
        design = design_of(view, vessel.seat, vessel.hull, system)
        left = 1 - opening_damage(view, fight, vessel) / boxes(view, vessel, system)
        art, was = f"ships/{design.outline}", max(left, health(view, vessel))
        opening = Berth(vessel.id, art, design.name, points(view, design), was, left)
        return opening._replace(**changes.get(vessel.id, {}))  # type: ignore[arg-type]

    return [
        Side(fleet[0].seat, tuple(map(berth, fleet)), tuple(dispatches.bearing(view, fight, fleet)))
        for fleet in (fight.attackers, fight.defenders)
    ]


class FaceOff(Explained):
    def __init__(self) -> None:
        super().__init__()
        self._view: ConquestView | None = None
        self.sides: Sequence[Side] = ()
        self._earlier: dict[int, float] = {}
        """By ship, the health that its bar is easing from. With none, the fleets are closing."""
        self._easing = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_EASING_MS)
        self._easing.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._easing.valueChanged.connect(lambda _: self.update())
        self.setAccessibleName("The two fleets")

    def show_sides(self, view: ConquestView, sides: Sequence[Side]) -> None:
        before, now = _healths(self.sides), _healths(sides)
        self._view, self.sides = view, sides
        if before != now:
            self._earlier = before if before.keys() == now.keys() else {}
            self._easing.stop()
            if not preferences.reduced_motion():
                self._easing.start()
        cards = max(len(side.cards) for side in sides)
        height = _HEAD + self._rows * self._row + cards * _CARD + _PAD
        widgets.fit_text(self, height=height)
        self.setAccessibleDescription(" ".join(self._spoken(side) for side in sides))
        self.update()

    def _spoken(self, side: Side) -> str:
        assert self._view is not None
        ships = "; ".join(f"{each.name}, {_condition(each)}" for each in side.berths)
        cards = "".join(f" {card.name}." for card in side.cards)
        return f"{self._view.setup.sides[side.seat]}: {ships}.{cards}"

    @property
    def _rows(self) -> int:
        return max(len(side.berths) for side in self.sides)

    @property
    def _row(self) -> int:
        return _ROWS.get(self._rows, _CROWDED_ROW)

    @property
    def _eased(self) -> float:
        running = self._easing.state() == QVariantAnimation.State.Running
        return float(self._easing.currentValue()) if running else 1

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        if not self.sides:
            return
        whole = QRectF(self.rect())
        with paint.smooth(self) as painter, paint.enlarged(painter, whole, _WIDTH - 20) as rect:
            self._paint_space(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5))
            half = rect.width() / 2
            for index, side in enumerate(self.sides):
                column = QRectF(index * half, 0, half, rect.height())
                self._paint_side(
                    painter, column.adjusted(_PAD * (not index), 0, -_PAD * index, 0), side, index
                )

    def _paint_space(self, painter: QPainter, rect: QRectF) -> None:
        """Each realm's colour bleeds in from its own edge."""
        paint.box(painter, rect, theme.colour("space"), theme.colour("border"), 6)
        glow = QLinearGradient(rect.topLeft(), rect.topRight())
        for edge, side in enumerate(self.sides):
            glow.setColorAt(edge, theme.colour(self._tone(side), 0.24))
            glow.setColorAt(0.48 + 0.04 * edge, theme.colour(self._tone(side), 0))
        painter.setBrush(glow)
        painter.drawRoundedRect(rect, 6, 6)
        middle = QPointF(rect.center().x(), _HEAD / 2 + 6)
        art.draw_icon(painter, "duel", middle, 16, theme.colour("faint"))

    def _tone(self, side: Side) -> str:
        assert self._view is not None
        return tone(self._view, side.seat)

    def _paint_side(self, painter: QPainter, rect: QRectF, side: Side, index: int) -> None:
        """The defender's is the attacker's, mirrored."""
        assert self._view is not None

        def span(inset: float, top: float, width: float, height: float) -> QRectF:
            left = rect.right() - inset - width if index else rect.left() + inset
            return QRectF(left, top, width, height)

        align, colour = paint.RIGHT if index else paint.LEFT, theme.colour(self._tone(side))
        name, small = self._view.setup.sides[side.seat], theme.font("small")
        paint_mark(painter, span(0, 5, 12, 16).center(), 5, self._view, side.seat)
        paint.text(
            painter,
            span(15, 5, rect.width() - 18, 16),
            name,
            theme.font("small", bold=True),
            colour,
            align,
        )
        total = f"{sum(berth.points for berth in side.berths if not berth.fate)} points"
        paint.text(
            painter, span(15, 20, rect.width() - 28, 14), total, small, theme.colour("muted"), align
        )
        top = _HEAD + (self._rows - len(side.berths)) * self._row / 2
        for row, berth in enumerate(side.berths):
            place = span(0, top + row * self._row, rect.width(), self._row)
            self._paint_berth(painter, place, berth, self._tone(side), index)
            self._note(painter, place, berth.name, f"{_condition(berth).capitalize()}.")
        for row, card in enumerate(side.cards):
            top, accent = _HEAD + self._rows * self._row + row * _CARD, theme.colour("accent")
            art.draw_icon(
                painter, card.icon or "module", span(0, top, 12, _CARD).center(), 12, accent
            )
            paint.text(
                painter, span(15, top, rect.width() - 18, _CARD), card.name, small, accent, align
            )
            self._note(painter, span(0, top, rect.width(), _CARD), card.name, card.text)

    def _note(self, painter: QPainter, rect: QRectF, title: str, text: str) -> None:
        self.notes.append(Note(painter.transform().mapRect(rect), title, text, TOPIC))

    def _paint_berth(
        self, painter: QPainter, rect: QRectF, berth: Berth, tone: str, index: int
    ) -> None:
        size, inward, eased = min(rect.height() + 6, 58), 1 - 2 * index, self._eased
        spot = QPointF(rect.center().x() + inward * (rect.width() - size) / 2, rect.center().y())
        closing = 0 if self._earlier else 1 - eased
        with paint.saved(painter, (0.25 if berth.fate else 1) * (1 - closing)):
            drawn = spot - QPointF(inward * 40 * closing, 0)
            art.draw_turned(painter, berth.art, drawn, size, 180 * index, theme.colour(tone))
        start = self._earlier.get(berth.id, berth.left)
        if start > berth.left and eased < 1:
            paint.dot(painter, spot, size * eased / 2, theme.colour("warning", 0.8 * (1 - eased)))
        if berth.fate:
            art.draw_icon(
                painter, _FATES.get(berth.fate, "flag"), spot, 20, theme.colour("warning")
            )
        words = QRectF(0, rect.center().y() - 16, rect.width() - size + 2, 32)
        words.moveLeft(rect.right() - words.width() if index else rect.left())
        _paint_words(painter, words, berth, start + (berth.left - start) * eased, tone, index)


_FATES = {"destroyed": "destroyed", "jumped": "jump-out", "trapped": "lock"}


def _paint_words(
    painter: QPainter, rect: QRectF, berth: Berth, left: float, tone: str, index: int
) -> None:
    align, other = (paint.RIGHT, paint.LEFT) if index else (paint.LEFT, paint.RIGHT)
    ink, tiny = theme.colour("muted" if berth.fate else "text"), theme.font("tiny")
    paint.text(
        painter, rect.adjusted(0, 0, 0, -18), berth.name, theme.font("small", bold=True), ink, align
    )
    bar, foot = (
        rect.adjusted(2 * index, 15, 2 * index - 2, -13),
        rect.adjusted(2 * index, 21, 2 * index - 2, 0),
    )
    paint.box(painter, bar, theme.colour("faint", 0.45), radius=1)
    for share, colour in ((berth.was, theme.colour("text", 0.45)), (left, theme.colour(tone))):
        if share > 0:
            part = QRectF(bar.x(), bar.y(), max(1.5, bar.width() * share), bar.height())
            paint.box(
                painter, part.translated(index * (bar.width() - part.width()), 0), colour, radius=1
            )
    if berth.fate:
        paint.text(painter, foot, berth.fate, tiny, theme.colour("warning"), align)
        return
    paint.text(painter, foot, f"{berth.points}", tiny, theme.colour("muted"), align)
    if berth.risk is not None:
        colour = theme.colour("warning" if berth.risk >= 0.5 else "muted")
        paint.text(painter, foot, f"{berth.risk:.0%} lost", tiny, colour, other)


def _condition(berth: Berth) -> str:
    if berth.fate:
        return berth.fate
    state = "undamaged" if berth.left == 1 else f"{berth.left:.0%} of its boxes left"
    risk = "" if berth.risk is None else f", lost in {berth.risk:.0%} of trials on the board"
    return f"{berth.points} points, {state}{risk}"


def _healths(sides: Sequence[Side]) -> dict[int, float]:
    return {berth.id: berth.left for side in sides for berth in side.berths}
