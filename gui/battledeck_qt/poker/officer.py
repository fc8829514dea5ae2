"""An officer's card."""

from PySide6.QtCore import QPointF

from battledeck.core.words import capital
from battledeck.fleet import legends
from battledeck.fleet.contest import Terms
from battledeck.fleet.officers import RARITIES, OfficerCard
from battledeck.fleet.sentences import effect_help, effect_line
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.scenery import paint_emblem
from battledeck_qt.poker.shapes import chamfered, plate
from battledeck_qt.printing.lettering import write
from battledeck_qt.sheets.sheet import Page

_WINDOW = 142


def paint_officer_card(page: Page, terms: Terms, card: OfficerCard) -> None:
    painter, colour, text = page.painter, theme.colour("officer"), theme.colour("text")
    kind = f"{card.officer} officer" if card.officer else "Scenario card"
    frame.paint_blank(painter, frame.WHOLE, "officer", card.name, kind)
    foil = "yellow" if card.rarity == RARITIES[-1] else "officer"
    window, glow = frame.window(page, _WINDOW), theme.colour(foil)
    paint_emblem(painter, window, foil, card.icon)

    stars = RARITIES.index(card.rarity) + 1
    ribbon = page.take(8, 3).adjusted(84 - 7 * stars, -12, 7 * stars - 84, 0)
    paint.ink(painter, theme.colour("panel"), glow)
    painter.drawPolygon(chamfered(ribbon.adjusted(0, 0, 0, -3), 6, 6))
    for star in range(stars):
        spot = QPointF(ribbon.left() + 13 + 12 * star, window.bottom())
        art.draw_icon(painter, "suggest", spot, 11, glow)
    words = ribbon.adjusted(8 + 12 * stars, 0, -5, -3)
    write(painter, words, card.rarity, 7.5, text, paint.CENTRE, "capitals")
    page.explain(ribbon, card.rarity.title(), legends.drawing(terms, card), "Officers")

    headline = effect_line(terms, card.effect)
    write(
        painter,
        page.take(22, 2),
        capital(headline),
        17,
        glow,
        paint.CENTRE,
        "display",
    )
    panel = page.take(56, 3)
    plate(painter, panel, colour)
    words_in_full = effect_help(terms, card.effect) + f" Range {card.range}." * bool(card.range)
    write(painter, panel.adjusted(8, 3, -8, -3), words_in_full, 12, text, paint.CENTRE)
    page.explain(panel, card.name, words_in_full, "Special cards")
    line = page.take(11, 1)
    write(painter, line, legends.drawing(terms, card), 7.5, theme.colour("muted"), paint.CENTRE)
    frame.paint_flavour(page, card.text)

    frame.paint_medal(painter, frame.MEDAL, "officer", "", "")
    art.draw_icon(painter, card.officer or "flag", frame.MEDAL.center(), 23, colour)
