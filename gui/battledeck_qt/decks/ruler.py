"""The tick ruler under a deck: when each card ends, what slows it, and what is primed by then."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.decks.card import Face
from battledeck_qt.look import paint, theme
from battledeck_qt.look.explained import Note

TOPIC = "Decks and the clock"
HEIGHT = 28
END_LABEL = 58


class Beat(NamedTuple):
    """What the ruler says of one card."""

    drag: float
    """The share of its time that rads add."""
    primed: Sequence[str]
    """A colour for each card that is primed once it has ended."""
    words: str
    load: float = 0
    """The share of its time that ore adds."""


class Layout(NamedTuple):
    """A deck as the strip shows it."""

    faces: Sequence[Face] = ()
    ends: Sequence[int] = ()
    """The tick at which each card ends, the carried one included. `beats` match these."""
    beats: Sequence[Beat] = ()
    round_ticks: int = 1
    cut: bool = True
    """Whether the round ends at `round_ticks`, and not just the ruler."""
    next_card: int = 1
    """The ticks that one more card would take."""
    carried: Face | None = None
    """Under way since the last round, and so fixed in place."""
    prompt: str = ""
    stale: bool = False
    """Left over from an earlier round, and so dimmed until the pointer or keyboard is on it."""
    overflow: str = "Cards past the dashed line wait for the next round."
    topic: str = TOPIC


def paint_ruler(
    painter: QPainter,
    deck: Layout,
    top: float,
    pitch: float,
    x_of: Callable[[float], float],
    playhead: float | None,
) -> list[Note]:
    y, finish = top + 12.5, x_of(deck.round_ticks)
    used = x_of(min(deck.ends[-1], deck.round_ticks)) if deck.ends else 0
    for end, colour, width in ((finish, "faint", 1), (used, "accent", 2)):
        painter.setPen(paint.pen(theme.colour(colour), width))
        painter.drawLine(QLineF(1, y, max(1, end), y))
    words = f"One more card would take {deck.next_card} ticks: the ship's mass plus its rads."
    if deck.cut:
        words += f" {deck.overflow}"
        _mark(painter, finish, top + HEIGHT, "text", dashed=True)
        place, bold = QRectF(finish + 4, y + 2, END_LABEL, 13), theme.font("small", bold=True)
        paint.text(painter, place, f"{deck.round_ticks} ticks", bold, theme.colour("text"))
    notes = [Note(QRectF(0, top, finish + END_LABEL, HEIGHT), "The clock", words, deck.topic)]

    for slot, (tick, beat) in enumerate(zip(deck.ends, deck.beats, strict=True)):
        span = QRectF(slot * pitch, top, pitch - 1, HEIGHT)
        skipped = tick == (deck.ends[slot - 1] if slot else 0)
        crowded = deck.cut and -3 < span.right() - finish < END_LABEL + 24
        _paint_beat(
            painter, span, y, beat, "" if skipped or crowded else str(tick), tick > deck.round_ticks
        )
        notes.append(Note(span, f"Tick {tick}", beat.words, deck.topic))
    if playhead is not None:
        _mark(painter, x_of(playhead), top + HEIGHT, "accent", dashed=False)
    return notes


def _paint_beat(
    painter: QPainter, span: QRectF, y: float, beat: Beat, tick: str, late: bool
) -> None:
    x, colour = span.right(), theme.colour("warning" if late else "muted")
    drag, load = span.width() * beat.drag, span.width() * beat.load
    if load:
        paint.box(painter, QRectF(x - drag - load, y - 3, load, 6), theme.colour("ore_x"), radius=0)
    if drag:
        paint.box(painter, QRectF(x - drag, y - 2, drag, 4), theme.colour("warning"), radius=1)
    painter.setPen(paint.pen(colour))
    painter.drawLine(QLineF(x, y - 3, x, y + 3))
    paint.text(
        painter, QRectF(x - 40, y + 2, 40, 13), tick, theme.font("small"), colour, paint.RIGHT
    )
    step = min(7, (span.width() - 6) / max(1, len(beat.primed)))
    for number, family in enumerate(reversed(beat.primed), 1):
        pip = QRectF(x - 2 - number * step, span.top() + 3, max(1, step - 2), 6)
        paint.box(painter, pip, theme.colour(family), radius=1)


def _mark(painter: QPainter, x: float, bottom: float, colour: str, *, dashed: bool) -> None:
    painter.setPen(paint.pen(theme.colour(colour), 1.5 if dashed else 2.5, dashed=dashed))
    painter.drawLine(QLineF(x, 1, x, bottom - 2))
