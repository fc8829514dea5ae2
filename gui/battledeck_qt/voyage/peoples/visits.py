"""An order about a pod, on a plate that says all that would come of it."""

from PySide6.QtCore import QRectF

from battledeck.voyage.counsel.peoples.visits import Visit
from battledeck_qt.look import theme
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.effects import TONES, flow
from battledeck_qt.voyage.pieces.ledger import Ledger

_HEAD, _LINE, _INDENT = 22, 14, 26


def draw_visit(sheet: Ledger, page: Page, visit: Visit, topic: str, *, urged: bool = False) -> None:
    order, painter = visit.order, page.painter
    urged = urged and not (order.barred or order.given)
    top = page.top + _HEAD + (1 if urged else -4)
    places = flow(visit.effects, QRectF(page.left + _INDENT, top, page.width - 32, _LINE))
    rect = page.take(places[-1][0].bottom() - page.top + 3 if places else _HEAD, 3)
    head, ink = QRectF(rect.x(), rect.y(), rect.width(), _HEAD), keys.plate_of(painter, rect, order)
    if urged:  # Only its head, since the effects' colours would be lost on the accent.
        ink = keys.paint_plate(painter, head, urged=True)
    keys.paint_order(painter, head, order, ink, theme.font("small", bold=True))
    for place, effect in places:
        small(
            painter,
            place,
            effect.words,
            "muted" if effect.sense == "plain" else TONES[effect.sense],
        )
    sheet.offer(page, rect, order, topic)
