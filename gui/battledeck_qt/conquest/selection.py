"""The commands that walk a realm's fleets and systems, and act on the ticked ships."""

from collections.abc import Sequence
from functools import partial

from battledeck.board import Cell
from battledeck.conquest import agenda
from battledeck.conquest.commands import Scrap
from battledeck.conquest.state import Vessel
from battledeck_qt.conquest.docks.inspection import inspect_vessel
from battledeck_qt.conquest.panels import Panels
from battledeck_qt.look.actions import action, keyed


def after(cells: Sequence[Cell], cell: Cell | None, step: int) -> Cell:
    """Round and round. From anywhere else, it is the first or the last."""
    start = cells.index(cell) if cell in cells else -1 if step > 0 else 0
    return cells[(start + step) % len(cells)]


class Selection:
    def __init__(self, screen: Panels) -> None:
        self._screen, self._orders = screen, screen.orders
        help = "Select the next fleet that has not moved"
        self.next_fleet = keyed(
            screen, "Next idle fleet", help, partial(self._to_fleet, 1), "next", icon="squad"
        )
        self._last_fleet = action(
            screen, "Previous idle fleet", partial(self._to_fleet, -1), "previous"
        )
        self._tick = action(screen, "Tick all ships, or none", self._tick_all, "tick-ships")
        self._look = action(screen, "Inspect the ship", self._inspect, "inspect-ship")
        self._scrap = action(screen, "Scrap the ticked ship", self._scrap_one, "remove")
        self.actions = [
            self.next_fleet,
            self._last_fleet,
            action(screen, "Next system", partial(self._to_system, 1), "next-system"),
            action(screen, "Previous system", partial(self._to_system, -1), "previous-system"),
            self._tick,
            self._look,
            self._scrap,
        ]

    @property
    def _idle(self) -> dict[Cell, tuple[int, ...]]:
        orders = self._orders
        return agenda.idle_fleets(orders.view, orders.seat) if orders.live else {}

    @property
    def _ships(self) -> list[Vessel]:
        """Those of the sector, with the ticked ones first."""
        orders = self._orders
        there = (vessel for vessel in orders.view.galaxy.vessels if vessel.cell == orders.cell)
        return sorted(there, key=lambda vessel: vessel.id not in orders.ships)

    def refresh(self) -> None:
        orders, idle = self._orders, len(self._idle)
        self.next_fleet.setIconText(f"{idle} idle")
        for walk in (self.next_fleet, self._last_fleet):
            walk.setEnabled(bool(idle))
        self._tick.setEnabled(orders.live and any(each.seat == orders.seat for each in self._ships))
        self._look.setEnabled(bool(self._ships))
        self._scrap.setEnabled(orders.live and bool(orders.ships))

    def _to_fleet(self, step: int) -> None:
        cell = after(list(idle := self._idle), self._orders.cell, step)
        self._screen.go_to(cell)
        self._orders.select(cell, idle[cell])

    def _to_system(self, step: int) -> None:
        orders = self._orders
        if cells := [system.cell for system in orders.view.galaxy.systems_of(orders.seat)]:
            self._screen.go_to(after(cells, orders.cell, step))

    def _tick_all(self) -> None:
        orders = self._orders
        own = tuple(sorted(vessel.id for vessel in self._ships if vessel.seat == orders.seat))
        orders.select(orders.cell, () if {*own} == {*orders.ships} else own)

    def _inspect(self) -> None:
        inspect_vessel(self._screen, self._orders.view, self._ships[0])

    def _scrap_one(self) -> None:
        if len(ships := self._orders.ships) == 1:
            self._orders.give(Scrap(ships[0]))
        else:
            self._orders.refused.emit("Tick just one ship to scrap it.")
