"""The card of a type of module."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.fleet import legends
from battledeck.fleet.contest import Terms
from battledeck.fleet.modules import ModuleType, Weapon
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.chart import paint_bands, paint_chart
from battledeck_qt.poker.scenery import paint_emblem
from battledeck_qt.poker.shapes import plate, spread, wash
from battledeck_qt.printing.lettering import extent, write
from battledeck_qt.sheets.sheet import Page

_CHART, _BANDS, _CAPTION, _FAMILIES, _TECHS = 62, 24, 12, 34, 27
_LEAST_WINDOW = 46
_INDENT = 19


def paint_module(page: Page, terms: Terms, module: ModuleType) -> None:
    colour, weapon = theme.colour(module.role), module.weapon
    frame.paint_blank(
        page.painter, frame.WHOLE, module.role, module.name, legends.module_kind(module)
    )
    rules, size = legends.module_rules(terms, module), 8.5 if weapon else 10
    heights = [extent(rule.words, page.width - _INDENT, size)[1] + 3 for rule in rules]
    tables = _CAPTION + (_CHART + _BANDS + 8 if weapon else _TECHS + 5)
    tables += _CAPTION + _FAMILIES + 4 if module.defence else 0
    room = frame.FOOT - page.top - 4 - tables - _LEAST_WINDOW
    squeeze = min(1, room / sum(heights))
    room -= squeeze * sum(heights)
    room -= frame.flavour_height(page, module.text, min(46, room))

    window = frame.window(page, _LEAST_WINDOW + room)
    paint_emblem(page.painter, window, module.role, module.icon)
    if weapon:
        _weapon(page, terms, weapon)
    else:
        if module.defence:
            _families(page, module.defence.stops + module.defence.blocks, colour)
        _by_tech(page, *legends.by_tech(terms, module), colour)
    for rule, height in zip(rules, heights, strict=True):
        paint_rule(page.painter, page.take(height * squeeze), rule, size, colour)
    frame.paint_flavour(page, module.text)

    unit = "rad" if module.rads == 1 else "rads"
    frame.paint_medal(page.painter, frame.MEDAL, module.role, str(module.rads), unit)
    page.explain(frame.MEDAL, "Rads", "Each card brings this many, slowing later cards.", "Modules")


def paint_rule(
    painter: QPainter, line: QRectF, rule: legends.Rule, size: float, colour: QColor
) -> None:
    spot = QPointF(line.left() + 8, line.center().y())
    art.draw_icon(painter, rule.icon, spot, size + 2, colour)
    write(painter, line.adjusted(_INDENT, 0, 0, 0), rule.words, size, theme.colour("text"))


def _caption(page: Page, words: str) -> None:
    line = page.take(_CAPTION).adjusted(1, 0, 0, -1)
    write(page.painter, line, words, 7.5, theme.colour("muted"), style="capitals")


def _weapon(page: Page, terms: Terms, weapon: Weapon) -> None:
    _caption(page, "Damage a shot, by score")
    chart, bands = page.take(_CHART, 4), page.take(_BANDS, 4)
    paint_chart(page.painter, chart, weapon)
    words = "The score of the roll gives the damage of each shot, before the shift."
    page.explain(chart, "Chart", words, "An attack")
    paint_bands(page.painter, bands, terms.tuning, weapon.bands)
    page.explain(bands, "Range bands", "Every 2 of shift halve the damage.", "Weapons")


def _families(page: Page, stopped: Sequence[str], colour: QColor) -> None:
    _caption(page, "Stops")
    line = page.take(_FAMILIES, 4)
    for cell, family in zip(spread(line, 5), legends.STOPPABLE, strict=True):
        ink = theme.colour("text" if family in stopped else "faint")
        if family in stopped:
            paint.box(page.painter, cell, wash(colour, 0.24), colour, 3, 0.9)
        spot = cell.center() - QPointF(0, 5)
        art.draw_icon(
            page.painter, family, spot, 17, colour if family in stopped else theme.colour("border")
        )
        name = cell.adjusted(1, _FAMILIES - 12, -1, -1)
        write(page.painter, name, family.title(), 7.5, ink, paint.CENTRE)
    page.explain(line, "Stops", "The attacks that its primed cards work against.", "Defences")


def _by_tech(page: Page, caption: str, values: Sequence[str], colour: QColor) -> None:
    _caption(page, caption)
    line = page.take(_TECHS, 5)
    for tech, (cell, value) in enumerate(zip(spread(line, 6), values, strict=True), 1):
        plate(page.painter, cell, colour)
        upper, lower = cell.adjusted(2, 1, -2, -10), cell.adjusted(0, _TECHS - 11, 0, -1)
        write(page.painter, upper, value, 13, theme.colour("text"), paint.CENTRE, "display")
        write(page.painter, lower, f"T{tech}", 7.5, colour, paint.CENTRE, "bold")
    page.explain(line, caption, "For one card, at each tech level.", "Modules")
