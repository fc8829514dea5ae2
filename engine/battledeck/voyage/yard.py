"""Changing a ship: Earth's yard, which deals in plain modules and scrap, and refits anywhere."""

from collections.abc import Sequence

from battledeck.voyage import events as ev
from battledeck.voyage import fleets, ships
from battledeck.voyage.commands import Commit
from battledeck.voyage.play import Turn
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Captain, Part


def scrap_price(setup: Setup, part: Part) -> int:
    return ships.part_worth(setup, part) * setup.tuning.trade.scrap // 100


def scrap(record: Turn, seat: int, orders: Commit) -> None:
    setup = record.state.setup
    for part in record.state.world.captains[seat].spares:
        if part.id in orders.scrap:
            record.emit(ev.Scrapped(seat, part, scrap_price(setup, part)))


def buy(record: Turn, seat: int, orders: Commit) -> None:
    for type in orders.buy:
        setup, world = record.state.setup, record.state.world
        part, credits = Part(world.serial, type), world.captains[seat].credits
        if (price := ships.part_worth(setup, part)) > credits:
            reason = f"it costs {price} credits, and there were {credits}"
            record.emit(ev.Balked(seat, f"Buy a {ships.part_name(setup, part)}", reason))
        else:
            record.emit(ev.Bought(seat, part, price))


def refitted(captain: Captain, fitted: Sequence[int]) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
    """The parts and the spares. A card that was primed goes back to a module that is taken out."""
    owned = {part.id: part for part in (*captain.parts, *captain.spares)}
    parts = tuple(owned.pop(id) for id in fitted if id in owned)
    return parts, tuple(map(ships.unprimed, owned.values()))


def misfit(setup: Setup, parts: Sequence[Part]) -> str:
    """Why a ship cannot have just these fitted, if it cannot."""
    if len(parts) > (most := setup.tuning.most_modules):
        return f"a ship has room for no more than {most} modules"
    lacking = ships.lacking(setup, parts)
    return (
        f"a ship must keep {'an' if lacking[0] == 'impulse' else 'a'} {lacking[0]} module"
        if lacking
        else ""
    )


def refit(record: Turn, seat: int, fitted: Sequence[int]) -> None:
    """A ship fights as it stood when the attack was made, and cannot put its best out of reach."""
    captain = record.state.world.captains[seat]
    parts, spares = refitted(captain, fitted)
    if len(parts) < len(fitted):
        record.emit(ev.Balked(seat, "Refit", "a module that it names is no longer aboard"))
    elif parts != captain.parts and fleets.engaged(record.state, seat):
        record.emit(ev.Balked(seat, "Refit", "the ship was caught up in a fight"))
    elif parts != captain.parts:
        record.emit(ev.Refitted(seat, parts, spares))


def list_sale(record: Turn, seat: int, orders: Commit) -> None:
    """One that has just been sold is not offered again."""
    captain, sale = record.state.world.captains[seat], orders.sale
    for part in captain.parts:
        if sale and part.id == sale.part:
            order = f"Auction the {ships.part_name(record.state.setup, part)}"
            record.emit(ev.Balked(seat, order, "it is still fitted"))
    if sale and all(part.id != sale.part for part in captain.spares):
        sale = None
    if sale != captain.sale:
        record.emit(ev.Listed(seat, sale))
