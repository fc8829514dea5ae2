"""An ability's card."""

from PySide6.QtCore import QPointF

from battledeck.skirmish.options import Option
from battledeck.skirmish.paperwork import rules_in_full
from battledeck.skirmish.tuning import Catalogue
from battledeck_qt.look import paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.scenery import paint_emblem
from battledeck_qt.printing.lettering import extent, write
from battledeck_qt.sheets.sheet import Page

VERB_TINTS = {
    "move": "impulse",
    "attack": "weapon",
    "manoeuvre": "troops",
    "defend": "defence",
    "use": "sensor",
}
_LEAST_WINDOW, _MOST_PROSE = 80, 46
_SIZE, _INDENT = 11.5, 15


def paint_ability(page: Page, catalogue: Catalogue, option: Option) -> None:
    painter, ability, item = page.painter, option.ability, option.item
    tint, rules = VERB_TINTS[ability.verb], rules_in_full(catalogue, option)
    heights = [extent(rule, page.width - _INDENT - 2, _SIZE)[1] + 6 for rule in rules]
    room = frame.FOOT - page.top - 4 - _LEAST_WINDOW
    squeeze = min(1, room / sum(heights))
    room -= squeeze * sum(heights)
    room -= frame.flavour_height(page, ability.text, min(_MOST_PROSE, room))

    kind = ability.verb + (f" · {item.name}" if item else "")
    frame.paint_blank(painter, frame.WHOLE, tint, ability.name, kind)
    paint_emblem(painter, frame.window(page, _LEAST_WINDOW + room), tint, (item or ability).icon)
    for rule, height in zip(rules, heights, strict=True):
        line = page.take(height * squeeze)
        paint.dot(painter, QPointF(line.left() + 7, line.center().y()), 2.2, theme.colour(tint))
        write(painter, line.adjusted(_INDENT, 0, -2, 0), rule, _SIZE, theme.colour("text"))
    frame.paint_flavour(page, ability.text)
    frame.paint_medal(painter, frame.MEDAL, tint, str(ability.time), "Time")
