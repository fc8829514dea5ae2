"""How a rehearsed turn comes out, over many runs."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from battledeck.core.words import count, percent
from battledeck.fleet.cards import Prime
from battledeck.voyage.cards import Venture
from battledeck.voyage.counsel import wording
from battledeck.voyage.counsel.deck.rehearsal import shares, usual
from battledeck.voyage.counsel.fights import stakes
from battledeck.voyage.events import Fate
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.deck.faces import TOPIC, face_of
from battledeck_qt.voyage.deck.rehearser import Rehearser
from battledeck_qt.voyage.pieces.ore import paint_ore

_FIGHTS = "Fights in a voyage"
_BAR, _FIGURE, _INDENT = 110, 44, 26
_FATES: dict[Fate, tuple[str, str, str]] = {
    "won": ("You win", "trophy", "good"),
    "drew": ("Drawn", "balance", "muted"),
    "fled": ("You flee", "jump-out", "muted"),
    "routed": ("You drop half your ore", "back", "muted"),
    "lost": ("You lose your best module", "broken", "warning"),
}


def _share(share: float) -> str:
    return percent(share) if share else "0%"


def _bar(page: Page, icon: str, words: str, share: float, tone: str, topic: str = TOPIC) -> None:
    painter, line, colour = page.painter, page.take(24), theme.colour(tone)
    art.draw_icon(painter, icon, start_of(line, 9), 18, colour)
    name = line.adjusted(_INDENT, 0, -_BAR - _FIGURE - 6, 0)
    paint.text(painter, name, words, theme.font(), theme.colour("text"))
    track = QRectF(line.right() - _BAR - _FIGURE, line.center().y() - 4, _BAR, 8)
    paint.box(painter, track, theme.colour("hover"))
    if share:
        track.setWidth(max(3, _BAR * share))
        paint.box(painter, track, colour)
    bold = theme.font(bold=True)
    paint.text(painter, line, _share(share), bold, theme.colour("text"), paint.RIGHT)
    page.explain(line, words, f"So it went in {_share(share)} of the trials.", topic)


def _aside(page: Page, words: str) -> None:
    line = page.take(14, 2)
    small(page.painter, line.adjusted(_INDENT, -2, 0, -2), words)
    page.explain(line, "", words, TOPIC)


def paint_cards(rehearser: Rehearser, page: Page) -> None:
    """Each action, and any module card that does not always get played."""
    view, deck, runs = rehearser.trial.view, rehearser.trial.orders.deck, rehearser.runs
    caption(page, "How often each card works")
    if all(isinstance(card, Prime) for card in deck):
        page.prose("The deck has no action, so the ship holds still.")
    for place, card in enumerate(deck) if runs else ():
        faults = dict(shares((run.faults[place] for run in runs), len(runs)))
        worked, face = faults.pop("", 0), face_of(view, card)
        if isinstance(card, Prime) and not worked:
            _bar(page, face.icon, f"{face.name} card", 0, "warning")
        elif isinstance(card, Prime):
            continue
        else:
            tone = "good" if worked >= 0.5 else "warning"
            _bar(page, face.icon, f"{face.name}: {face.line}", worked, tone, face.topic)
        for fault, share in list(faults.items())[:2]:
            _aside(page, f"{percent(share)}: {fault}")


def paint_ends(rehearser: Rehearser, page: Page) -> None:
    view, runs = rehearser.trial.view, rehearser.runs
    caption(page, "Where the ship ends")
    for star, share in shares((run.star for run in runs), len(runs)):
        if star is None:
            _bar(page, "warning", "Astray, at some other star", share, "warning", "Jumps")
        elif star == view.captain.star:
            _bar(page, "pin", f"Still at {wording.star_name(view, star)}", share, "muted", "Jumps")
        else:
            _bar(page, "jump", wording.star_name(view, star), share, "good", "Jumps")
    if found := shares((each for run in runs for each in dict.fromkeys(run.finds)), len(runs)):
        page.take(6)
        caption(page, "What is found")
        for name, share in found:
            _bar(page, "search", name, share, "accent")
    page.take(6)
    caption(page, "After upkeep", "in 8 runs of 10")
    if runs:
        _paint_stores(rehearser, page)


def _paint_stores(rehearser: Rehearser, page: Page) -> None:
    captain, runs, painter = rehearser.trial.view.captain, rehearser.runs, page.painter
    for ore in sorted({ore for run in runs for ore in run.ore}):
        now = captain.ore.get(ore, 0)
        line = _change(page, ore, now, [now + run.ore.get(ore, 0) for run in runs])
        paint_ore(painter, QRectF(line.left(), line.top() + 3, 18, 18), ore)
    cards = sum(part.cards for part in captain.parts)
    for icon, name, now, figures in (
        ("module", "Module cards", cards, [run.cards for run in runs]),
        ("rads", "Rads", captain.rads, [run.rads for run in runs]),
    ):
        line = _change(page, name, now, figures)
        art.draw_icon(painter, icon, start_of(line, 9), 18, theme.colour("muted"))


def _change(page: Page, name: str, now: int, figures: Sequence[int]) -> QRectF:
    line, (low, high), ink = page.take(24), usual(figures), theme.colour("text")
    paint.text(page.painter, line.adjusted(_INDENT, 0, 0, 0), name, theme.font(), ink)
    words = f"{now} → {low}" + f"–{high}" * (high != low)
    paint.text(page.painter, line, words, theme.font(bold=True), ink, paint.RIGHT)
    help = (
        f"There are {now} now. The runs end with {min(figures)} to {max(figures)}, "
        f"and {sum(figures) / len(figures):.1f} on average. No fight or adventure is counted."
    )
    page.explain(line, name, help, "Ore and upkeep")
    return line


def paint_fights(rehearser: Rehearser, page: Page) -> None:
    view, runs = rehearser.trial.view, rehearser.runs
    caption(page, "Whether there is a fight")
    for foe, share in shares((run.foe for run in runs), len(runs)):
        if foe is not None:
            _bar(page, "duel", f"With {foe}", share, "warning", _FIGHTS)
            continue
        _bar(page, "rest", "No fight with a ship", share, "good", _FIGHTS)
        for reason, _ in shares((run.peace for run in runs if run.peace), len(runs))[:1]:
            _aside(page, f"They try to attack, and hear: {reason}")
    if any(isinstance(card, Venture) for card in rehearser.trial.orders.deck):
        page.prose(
            "The adventure is not played out. Its own page has its skirmishes and its costs."
        )
    if not rehearser.showdown:
        return
    page.take(6)
    foe, odds = stakes.foe_in(view.setup, rehearser.showdown[1], view.seat), rehearser.odds
    caption(page, f"If you fight {foe}", count(odds.trials, "trial"))
    for fate, (words, icon, tone) in _FATES.items() if odds.trials else ():
        if odds.share(fate) or fate in ("won", "lost"):
            _bar(page, icon, words, odds.share(fate), tone, _FIGHTS)
    if odds.trials:
        low, high = odds.interval
        page.prose(
            f"The true chance of winning is very likely {low:.0%} to {high:.0%}. The computer "
            "plays both ships, with the cards and rads that their decks leave them."
        )
