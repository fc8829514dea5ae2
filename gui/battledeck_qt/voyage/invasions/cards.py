"""The painter of raiders' cards."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count, percent
from battledeck.fleet.modules import CARDS
from battledeck.voyage.counsel.fights.sparring import Odds
from battledeck.voyage.counsel.invasions import threat
from battledeck.voyage.counsel.invasions.threat import Foe
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.invasions.hulls import TONE, paint_raider
from battledeck_qt.voyage.pieces.gauges import paint_gauge

TOPIC = "Raiders"
FOOT = 23
"""It is left for a button."""
_FACTS, _PICTURE, _ODDS, _LINE = 53, 62, 41, 17


class Chances(NamedTuple):
    """Each is None until it has been simulated."""

    now: Odds | None
    if_weak: Odds | None
    failed: bool = False


def height_of(*, pictured: bool, planning: bool) -> int:
    return _FACTS + (_PICTURE + 2 * _LINE) * pictured + (_ODDS + FOOT) * planning


def paint_card(
    page: Page, rect: QRectF, foe: Foe, chances: Chances | None, *, chosen: bool, pictured: bool
) -> QRectF:
    """Gives the line that is left for its weakness. An onlooker has no chances."""
    painter, tint = page.painter, theme.colour(TONE)
    paint.box(painter, rect.translated(0, 2), theme.colour("shade", 0.35), radius=7)
    edge = theme.colour("accent") if chosen else tint
    paint.box(painter, rect, theme.colour("card"), edge, 7, 2.4 if chosen else 1.3)
    face = Page(painter, rect.adjusted(5, 5, -5, -5))
    paint.box(painter, band := face.take(18, 3), tint, radius=4)
    title = foe.name if pictured else f"{foe.name} · power {foe.power}"
    small(painter, band, title, "on-accent", paint.CENTRE, bold=True)
    if pictured:
        _paint_picture(painter, face.take(_PICTURE - 2, 2), foe)
        _fact(painter, face.take(_LINE), "compass", foe.where, "text" if foe.seen else "muted")
        _paint_wear(face, foe)
    line = face.take(_LINE + 2, 1)
    if chances:
        _paint_odds(face, foe, chances)
    page.notes += face.notes
    return line


def paint_weakness(page: Page, line: QRectF, foe: Foe) -> None:
    icon, state, tone = ("unlocked", "known", "good") if foe.weak else ("lock", "hidden", "muted")
    _fact(page.painter, line, icon, f"Weakness {state}", tone)
    page.explain(line, f"Weakness {state}", threat.WEAKNESS, "Doom secrets")


def _paint_picture(painter: QPainter, window: QRectF, foe: Foe) -> None:
    paint.box(painter, window, theme.colour(TONE, 0.12), radius=4)
    with paint.saved(painter, 1 if foe.seen else 0.35):
        paint_raider(painter, window.adjusted(0, 0, -window.width() * 0.4, 0), -90)
    power = window.adjusted(window.width() * 0.58, 10, -2, -24)
    font = theme.font("heading", display=True)
    paint.text(painter, power, str(foe.power), font, theme.colour("text"), paint.CENTRE)
    small(painter, power.translated(0, 18), "power", align=paint.CENTRE)


def _fact(painter: QPainter, line: QRectF, icon: str, words: str, tone: str) -> None:
    art.draw_icon(painter, icon, start_of(line, 7), 12, theme.colour(tone))
    small(painter, line.adjusted(17, 0, 0, 0), words, tone)


def _paint_wear(page: Page, foe: Foe) -> None:
    line, cards = page.take(_LINE), foe.raider.cards
    _fact(page.painter, line, "cards", "Cards" if foe.seen else "Wear unknown", "muted")
    for card in range(CARDS) if foe.seen else ():
        pip = QRectF(line.right() - (CARDS - card) * 9, line.top() + 3, 7, 11)
        paint.box(
            page.painter, pip, theme.colour(TONE) if card < cards else None, theme.colour(TONE), 2
        )
    page.explain(line, "Wear", threat.wear_words(foe), TOPIC)


def _paint_odds(page: Page, foe: Foe, chances: Chances) -> None:
    painter, (odds, if_weak, failed), top = page.painter, chances, page.top
    line, bar, aside = page.take(16, 1), page.take(5, 2), page.take(15)
    paint_gauge(painter, bar, (odds.chance if odds else 0, theme.colour("good")))
    if odds is None:
        small(painter, line, "No odds" if failed else "Simulating…")
        return
    paint.text(
        painter, line, f"{odds.chance:.0%} to win", theme.font(bold=True), theme.colour("text")
    )

    if if_weak and not foe.weak:
        small(painter, aside, f"With weakness {if_weak.chance:.0%}")
    else:
        small(painter, aside, f"{odds.share('lost'):.0%} that you lose")
    low, high = odds.interval
    help = (
        f"Your ship, as it is now, won {odds.fates.count('won')} of "
        f"{count(odds.trials, 'simulated duel')} and lost {odds.fates.count('lost')}. The true "
        f"chance is very likely between {low:.0%} and {percent(high)}."
    )
    page.explain(QRectF(page.left, top, page.width, page.top - top), "Your odds", help, TOPIC)
