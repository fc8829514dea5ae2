"""The clock on which all decks run together."""

from collections.abc import Callable, Iterable, Mapping
from heapq import heappop, heappush
from typing import Any

from battledeck.fleet import support
from battledeck.fleet.apply import BattleRecord
from battledeck.fleet.attack import fire
from battledeck.fleet.cards import Card, EmergencyPower, Fire, Prime, Rebalance, Repair, Replenish
from battledeck.fleet.commands import Order
from battledeck.fleet.damage import assess_damage
from battledeck.fleet.events import CardBegan, CardSkipped, DeckLoaded, Fizzled
from battledeck.fleet.movement import move_together
from battledeck.fleet.play import Futile, Play
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import seats_left

Effects = Mapping[type, Callable[[Play, Any], object]]

EFFECTS: Effects = {
    Prime: support.prime,
    Replenish: support.replenish,
    Rebalance: support.rebalance,
    EmergencyPower: support.arm_emergency_power,
    Repair: support.repair,
    Fire: fire,
}
"""In the order that they take within a tick. Moves come last, and all at once."""


def load_decks(record: BattleRecord, orders: Iterable[Order]) -> None:
    """Gives ships their new decks, and restarts the old ones that have finished."""
    decks = {order.ship: order.deck for order in orders}
    for ship in record.state.ships:
        if not ship.alive:
            continue
        program = ship.program
        if ship.id in decks:
            record.emit(DeckLoaded(0, ship.id, decks[ship.id]))
        elif program.deck and program.finished:
            record.emit(DeckLoaded(0, ship.id, program.deck))


def run_clock(record: BattleRecord, until: float, effects: Effects = EFFECTS) -> None:
    """Plays every card that ends by a tick, unless the battle is decided first."""
    due: list[tuple[int, int]] = []
    for ship in record.state.ships:
        if ship.alive and (underway := ship.program.underway):
            heappush(due, (underway.end, ship.id))
        elif ship.alive:
            _begin_card(record, ship, 0, due)

    while due and due[0][0] <= until:
        tick, ending = due[0][0], []
        while due and due[0][0] == tick:
            ending.append(heappop(due)[1])
        if _resolve_tick(record, tick, ending, effects) and len(seats_left(record.state)) < 2:
            return
        for id in ending:
            if tick < until and record.state.ships[id].alive:
                _begin_card(record, record.state.ships[id], tick, due)


def _begin_card(record: BattleRecord, ship: Ship, tick: int, due: list[tuple[int, int]]) -> None:
    for index in range(ship.program.next, len(ship.program.deck)):
        card = ship.program.deck[index]
        if isinstance(card, Prime) and not ship.modules[card.module].held:
            record.emit(CardSkipped(tick, ship.id, index, card.module))
            continue
        end = tick + ship.card_ticks
        record.emit(CardBegan(tick, ship.id, index, end))
        heappush(due, (end, ship.id))
        return


def _resolve_tick(record: BattleRecord, tick: int, ending: list[int], effects: Effects) -> bool:
    """Gives the cards that end on one tick their effects. True if a ship was destroyed."""
    before = record.state
    plays = [
        Play(record, before, tick, ship.id, ship.program.underway.card)
        for ship in (before.ships[id] for id in ending)
        if ship.alive and ship.program.underway
    ]
    if len(plays) > 1:
        plays = plays[0].shared_dice("order").shuffled(plays)
    for kind, effect in effects.items():
        for play in plays:
            if type(play.card) is kind:
                try:
                    effect(play, play.card)
                except Futile as futile:
                    record.emit(Fizzled(tick, play.id, play.card, str(futile)))
    # Checks and deaths wait for the last attack, so a ship destroyed on this tick still fires.
    destroyed = any(isinstance(play.card, Fire) for play in plays) and assess_damage(record, tick)
    move_together(plays)
    return destroyed


def finishing_tick(ship: Ship, cards: Iterable[Card]) -> int:
    """When a deck would end if nothing hit the ship and no module ran out. For quick planning."""
    underway = ship.program.underway
    tick, each = underway.end if underway else 0, ship.card_ticks
    if underway and isinstance(underway.card, Prime):
        each += ship.modules[underway.card.module].type.rads
    for card in cards:
        tick += each
        if isinstance(card, Prime):
            each += ship.modules[card.module].type.rads
    return tick
