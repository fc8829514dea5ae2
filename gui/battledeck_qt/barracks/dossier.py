"""The character in hand as a battle shows it: its sheet, and its abilities with their rules."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from battledeck.skirmish.arena import parade
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.decks.card import card_size, stamp_card
from battledeck_qt.look import paint, theme
from battledeck_qt.look.widgets import column
from battledeck_qt.sheets.character import paint_character
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.skirmish.cards import face_of
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.showcase import caption


class Dossier(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.sheet = Sheet()
        self.sheet.setAccessibleName("Character sheet")
        self.setLayout(column(self.sheet))

    def refresh(self) -> None:
        scene = parade(self.desk.bench.document, catalogue_of(self.desk.stock))
        known = sorted(options(scene, scene.fighters[0]), key=lambda option: not option.attack)
        names = ", ".join(option.name for option in known)
        self.sheet.show_page(names, partial(_draw, scene, known))


def _draw(scene: Scene, known: list[Option], page: Page) -> None:
    painter, size = page.painter, card_size()
    paint_character(page, scene, scene.fighters[0])
    caption(page, "Abilities", str(len(known)))
    for option in known:
        face, top = face_of(scene, scene.fighters[0], option), page.top + 4
        stamp_card(painter, QRectF(QPointF(page.left, top), size), face)
        line = QRectF(page.left + size.width() + 10, top, page.width - size.width() - 10, 18)
        paint.text(painter, line, option.name, theme.font(bold=True), theme.colour("text"))
        painter.setFont(theme.font("small"))
        painter.setPen(theme.colour("muted"))
        rules = painter.drawText(line.adjusted(0, 19, 0, 1e4), Qt.TextFlag.TextWordWrap, face.help)
        page.take(max(size.height(), rules.height() + 19), 6)
