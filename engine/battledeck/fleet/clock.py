"""The clock on which all decks run together."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.fleet.cards import Card, Prime, Special
from battledeck.fleet.commands import Order
from battledeck.fleet.events import CardBegan, CardSkipped, DeckLoaded, Fizzled
from battledeck.fleet.judging import allowed
from battledeck.fleet.play import AnyPlay, AnyRecord, Play, Rules
from battledeck.fleet.ship import Ship

FALSE_CONDITION = "its condition is false"

_Due = list[tuple[int, int]]
"""A heap of the ticks at which ships' cards end, each with the ship."""


def load_decks(record: AnyRecord, orders: Iterable[Order]) -> None:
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


def run_clock(record: AnyRecord, until: float, rules: Rules) -> int:
    """Plays every card that ends by a tick, unless the contest is decided. Gives the last tick."""
    due: _Due = []
    for ship in record.state.ships:
        if ship.alive and (underway := ship.program.underway):
            heappush(due, (underway.end, ship.id))
        elif ship.alive:
            _begin_card(record, ship, 0, due)

    tick = 0
    while True:
        coming = rules.pulse(record.state, tick)
        if due and not (coming and coming < due[0][0]):
            coming = due[0][0]
        if coming is None or coming > until:
            return tick
        tick = coming
        ending = _ending(record, tick, due)
        if _resolve_tick(record, tick, ending, rules) and rules.outcome(record.state):
            return tick
        for id in ending if tick < until else ():
            if (ship := record.state.ships[id]).alive:
                _begin_card(record, ship, tick, due)


def _ending(record: AnyRecord, tick: int, due: _Due) -> list[int]:
    """The ships whose cards end on a tick. One that was stalled meanwhile goes back in the heap."""
    ships, ending = record.state.ships, []
    while due and due[0][0] == tick:
        ship = ships[heappop(due)[1]]
        if (end := ship.program.underway.end) > tick:
            heappush(due, (end, ship.id))
        elif ship.alive:
            ending.append(ship.id)
    return ending


def _begin_card(record: AnyRecord, ship: Ship, tick: int, due: _Due) -> None:
    """The next of its deck that it has in hand."""
    deck = ship.program.deck
    for index in range(ship.program.next, len(deck)):
        card = deck[index]
        if (
            ship.modules[card.module].held > 0
            if type(card) is Prime
            else type(card) is not Special or card.id in ship.hand
        ):
            end = (tick if tick > ship.stalled else ship.stalled) + ship.card_ticks
            record.emit(CardBegan(tick, ship.id, index, end))
            heappush(due, (end, ship.id))
            return
        record.emit(CardSkipped(tick, ship.id, index))


def _resolve_tick(record: AnyRecord, tick: int, ending: list[int], rules: Rules) -> bool:
    """Gives the cards that end on one tick their effects. True if that may decide the contest."""
    before = record.state
    if len(ending) > 1:
        ending = Dice(before.seed, "order", before.round, tick).shuffled(ending)
    plays: list[AnyPlay] = []
    for id in ending:
        card = before.ships[id].program.underway.card
        play = Play(record, rules, before, tick, id, card)
        if type(card) is not Prime and card.when and not allowed(play, card.when):
            record.emit(Fizzled(tick, id, play.card, FALSE_CONDITION))
        else:
            plays.append(play)
    if len(plays) > 1:
        order = list(rules.effects)
        plays.sort(key=lambda play: order.index(type(play.card)))
    for play in plays:
        try:
            rules.effects[type(play.card)](play, play.card)
        except Futile as futile:
            record.emit(Fizzled(tick, play.id, play.card, str(futile)))
    return rules.aftermath(record, tick, plays)


def later(*_: object) -> None:
    """The effect of a card that does nothing, or that the aftermath of its tick sees to."""


def finishing_tick(ship: Ship, cards: Iterable[Card]) -> int:
    """When a deck would end if nothing hit the ship and no module ran out. For quick planning."""
    return _timed(ship, cards, *_first_card(ship))[0]


def room_for(
    ship: Ship, before: Sequence[Card], cards: Sequence[Card], after: Sequence[Card], ticks: float
) -> int:
    """How many of the cards can go between two others, with a `finishing_tick` that is in time."""
    tick, each = _timed(ship, before, *_first_card(ship))
    # The last cards take as long as they would at the pace that they find, and their own rads more.
    delay = _timed(ship, after, 0, 0)[0]
    for count, card in enumerate(cards):
        tick, each = _timed(ship, (card,), tick, each)
        if tick + each * len(after) + delay > ticks:
            return count
    return len(cards)


def _first_card(ship: Ship) -> tuple[int, int]:
    """When a new deck would begin, and how long its first card would take."""
    underway, each = ship.program.underway, ship.card_ticks
    if underway is None:
        return ship.stalled, each
    return underway.end, _timed(ship, (underway.card,), 0, each)[1]


def _timed(ship: Ship, cards: Iterable[Card], tick: int, each: int) -> tuple[int, int]:
    """When some cards would end, and how long the next would take."""
    modules = ship.modules
    for card in cards:
        tick += each
        if type(card) is Prime:
            each += modules[card.module].type.rads
    return tick, each
