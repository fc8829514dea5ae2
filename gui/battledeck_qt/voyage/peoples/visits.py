"""An order about a pod, on a plate that says all that would come of it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from battledeck.voyage.counsel.peoples.terms import Effect
from battledeck.voyage.counsel.peoples.visits import Visit
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.pieces.ledger import Ledger

_HEAD, _LINE, _INDENT, _GAP = 21, 14, 26, 9


def draw_visit(sheet: Ledger, page: Page, visit: Visit, topic: str, *, urged: bool = False) -> None:
    order, painter = visit.order, page.painter
    places = _flow(
        visit.effects, QRectF(page.left + _INDENT, page.top + _HEAD - 3, page.width - 32, _LINE)
    )
    rect = page.take(places[-1][0].bottom() - page.top + 3 if places else _HEAD + 1, 3)
    urged = urged and not (order.barred or order.given)
    fill = (
        None if order.barred else theme.colour("accent", 0.14) if urged else theme.colour("raised")
    )
    edge = theme.colour(
        "accent" if order.given or urged else "border" if order.barred else "raised"
    )
    paint.box(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), fill, edge, 5)
    head = QRectF(rect.left(), rect.top() + 1, rect.width() - 7, _HEAD - 1)
    ink = "muted" if order.barred else "accent" if order.given else "text"
    icon = "commit" if order.given else order.icon
    art.draw_icon(painter, icon, start_of(head, 13), 14, theme.colour(ink))
    taken = paint.width_of(order.figure, theme.font("small", bold=True)) + 6
    small(painter, head.adjusted(_INDENT, 0, -taken, 0), order.name, ink, bold=True)
    small(painter, head, order.figure, ink, paint.RIGHT, bold=True)
    for place, effect in places:
        small(painter, place, effect.words, effect.tone)
    hint = order.barred or order.help.partition("\n")[0]
    spot = Spot(rect, order.name, partial(sheet.helm.obey, order), hint)
    sheet.touch(page, spot, f"{order.barred}\n{order.help}", topic)


def _flow(effects: Sequence[Effect], first: QRectF) -> list[tuple[QRectF, Effect]]:
    """A place for each, along as many lines as they need. One that fits on none is broken up."""
    places, line, font = list[tuple[QRectF, Effect]](), QRectF(first), theme.font("small")
    for effect in effects:
        whole = paint.width_of(effect.words, font) <= first.width()
        for number, words in enumerate([effect.words] if whole else effect.words.split()):
            width = paint.width_of(words, font)
            if places and (width > line.width() or not (whole or number)):
                line = first.translated(0, line.bottom() - first.top())
            places.append((QRectF(line), effect._replace(words=words)))
            line.setLeft(line.left() + width + (_GAP if whole else paint.width_of(" ", font)))
    return places
