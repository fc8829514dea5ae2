"""Two fleets, drawn bow to bow: before a battle, during it, or as it left them."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPaintEvent

from battledeck.conquest.lineups import Berth, Lineup
from battledeck.conquest.state import ConquestView, System
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.conquest.pieces.tokens import paint_mark, paint_system
from battledeck_qt.look import art, paint, preferences, theme, widgets
from battledeck_qt.look.explained import Explained, Note

TOPIC = "Battles in the galaxy"
_LEAST_WIDTH, _HEAD, _CARD, _PAD, _WORDS = 252, 44, 16, 7, 32
_ROWS = {1: 128, 2: 104, 3: 84, 4: 58}
_CROWDED_ROW = 40
_TALL = 80
"""In a row so high, a ship has its words under it, and not beside it."""
_USUAL_HEIGHT, _ICONS_ABREAST = 320, 7
"""Cards whose names would make it higher, and so push the odds out of sight, are only icons."""
_EASING_MS = 380
_FATES = {"destroyed": "destroyed", "jumped": "jump-out", "trapped": "lock"}


class _Half:
    """One side's part of the picture. The defender's is the attacker's, mirrored."""

    def __init__(self, painter: QPainter, whole: QRectF, mirrored: bool, tint: QColor) -> None:
        self.painter, self.mirrored, self.tint = painter, mirrored, tint
        self.width, self._whole = whole.width() / 2 - _PAD, whole.width()

    def rect(self, inset: float, top: float, width: float, height: float) -> QRectF:
        left = self._whole - _PAD - inset - width if self.mirrored else _PAD + inset
        return QRectF(left, top, width, height)

    def write(
        self, rect: QRectF, words: str, font: QFont, ink: QColor, *, inner: bool = False
    ) -> None:
        align = paint.LEFT if self.mirrored == inner else paint.RIGHT
        paint.text(self.painter, rect, words, font, ink, align)


class FaceOff(Explained):
    def __init__(self) -> None:
        super().__init__()
        self.lineups: Sequence[Lineup] = ()
        self._row = _ROWS[1]
        self._earlier: dict[int, float] = {}
        """By ship, the health that its bar is easing from. With none, the fleets are closing."""
        self._easing = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_EASING_MS)
        self._easing.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._easing.valueChanged.connect(lambda _: self.update())
        self.setAccessibleName("The two fleets")

    def show_fleets(
        self, view: ConquestView, system: System | None, lineups: Sequence[Lineup]
    ) -> None:
        before, now = _healths(self.lineups), _healths(lineups)
        self._view, self._system, self.lineups = view, system, lineups
        if before != now:
            self._earlier = before if before.keys() == now.keys() else {}
            self._easing.stop()
            if not preferences.reduced_motion():
                self._easing.start()
        self._rows = max(len(each.berths) for each in lineups)
        roomy = theme.text_scale() <= 1  # Large text leaves no height to spare.
        self._row = _ROWS.get(self._rows, _CROWDED_ROW) if roomy else _CROWDED_ROW
        cards = max(len(each.cards) for each in lineups)
        fleets = _HEAD + self._rows * self._row + _PAD
        self._named = fleets + cards * _CARD <= _USUAL_HEIGHT
        lines = cards if self._named else -(-cards // _ICONS_ABREAST)
        widgets.fit_text(self, height=fleets + lines * _CARD)
        self.setAccessibleDescription(" ".join(map(self._spoken, lineups)))
        self.update()

    @property
    def crowded(self) -> bool:
        return self._row == _CROWDED_ROW

    def _spoken(self, lineup: Lineup) -> str:
        ships = "; ".join(f"{each.design.name}, {_condition(each)}" for each in lineup.berths)
        cards = "".join(f" {card.name}." for card in lineup.cards)
        return f"{self._view.setup.sides[lineup.seat]}: {ships}.{cards}"

    @property
    def _eased(self) -> float:
        running = self._easing.state() == QVariantAnimation.State.Running
        return float(self._easing.currentValue()) if running else 1

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        if not self.lineups:
            return
        whole = QRectF(self.rect())
        with paint.smooth(self) as painter, paint.enlarged(painter, whole, _LEAST_WIDTH) as rect:
            self._paint_space(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5))
            for index, lineup in enumerate(self.lineups):
                half = _Half(painter, rect, bool(index), colour(self._view, lineup.seat))
                self._paint_heading(half, lineup)
                top = _HEAD + (self._rows - len(lineup.berths)) * self._row / 2
                for row, berth in enumerate(lineup.berths):
                    self._paint_berth(half, top + row * self._row, berth)
                self._paint_cards(half, lineup)

    def _paint_space(self, painter: QPainter, rect: QRectF) -> None:
        """Each realm's colour bleeds in from its own edge, towards what they are fighting for."""
        paint.box(painter, rect, theme.colour("space"), theme.colour("border"), 6)
        glow = QLinearGradient(rect.topLeft(), rect.topRight())
        for edge, lineup in enumerate(self.lineups):
            glow.setColorAt(edge, colour(self._view, lineup.seat, 0.24))
            glow.setColorAt(0.48 + 0.04 * edge, colour(self._view, lineup.seat, 0))
        painter.setBrush(glow)
        painter.drawRoundedRect(rect, 6, 6)
        middle = QPointF(rect.center().x(), _HEAD - 12)
        if self._system:
            paint_system(painter, middle, 40, self._system.stage, self._system.nexus)
        else:
            art.draw_icon(painter, "quick", middle, 18, theme.colour("faint"))

    def _paint_heading(self, half: _Half, lineup: Lineup) -> None:
        name, view = self._view.setup.sides[lineup.seat], self._view
        paint_mark(half.painter, half.rect(0, 5, 12, 16).center(), 5, view, lineup.seat)
        bold, muted = theme.font("small", bold=True), theme.colour("muted")
        half.write(half.rect(15, 5, half.width - 18, 16), name, bold, half.tint)
        total = f"{lineup.points} points"
        half.write(half.rect(15, 20, half.width - 36, 14), total, theme.font("small"), muted)

    def _paint_cards(self, half: _Half, lineup: Lineup) -> None:
        accent = theme.colour("accent")
        for index, card in enumerate(lineup.cards):
            row, place = divmod(index, 1 if self._named else _ICONS_ABREAST)
            top = _HEAD + self._rows * self._row + row * _CARD
            icon = half.rect(place * _CARD, top, 12, _CARD)
            art.draw_icon(half.painter, card.icon or "module", icon.center(), 12, accent)
            words = half.rect(15, top, half.width - 18, _CARD)
            if self._named:
                half.write(words, card.name, theme.font("small"), accent)
            self._note(half, icon | words if self._named else icon, card.name, card.text)

    def _note(self, half: _Half, rect: QRectF, title: str, text: str) -> None:
        self.notes.append(Note(half.painter.transform().mapRect(rect), title, text, TOPIC))

    def _paint_berth(self, half: _Half, top: float, berth: Berth) -> None:
        row, start = self._row, self._earlier.get(berth.id, berth.left)
        if row >= _TALL:
            size, width, words = row, half.width - 16, top + row - _WORDS - 4
            spot = half.rect(half.width - 8 - size, top, size, row - _WORDS + 4).center()
        else:
            size = min(row + 6, 56)
            width, words = half.width - size, top + (row - _WORDS) / 2
            spot = half.rect(width, top, size, row).center()
        self._paint_ship(half, spot, size, berth, hit=start > berth.left)
        _paint_words(half, words, width, berth, start + (berth.left - start) * self._eased)
        condition = f"{_condition(berth).capitalize()}."
        self._note(half, half.rect(0, top, half.width, row), berth.design.name, condition)

    def _paint_ship(
        self, half: _Half, spot: QPointF, size: float, berth: Berth, *, hit: bool
    ) -> None:
        painter, eased, outward = half.painter, self._eased, 1 if half.mirrored else -1
        closing = 0 if self._earlier else 1 - eased
        with paint.saved(painter, (0.25 if berth.fate else 1) * (1 - closing)):
            name, drawn = f"ships/{berth.design.outline}", spot + QPointF(outward * 40 * closing, 0)
            art.draw_turned(painter, name, drawn, size, 180 * half.mirrored, half.tint)
        if hit and eased < 1:
            flash = theme.faded(theme.colour("warning"), 0.8 * (1 - eased))
            paint.dot(painter, spot, size * eased / 2, flash)
        if berth.fate:
            icon = _FATES.get(berth.fate, "flag")
            art.draw_icon(painter, icon, spot, size * 0.4, theme.colour("warning"))


def _paint_words(half: _Half, top: float, width: float, berth: Berth, left: float) -> None:
    """The pale part of its bar is what this battle has cost it."""
    muted, warning, tiny = theme.colour("muted"), theme.colour("warning"), theme.font("tiny")
    ink = muted if berth.fate else theme.colour("text")
    half.write(half.rect(0, top, width, 14), berth.design.name, theme.font("small", bold=True), ink)
    bars = (
        (1, theme.colour("faint", 0.4)),
        (berth.was, theme.colour("text", 0.3)),
        (left, half.tint),
    )
    for share, fill in bars:
        if share > 0:
            paint.box(half.painter, half.rect(0, top + 15, width * share, 4), fill, radius=1)
    foot = half.rect(0, top + 21, width, 11)
    half.write(foot, berth.fate or _points(berth), tiny, warning if berth.fate else muted)
    if berth.risk is not None:
        ink = warning if berth.risk >= 0.5 else muted
        half.write(foot, f"{berth.risk:.0%} risk", tiny, ink, inner=True)


def _points(berth: Berth) -> str:
    whole = berth.points
    return f"{berth.points_left}/{whole}" if berth.points_left < whole else str(whole)


def _condition(berth: Berth) -> str:
    if berth.fate:
        return berth.fate
    state = "undamaged" if berth.left == 1 else f"{berth.left:.0%} of its boxes left"
    risk = "" if berth.risk is None else f", lost in {berth.risk:.0%} of trials"
    return f"{berth.points} points, {state}{risk}"


def _healths(lineups: Sequence[Lineup]) -> dict[int, float]:
    return {berth.id: berth.left for lineup in lineups for berth in lineup.berths}
