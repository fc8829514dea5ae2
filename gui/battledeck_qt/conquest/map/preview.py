"""What the orders in hand would do, worked out once for each change and then painted."""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import foresight, lanes
from battledeck.conquest.check import refusal
from battledeck.conquest.commands import Move
from battledeck.conquest.foresight import Siege, Site
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import Vessel
from battledeck.core.words import count
from battledeck_qt.conquest.battle.outlook import Outlook
from battledeck_qt.conquest.orders import Orders, Ware
from battledeck_qt.conquest.pieces import legend

_HALTS = {
    "enemy": "Halts for battle",
    "interdiction": "Halts: the sector is interdicted",
    "nebula": "Halts in the nebula",
}


class Line(NamedTuple):
    words: str
    tone: str = "text"


class Options(NamedTuple):
    """Wherever the pointer is."""

    reach: tuple[Cell, ...] = ()
    further: tuple[Cell, ...] = ()
    """Where one of the ships could go alone."""
    prizes: tuple[tuple[Cell, Siege], ...] = ()
    """The systems in reach, as they would stand."""
    sites: tuple[tuple[Cell, Site], ...] = ()


class Aim(NamedTuple):
    """At the target."""

    lines: tuple[Line, ...] = ()
    path: tuple[Cell, ...] = ()
    halted: bool = False
    refusal: str = ""
    ships: tuple[Vessel, ...] = ()
    onward: tuple[Cell, ...] = ()
    """The rest of the way, for later turns."""


def options(orders: Orders) -> Options:
    view, seat, fleet = orders.view, orders.seat, _in_hand(orders)
    if orders.live and orders.ware:
        return Options(sites=tuple(foresight.sites(view, seat, orders.ware.at).items()))
    if not fleet:
        return Options()
    alone = {cell for vessel in fleet for cell in foresight.reach(view, [vessel])}
    reach = alone if orders.lone else set(foresight.reach(view, fleet))
    prizes = []
    for cell in (system.cell for system in view.galaxy.systems if system.cell in reach):
        sent = [foresight.scout(view, fleet, cell)] if orders.lone else fleet
        if not view.galaxy.rivals_at(cell, seat) and (
            laid := foresight.siege(view, seat, cell, sent)
        ):
            prizes.append((cell, laid))
    return Options(tuple(reach), tuple(alone - reach), tuple(prizes))


def _in_hand(orders: Orders) -> list[Vessel]:
    moving = orders.live and not (orders.ware or orders.view.galaxy.fighting)
    return orders.fleet if moving and all(v.seat == orders.seat for v in orders.fleet) else []


def aim(orders: Orders) -> Aim:
    target = orders.target
    if target and orders.live and orders.ware:
        return _purchase(orders, orders.ware, target)
    if target and target != orders.cell and _in_hand(orders):
        return _move(orders, target)
    return Aim()


def _purchase(orders: Orders, ware: Ware, cell: Cell) -> Aim:
    price, reason, _ = foresight.site(orders.view, orders.seat, ware.at(cell))
    if reason or price is None:
        return Aim(
            (Line(reason, "warning"),) * bool(orders.view.galaxy.system_at(cell)), refusal=reason
        )
    place = sector_name(orders.view, cell)
    return Aim((Line(f"{ware.name} at {place}"), Line(count(price, "token"), "income")))


def _move(orders: Orders, goal: Cell) -> Aim:
    view, seat, ids = orders.view, orders.seat, orders.sent
    sent = tuple(vessel for vessel in orders.fleet if vessel.id in ids)
    route = lanes.routes(view, sent).get(goal)
    if reason := refusal(view, seat, Move(ids, goal)):
        if route:
            return Aim((Line(reason, "warning"),), refusal=reason)
        if (orders.hauling or not _is_own(orders, goal)) and (far := orders.voyage_to(goal)):
            rest = Line(f"{count(far.turns, 'more turn')} to {sector_name(view, goal)}", "accent")
            lines = *_arrival(orders, sent, far.leg), rest
            return Aim(lines, far.leg.path, far.leg.halted, ships=sent, onward=far.onward)
        if path := foresight.cut_short(view, sent, goal):
            why = _HALTS[foresight.halt(view, seat, path[-1])]
            return Aim((Line("Cannot get through", "warning"), Line(why)), path, True, reason)
        return Aim(refusal=reason)
    assert route is not None
    return Aim(tuple(_arrival(orders, sent, route)), route.path, route.halted, ships=sent)


def _arrival(orders: Orders, sent: tuple[Vessel, ...], route: lanes.Route) -> Iterator[Line]:
    view, seat, goal = orders.view, orders.seat, route.path[-1]
    yield Line(f"{count(len(sent), 'ship')}, {count(route.steps, 'step')}")
    if route.halted:
        yield Line(_HALTS[foresight.halt(view, seat, goal)], "warning")
    if not (laid := foresight.siege(view, seat, goal, sent)):
        return
    if view.galaxy.rivals_at(goal, seat):
        yield Line(f"Survivors need strength {laid.hold} to take it", "muted")
    else:
        yield Line(legend.capture(laid), "good" if laid.enough else "warning")


def odds(outlook: Outlook, target: Cell | None) -> tuple[Line, ...]:
    """Of the battle that is aimed at, if there is one."""
    if outlook.fight is None or outlook.fight.cell != target or outlook.failed:
        return ()
    if (chance := outlook.chance) is None:
        return (Line("Working out the odds…", "muted"),)
    return (Line(f"{chance:.0%} to win", "good" if chance >= 0.5 else "warning"),)


def sends(orders: Orders, aim: Aim) -> bool:
    """Whether a click on the target is a move. One's own, if out of reach, is selected instead."""
    cell = orders.target
    if cell is None or cell == orders.cell or not _in_hand(orders):
        return False
    return not (aim.refusal and _is_own(orders, cell))


def _is_own(orders: Orders, cell: Cell) -> bool:
    galaxy, seat = orders.view.galaxy, orders.seat
    return bool(galaxy.fleet_at(cell, seat)) or cell in (it.cell for it in galaxy.systems_of(seat))


def hint(orders: Orders, aim: Aim) -> Line:
    """What a click on the target would do, or why it would not."""
    cell, view = orders.target, orders.view
    if cell is None or not orders.live:
        return Line("")
    if aim.refusal and (orders.ware or sends(orders, aim)):
        return Line(aim.refusal, "warning")
    place, ready = sector_name(view, cell), len(foresight.movable(view, orders.seat, cell))
    if orders.ware:
        return Line(f"Buy {orders.ware.name} at {place}. Hold Shift to keep it in hand.")
    if aim.ships:
        alone = " Shift or a right-click sends just one." * (len(aim.ships) > 1)
        way = "towards" if aim.onward else "to"
        return Line(f"Send {count(len(aim.ships), 'ship')} {way} {place}.{alone}")
    if cell == orders.cell and orders.ships and ready > 1:
        return Line(f"Click again to take {len(orders.ships) % ready + 1} of the {ready} ships.")
    if ready and not (cell == orders.cell and orders.ships):
        return Line(f"Click to take up {count(ready, 'ship')}, or drag from here to move.")
    return Line("")
