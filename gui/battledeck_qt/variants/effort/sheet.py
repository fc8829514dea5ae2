"""A ship's sheet in an effort duel: what each module's cards are worth, and who is aboard."""

from PySide6.QtCore import QPointF, QRectF

from battledeck.core.words import count
from battledeck.fleet.modules import CARDS
from battledeck.fleet.officers import FIELDS
from battledeck.fleet.ship import Module, Ship
from battledeck.variants.effort import wording
from battledeck.variants.effort.orders import ORDERS, allowance, effort_of
from battledeck.variants.effort.state import EffortView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.modules import paint_pips
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.ship import paint_heading
from battledeck_qt.variants.effort.tiles import TOPIC

_PIPS = 14 * CARDS


def paint_sheet(page: Page, view: EffortView, ship: Ship) -> None:
    figures = view.setup.tuning.effort
    paint_heading(page, view.setup, ship)
    for module in ship.modules:
        _paint_module(page, view, module)
    page.take(4)
    help = wording.allowance_help(figures, ship)
    tokens = [Token("cards", f"{allowance(figures, ship)} a round", "Cards", help, TOPIC, "accent")]
    if ship.rads:
        tokens.append(Token("rads", count(ship.rads, "rad"), "Rads", help, TOPIC, "warning"))
    for field in FIELDS:
        if skill := ship.design.officers.rank(field):
            led = wording.named(order for order, about in ORDERS.items() if field in about.officers)
            help = f"Multiplies the effort of one order by {skill}. The choice is from {led}."
            title = f"{field.capitalize()} officer"
            tokens.append(Token(field, f"×{skill}", title, help, TOPIC, "officer"))
    page.tokens(tokens)
    page.prose(ship.design.text)


def _paint_module(page: Page, view: EffortView, module: Module) -> None:
    painter, line, small = page.painter, page.take(19, 1), theme.font("small")
    figures, colour = view.setup.tuning.effort, theme.colour(module.type.role)
    paint.box(painter, line, theme.colour("raised", 0.55))
    with paint.saved(painter, 0.45 if module.broken else 1):
        spot = QPointF(line.left() + 11, line.center().y())
        art.draw_icon(painter, module.type.icon, spot, 14, colour)
        name = line.adjusted(23, 0, -_PIPS - 78, 0)
        paint.text(painter, name, module.name, small, theme.colour("text"))
        tech = QRectF(name.right() + 2, line.top(), 18, line.height())
        paint.text(painter, tech, f"T{module.tech}", small, theme.colour("muted"))
    words, ink = f"{effort_of(figures, module)} effort", "muted"
    if module.condition == "captured" or module.origin:
        words, ink = ("a prize", "good") if module.fitted else ("captured", "warning")
    paint.text(
        painter, line.adjusted(0, 0, -_PIPS - 6, 0), words, small, theme.colour(ink), paint.RIGHT
    )
    paint_pips(painter, line.adjusted(line.width() - _PIPS, 0, 0, 0), module, 0, colour)
    page.explain(line, module.name, wording.module_help(figures, module), TOPIC)
