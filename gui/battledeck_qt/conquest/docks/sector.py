"""The selected sector, or with none selected, a list of all that the realm holds."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Signal

from battledeck.board import Cell
from battledeck.conquest import agenda, economy
from battledeck.conquest.hulls import name_of
from battledeck.conquest.places import sector_name
from battledeck.core.words import capital, count
from battledeck_qt.conquest.docks.ship_rows import draw_fleets
from battledeck_qt.conquest.docks.system_sheet import draw_system
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces import legend, tokens
from battledeck_qt.conquest.pieces.colours import tone
from battledeck_qt.conquest.pieces.lettering import figure
from battledeck_qt.look import art, paint, shortcuts, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable

_ROW = 25


def followed(orders: Orders) -> int:
    """The realm on show. A player whose own has fallen follows whoever's turn it is."""
    galaxy = orders.view.galaxy
    return galaxy.active if galaxy.realms[orders.seat].fallen else orders.seat


class Sector(Touchable):
    led = Signal(object)
    """To another sector."""

    def __init__(self, orders: Orders) -> None:
        super().__init__("Sector", "The galaxy")
        self._orders = orders

    def refresh(self) -> None:
        orders, galaxy, cell = self._orders, self._orders.view.galaxy, self._orders.cell
        cells = {cell, *(system.cell for system in galaxy.systems_of(followed(orders)))}
        cells |= {vessel.cell for vessel in galaxy.vessels_of(followed(orders))}
        near = tuple(vessel for vessel in galaxy.vessels if vessel.cell in cells)
        if self.follow(replace(galaxy, vessels=near), cell, orders.ships, orders.live):
            name = sector_name(orders.view, cell) if cell else "Nothing is selected."
            self.setAccessibleDescription(name)

    def draw(self, page: Page) -> None:
        orders, cell = self._orders, self._orders.cell
        page.take(4)
        if cell is None:
            if (seat := followed(orders)) != orders.session.seat:
                caption(page, orders.view.setup.sides[seat], tone=tone(orders.view, seat))
            self._list_fleets(page)
            self._list_systems(page)
            return
        self._draw_way_back(page)
        if system := orders.view.galaxy.system_at(cell):
            draw_system(page, self.spots, orders, system)
        else:
            self._draw_space(page, cell)
        draw_fleets(page, self.spots, self, orders, cell)
        page.take(6)

    def _draw_space(self, page: Page, cell: Cell) -> None:
        name, about = legend.sector(self._orders.view, cell)
        line, font = page.take(22, 2), theme.font("heading", display=True)
        paint.text(page.painter, line.adjusted(0, -2, -22, -2), name, font, theme.colour("text"))
        if about:
            page.prose(about)

    def _draw_way_back(self, page: Page) -> None:
        rect = QRectF(page.left + page.width - 17, page.top - 2, 20, 20)
        art.draw_icon(page.painter, "back", rect.center(), 13, theme.colour("muted"))
        hint = shortcuts.hint("Back to the list of fleets and systems. {back} does the same.")
        page.explain(rect, "", hint, "The galaxy")
        self.spots.append(Spot(rect, "Back to the list", partial(self._orders.select, None), hint))

    def _row(self, page: Page, cell: Cell, name: str, hint: str) -> QRectF:
        line = page.take(_ROW, 2)
        plate = line.adjusted(-4, 0, 4, 0)
        paint.box(page.painter, plate, theme.colour("raised", 0.45), radius=5)
        self.spots.append(Spot(plate, name, partial(self.led.emit, cell), hint))
        return line

    def _list_fleets(self, page: Page) -> None:
        view, seat, painter = self._orders.view, followed(self._orders), page.painter
        vessels, idle = view.galaxy.vessels_of(seat), agenda.idle_fleets(view, seat)
        caption(page, "Fleets", count(len(vessels), "ship"))
        for cell in dict.fromkeys(vessel.cell for vessel in vessels):
            fleet, place = view.galaxy.fleet_at(cell, seat), sector_name(view, cell)
            line = self._row(
                page, cell, f"Fleet at {place}", f"Click to select the fleet at {place}."
            )
            for index, vessel in enumerate(fleet):
                spot = start_of(line, 12 + index * min(20, 60 / max(1, len(fleet) - 1)))
                tokens.paint_hull(painter, spot, 22, view, seat, vessel.hull)
            small(painter, line.adjusted(90, 0, -52, 0), capital(place), "text")
            if view.galaxy.rivals_at(cell, seat):
                small(painter, line, "battle", "warning", paint.RIGHT, bold=True)
            elif cell in idle:
                small(painter, line, "ready", "good", paint.RIGHT)
            names = ", ".join(name_of(view, vessel) for vessel in fleet)
            page.explain(line, f"Fleet at {place}", names, "Ships and moving")

    def _list_systems(self, page: Page) -> None:
        view, painter = self._orders.view, page.painter
        systems = view.galaxy.systems_of(followed(self._orders))
        caption(page, "Systems", f"{economy.revenue(view, followed(self._orders))} a turn")
        for system in sorted(systems, key=lambda each: -economy.system_worth(view, each)):
            line = self._row(page, system.cell, system.name, f"Click to select {system.name}.")
            income = economy.income(view, system)
            tokens.paint_system(painter, start_of(line, 12), 28, system.stage, system.nexus)
            small(painter, line.adjusted(30, 0, -150, 0), system.name, "text", bold=True)
            right = line.adjusted(line.width() - 148, 0, 0, 0)
            small(painter, right, system.stage)
            for index, marker in enumerate(system.improvements):
                tokens.paint_marker(
                    painter, start_of(right, 56) + QPointF(14 * index, 0), 6.5, marker
                )
            figure(painter, right.adjusted(92, 0, -22, 0), "", str(system.tokens))
            small(painter, right, f"+{income}", align=paint.RIGHT)
            words = f"It holds {count(system.tokens, 'token')}, and pays {income} a turn."
            page.explain(line, system.name, words, "Systems")
        page.prose("Select any sector on the map to see what is there.")
