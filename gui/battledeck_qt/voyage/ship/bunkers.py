"""Each ore that the ship holds or needs: what burns it, how long it lasts, and refining it."""

from functools import partial

from PySide6.QtCore import QRectF

from battledeck.voyage.cards import Refine
from battledeck.voyage.counsel.goods import fittings, supplies
from battledeck.voyage.ores import COMMON, cruder
from battledeck.voyage.state import Captain
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import caption, small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.ledger import Ledger, plate
from battledeck_qt.voyage.pieces.ore import paint_ore


class Bunkers(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Ore and its uses", "Ore and upkeep", 300)

    def draw(self, page: Page) -> None:
        view = self.helm.view
        ship = fittings.planned(view.captain, self.helm.orders)
        caption(page, "Ore", "A unit gives a module a card back")
        for ore in supplies.ores_of(view.setup, ship):
            self._draw_ore(page, ship, ore)

    def _draw_ore(self, page: Page, ship: Captain, ore: str) -> None:
        view, painter, line = self.helm.view, page.painter, page.take(25)
        setup, units = view.setup, ship.ore.get(ore, 0)
        spot = self.link(plate(page, line), ore, "Market", ore)
        self.touch(page, spot, supplies.ore_help(setup, ore))
        paint_ore(painter, line.adjusted(0, 2.5, 0, -2.5), ore)
        burners, short = (
            len(supplies.burners(setup, ship, ore)),
            supplies.short_of(setup, ship, ore),
        )
        words = f"{units} held" + f", burns up to {burners}" * bool(burners)
        small(painter, line.adjusted(52, 0, 0, 0), words, "warning" if short else "text")
        if units and ore != COMMON:
            self._draw_refining(page, line, ore)
        said = [supplies.feed_words(setup, ship, ore)]
        said += [] if burners else [supplies.burnt_by(setup, ore)]
        said += [] if units else [supplies.source(view, ship, ore).words]
        page.prose(" ".join(said))
        page.take(2)

    def _draw_refining(self, page: Page, line: QRectF, ore: str) -> None:
        helm, words = self.helm, f"Refine to {cruder(ore)}"
        rect = paint.chip_rect(line.center(), words, "refine")
        rect.moveRight(line.right())
        tint = theme.colour("accent" if helm.live else "faint")
        paint.chip(page.painter, rect, words, tint, "refine")
        order = partial(helm.add_job, f"refine {ore}", Refine(ore))
        hint = "Click to add a Refine card to the deck, with its impulse card."
        spot = Spot(rect, f"Refine {ore}", order, hint)
        self.touch(page, spot, supplies.refines_into(helm.view.setup, ore))
