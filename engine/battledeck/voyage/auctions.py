"""Auctions of modules. Bids are sealed, and the highest pays what the next one bid."""

from battledeck.core.dice import Dice
from battledeck.voyage import finds, ships
from battledeck.voyage.events import Auctioned, Balked
from battledeck.voyage.play import Turn
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Career, Lot, Part, Scene


def earths_lot(setup: Setup, depths: int, turn: int, id: int) -> Lot:
    """Better modules come up as the years go by."""
    trade, dice = setup.tuning.trade, Dice(depths, "lot", turn)
    best = min(6, 3 + turn // trade.tech_turns)
    part = finds.new_part(setup, id, 2 + min(dice.below(best - 1), dice.below(best)), dice)
    return Lot(part, usual_reserve(setup, part))


def usual_reserve(setup: Setup, part: Part) -> int:
    return max(1, ships.part_worth(setup, part) * setup.tuning.trade.reserve // 100)


def lots_at(scene: Scene, star: int) -> list[Lot]:
    """Those that go under the hammer as this turn begins."""
    lots = list(scene.world.lots[:1]) if star == EARTH else []
    for captain in scene.world.at(star):
        sale = captain.sale
        spares = (part for part in captain.spares if sale and part.id == sale.part)
        lots += [Lot(part, sale.reserve, captain.seat) for part in spares if sale]
    return lots


def hold_auctions(record: Turn) -> None:
    career = record.state
    stars = sorted({captain.star for captain in career.world.captains})
    lots = [(star, lot) for star in stars for lot in lots_at(career, star)]
    for seat, orders in enumerate(career.sealed):
        for bid in orders.bids if orders else ():
            if all(lot.part.id != bid.part for _, lot in lots):
                record.emit(Balked(seat, f"Bid {bid.credits}", "the module was scrapped first"))
    for star, lot in lots:
        _auction(record, star, lot)


def _bids(career: Career, lot: Lot) -> list[tuple[int, int]]:
    return [
        (seat, bid.credits)
        for seat, orders in enumerate(career.sealed)
        for bid in (orders.bids if orders else ())
        if bid.part == lot.part.id
    ]


def _auction(record: Turn, star: int, lot: Lot) -> None:
    career, bids = record.state, []
    for seat, bid in _bids(career, lot):
        if (credits := career.world.captains[seat].credits) < bid:
            reason = f"there were only {credits} credits"
            reason += ", which is under the reserve" if credits < lot.reserve else " to bid"
            order = f"Bid {bid} for a {ships.part_name(career.setup, lot.part)}"
            record.emit(Balked(seat, order, reason))
        bids += [(seat, min(bid, credits))] * (credits >= lot.reserve)
    dice = Dice(career.seed, "hammer", career.world.turn, lot.part.id)
    bids = sorted(dice.shuffled(bids), key=lambda entry: -entry[1])
    if not bids:
        if lot.seller is not None:
            record.emit(Auctioned(star, lot))
        return
    buyer, price = bids[0][0], bids[1][1] if bids[1:] else lot.reserve
    record.emit(Auctioned(star, lot, tuple(bids), buyer, price))
