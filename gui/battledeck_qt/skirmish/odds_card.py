"""The exact odds of an attack, on a plate beside its target."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from battledeck.core.words import percent
from battledeck.skirmish.accounts import modifier_words
from battledeck.skirmish.attack import Exchange
from battledeck.skirmish.odds import Odds
from battledeck.skirmish.options import Option
from battledeck.skirmish.prospects import Prospect
from battledeck_qt.look import paint, theme

_WIDTH, _PAD, _CHART = 214, 9, 40


def odds_words(odds: Odds, terms: Exchange) -> list[str]:
    if terms.attack.kind == "transformation":
        return ["It takes hold more strongly with the margin."]
    low, high = odds.spread()
    risks = [
        f"{percent(share)} to {what}"
        for share, what in (
            (odds.injures, "injure"),
            (odds.fells, "fell"),
            (odds.panics, "panic it"),
        )
        if share > 0
    ]
    damage = f"Usually {low}–{high} damage" if high else "Its armour stops it all"
    return [damage, *([", ".join(risks)] if risks else ["Its Stress takes it all"] * bool(high))]


def paint_odds_card(
    painter: QPainter, target: QRectF, to_right: bool, option: Option, prospect: Prospect
) -> None:
    """On the side away from the attacker, if there is room."""
    odds, terms, small = prospect.odds, prospect.terms, theme.font("small")
    assert odds is not None and terms is not None
    sides = (("Attack", terms.ours), ("Defence", terms.theirs))
    why = "\n".join(f"{name}: {words}" for name, each in sides if (words := modifier_words(each)))
    inner, lines = QRectF(0, 0, _WIDTH - 2 * _PAD, 1e3), odds_words(odds, terms)
    reasons = QFontMetricsF(small).boundingRect(
        inner, Qt.TextFlag.TextWordWrap, why
    ).height() * bool(why)
    chart = _CHART + 4 if max(odds.pmf) else 0
    plate = _placed(
        QRectF(0, 0, painter.device().width(), painter.device().height()),
        target,
        to_right,
        2 * _PAD + 36 + 15 * len(lines) + chart + reasons,
    )
    paint.box(painter, plate, theme.colour("panel", 0.97), theme.colour("border"), 6)
    line = QRectF(plate.left() + _PAD, plate.top() + _PAD - 2, inner.width(), 15)
    paint.text(
        painter, line, f"{option.name} at {prospect.target.name}", small, theme.colour("muted")
    )
    line.translate(0, 18)
    paint.text(
        painter,
        line,
        f"{percent(prospect.chance)} to hit",
        theme.font("heading", display=True),
        theme.colour("text"),
    )
    line.translate(0, 4)
    for words in lines:
        line.translate(0, 15)
        paint.text(painter, line, words, small, theme.colour("text"))
    if chart:
        _histogram(
            painter,
            QRectF(line.left(), line.bottom() + 3, line.width(), _CHART),
            odds,
            terms.victim.stress,
        )
    painter.setFont(small)
    painter.setPen(theme.colour("muted"))
    painter.drawText(
        inner.translated(line.left(), line.bottom() + chart + 2), Qt.TextFlag.TextWordWrap, why
    )


def _placed(window: QRectF, target: QRectF, to_right: bool, height: float) -> QRectF:
    plate = QRectF(0, target.center().y() - height / 2, _WIDTH, height)
    right, left = target.right() + 8, target.left() - 8 - _WIDTH
    fits_right, fits_left = right + _WIDTH <= window.right(), left >= 0
    plate.moveLeft(right if fits_right and (to_right or not fits_left) else max(0, left))
    plate.moveTop(max(2, min(plate.top(), window.bottom() - height - 2)))
    return plate


def _histogram(painter: QPainter, rect: QRectF, odds: Odds, stress: int) -> None:
    """Of the hits that do damage: blue where Stress takes it all, and red where it does not."""
    harmful = {damage: share for damage, share in odds.pmf.items() if damage}
    tallest = max(harmful.values())
    shown = {damage: share for damage, share in harmful.items() if share > tallest / 50}
    least, most = min(shown), max(shown)
    pitch, floor = min(12, rect.width() / (most - least + 1)), rect.bottom() - 11
    for damage, share in shown.items():
        height = max(1, (floor - rect.top()) * share / tallest)
        bar = QRectF(
            rect.left() + (damage - least) * pitch, floor - height, max(1, pitch - 1), height
        )
        painter.fillRect(bar, theme.colour("stress" if damage <= stress else "injury"))
    axis, tiny = (
        QRectF(rect.left(), floor, max(30, pitch * (most - least + 1)), 12),
        theme.font("tiny"),
    )
    paint.text(painter, axis, str(least), tiny, theme.colour("muted"))
    paint.text(painter, axis, str(most) * (most > least), tiny, theme.colour("muted"), paint.RIGHT)
