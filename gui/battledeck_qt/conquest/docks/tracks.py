"""A realm's three tracks, one for each way to win."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.conquest import agenda, control
from battledeck.conquest.state import ConquestView, Victory
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import start_of
from battledeck_qt.sheets.sheet import Page

WINNING = "Winning the galaxy"
_Track = tuple[list[float], str]
"""How full each of its boxes is, and the same in words."""


def _conquest(view: ConquestView, seat: int) -> _Track:
    done, needed = control.progress(view, seat)["conquest"]
    words = f"Rivals fallen: {done} of {needed}.\nA realm falls when it has no Capital or nexus."
    return [index < done for index in range(needed)], words


def _building(view: ConquestView, seat: int) -> _Track:
    done, needed = control.progress(view, seat)["building"]
    words = f"Nexuses held: {done} of {needed}.\nThey must last until their holder's next turn."
    return [index < done for index in range(needed)], words


def _research(view: ConquestView, seat: int) -> _Track:
    done, needed = control.progress(view, seat)["research"]
    trees = agenda.trees_begun(view, seat)
    left = sum(tree.needed - tree.done for tree in trees)
    words = f"Trees completed: {done} of {needed}.\nTechnologies still to research: {left}."
    return [tree.done / tree.needed for tree in trees], words


_WAYS: dict[Victory, tuple[str, Callable[[ConquestView, int], _Track]]] = {
    "conquest": ("sword", _conquest),
    "building": ("nexus", _building),
    "research": ("science", _research),
}


def paint_tracks(page: Page, view: ConquestView, seat: int, loud: Collection[Victory]) -> None:
    line = page.take(18)
    pitch = (line.width() + 10) / len(_WAYS)
    for index, (way, (icon, read)) in enumerate(_WAYS.items()):
        rect = QRectF(line.left() + index * pitch - 1, line.top() + 1, pitch - 10, 15)
        boxes, words = read(view, seat)
        if way in loud:
            paint.box(page.painter, rect.adjusted(-3, 0, 3, 0), theme.colour("warning"), radius=4)
        ink = theme.colour("on-accent" if way in loud else "muted")
        art.draw_icon(page.painter, icon, start_of(rect, 6.5), 13, ink)
        fill = ink if way in loud else colour(view, seat)
        _paint_boxes(page.painter, rect.adjusted(16, 4, 0, -4), boxes, fill)
        page.explain(rect, f"Victory by {way}", words, WINNING)


def _paint_boxes(painter: QPainter, rect: QRectF, shares: list[float], fill: QColor) -> None:
    pitch = (rect.width() + 2) / max(1, len(shares))
    for index, share in enumerate(shares):
        box = QRectF(rect.left() + index * pitch, rect.top(), pitch - 2, rect.height())
        paint.box(painter, box, None, theme.faded(fill, 0.5), 2)
        if share:
            box.setWidth(box.width() * share)
            paint.box(painter, box, fill, radius=2)
