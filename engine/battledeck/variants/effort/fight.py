"""One round of one bout, from top to bottom."""

from collections.abc import Mapping

from battledeck.duel.state import Range
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.boarding import board
from battledeck.variants.effort.commands import Order, Plan
from battledeck.variants.effort.fire import Battery, exchange_fire
from battledeck.variants.effort.forces import Fight
from battledeck.variants.effort.orders import OPENING, PARTING, RANGING, score
from battledeck.variants.effort.plans import standing, trimmed
from battledeck.variants.effort.state import ROUNDS, Bout, EffortDuel
from battledeck.variants.effort.verdict import both_armed, harms, verdict
from battledeck.variants.state import bout_of

_Plans = tuple[Plan, Plan]
_Bids = tuple[tuple[Order | None, Order | None], ev.Scores]
_RANGES: dict[Order | None, Range] = {
    "recon": "long",
    "ambush": "short",
    "evade": "long",
    "close": "short",
}


def fight(record: Fight, bout: Bout, given: Mapping[int, Plan]) -> None:
    duel, ships = record.state, bout.ships
    first, second = (given.get(id) or standing(duel, duel.ships[id]) for id in ships)
    record.emit(ev.Shown(ships, plans := (first, second)))
    at = bout.range or _sight(record, bout, plans)
    batteries = Battery.of(duel, first, at), Battery.of(duel, second, at)
    exchange_fire(record, batteries, at)
    board(record, batteries, at)
    ends = duel.round >= ROUNDS or not both_armed(record.state, bout) or _part(record, bout, plans)
    bout = bout_of(record.state.arena, ships[0]) or bout
    record.emit(ev.Tallied(ships, harms(record.state, bout)))
    if ends:
        record.emit(verdict(record.state, bout))
    else:
        bids = _bids(record.state, plans, RANGING)
        record.emit(ev.Raced(ships, *bids, _RANGES.get(_prevailing(bids), at)))


def _sight(record: Fight, bout: Bout, plans: _Plans) -> Range:
    """As in a duel, the range is short unless sensors make it long."""
    bids = _bids(record.state, plans, OPENING)
    record.emit(ev.Sighted(bout.ships, *bids, at := _RANGES.get(_prevailing(bids), "short")))
    return at


def _part(record: Fight, bout: Bout, plans: _Plans) -> bool:
    bids = _bids(record.state, plans, PARTING)
    ends = _prevailing(bids) == "retreat"
    if any(bids[0]):
        cost = record.state.setup.tuning.effort.retreat * ends
        first, second = (cost * (order == "retreat") for order in bids[0])
        record.emit(ev.Parted(bout.ships, *bids, ends, (first, second)))
    return ends


def _bids(duel: EffortDuel, plans: _Plans, pair: tuple[Order, Order]) -> _Bids:
    """Each ship's order of a pair, and its score with the cards that it still has."""

    def bid(plan: Plan) -> tuple[Order | None, int]:
        ship = duel.ships[plan.ship]
        for effort in plan.efforts:
            if effort.order in pair:
                left = trimmed(ship, Plan(ship.id, (effort,)), len(effort.cards))
                return effort.order, score(
                    duel.setup.tuning.effort, ship, left.effort(effort.order)
                )
        return None, 0

    (ours, our_score), (theirs, their_score) = map(bid, plans)
    return (ours, theirs), (our_score, their_score)


def _prevailing(bids: _Bids) -> Order | None:
    """None, if different orders tie."""
    orders, (ours, theirs) = bids
    if ours == theirs:
        return orders[0] if ours and orders[0] == orders[1] else None
    return orders[theirs > ours]
