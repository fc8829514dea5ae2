"""A ship's sheet in an effort duel: what each module's cards are worth, and who is aboard."""

from battledeck.core.words import count
from battledeck.fleet.officers import FIELDS
from battledeck.fleet.ship import Module, Ship
from battledeck.variants.effort import wording
from battledeck.variants.effort.orders import ORDERS, allowance, effort_of
from battledeck.variants.effort.state import EffortView
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.modules import begin_line, paint_pips
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.ship import paint_heading
from battledeck_qt.variants.effort.tiles import TOPIC


def paint_sheet(page: Page, view: EffortView, ship: Ship) -> None:
    figures = view.setup.tuning.effort
    paint_heading(page, view.setup, ship)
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
    page.take(2)
    for module in ship.modules:
        _paint_module(page, view, module)


def _paint_module(page: Page, view: EffortView, module: Module) -> None:
    figures, line = view.setup.tuning.effort, begin_line(page, module, working=not module.broken)
    words, ink = f"{effort_of(figures, module)} effort", "muted"
    if module.condition == "captured" or module.origin:
        words, ink = ("prize", "good") if module.fitted else ("captured", "warning")
    paint.text(
        page.painter, line.effect, words, theme.font("small"), theme.colour(ink), paint.RIGHT
    )
    paint_pips(page.painter, line.pips, module, 0, theme.colour(module.type.role))
    page.explain(line.whole, module.name, wording.module_help(figures, module), TOPIC)
