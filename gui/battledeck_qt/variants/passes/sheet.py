"""A ship's sheet in a pass: each module's armour and stores, and how well its systems work."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from battledeck.core.words import count
from battledeck.fleet.ship import Ship
from battledeck.variants.passes import systems, wording
from battledeck.variants.passes.state import Craft, PassView, facing
from battledeck.variants.state import bout_of
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.modules import begin_line, paint_pips
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.ship import paint_heading
from battledeck_qt.variants.passes.marks import TOPIC, paint_armour


def craft_of(view: PassView, ship: Ship) -> Craft:
    if bout_of(view.arena, ship.id):
        return facing(view, ship)[1]
    figures = view.setup.tuning.passes
    return Craft(ship, systems.rig_of(ship, figures), figures)


def paint_sheet(page: Page, view: PassView, ship: Ship) -> None:
    craft = craft_of(view, ship)
    paint_heading(page, view.setup, ship)
    page.tokens(list(_tokens(craft)))  # A long list of modules would push them out of sight.
    page.take(2)
    for index in range(len(ship.modules)):
        _module(page, craft, index)


def _module(page: Page, craft: Craft, index: int) -> None:
    painter, module, small = page.painter, craft.ship.modules[index], theme.font("small")
    line, effect, pips = begin_line(page, module, working=index in craft.working)
    page.explain(line, module.name, wording.module_help(craft, index), TOPIC)
    if index not in craft.working:
        state = "prize" if module.origin else "shut down" if module.fitted else "captured"
        ink = theme.colour("good" if module.origin else "warning")
        paint.text(painter, effect, state, small, ink, paint.RIGHT)
        return
    paint_armour(painter, QRectF(effect.left() + 4, line.center().y() - 3, 42, 6), craft, index)
    armour = str(craft.rig.armour[index])
    paint.text(painter, effect, armour, small, theme.colour("armour"), paint.RIGHT)
    if systems.salvo(module):
        paint_pips(painter, pips, module, 0, theme.colour(module.type.role))


def _tokens(craft: Craft) -> Iterator[Token]:
    left, whole = systems.integrity(craft)
    help = (
        f"{count(left, 'more hit')} would shut every module down, of {whole} when it is whole. "
        "If neither ship is disarmed, the one with the greater share left wins."
    )
    yield Token("armour", f"{systems.percent_left(craft)}%", "Armour left", help, TOPIC, "armour")
    words, help = f"capacity {systems.capacity(craft)}", wording.capacity_help(craft)
    yield Token("battery", words, "Capacity", help, "Capacity in a pass", "accent")
    for role, name in wording.SYSTEMS.items():
        if systems.system(craft, role)[0]:
            words = f"{name.lower()} {systems.strength(craft, role):.1f}"
            yield Token(role, words, name, wording.system_help(craft, role), "The cube law", role)
    if rads := craft.ship.rads:
        help = f"Each hit brings one. {systems.rads_borne(craft)} would take all of its capacity."
        yield Token("rads", count(rads, "rad"), "Rads", help, "The cube law", "warning")
