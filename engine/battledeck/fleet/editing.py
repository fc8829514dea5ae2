"""Changes to a deck that a player makes by hand, or by pointing at something other than a cell."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from battledeck.board import Board, Cell
from battledeck.core.errors import Refused
from battledeck.fleet.cards import Card, Deck, Hack, Intercept, Prime, Special
from battledeck.fleet.check import check_deck
from battledeck.fleet.contest import AnyView
from battledeck.fleet.decks import SLACK, fitting, held_soon, unplayed
from battledeck.fleet.doctrines import adapt, steps_of
from battledeck.fleet.ordnance import spare_interceptors
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView, Flight
from battledeck.fleet.steps import Step

C = TypeVar("C")
"""A card of any ruleset."""
_MOST_HACKS = 12


def inserted(deck: Sequence[C], place: int, cards: Sequence[C]) -> tuple[C, ...]:
    return (*deck[:place], *cards, *deck[place:])


def without(deck: Sequence[C], indices: Collection[int]) -> tuple[C, ...]:
    return tuple(card for index, card in enumerate(deck) if index not in indices)


def moved(deck: Sequence[C], indices: Collection[int], place: int) -> tuple[C, ...]:
    """`place` counts among the cards that stay."""
    return inserted(without(deck, indices), place, [deck[index] for index in sorted(indices)])


def playable(ship: Ship, deck: Deck) -> Deck:
    """An old deck, without the special cards that the ship no longer holds."""
    return tuple(card for card in deck if not isinstance(card, Special) or card.id in ship.hand)


def refusal(book: Playbook, view: AnyView, ship: Ship, deck: Deck, cards: Sequence[Card]) -> str:
    """Why some cards cannot join a deck, if they cannot."""
    whole = (*deck, *cards)
    try:
        check_deck(book.rules, view, ship, whole)
    except Refused as refused:
        return str(refused)
    for card in cards:
        if isinstance(card, Prime) and whole.count(card) > held_soon(ship, card.module):
            return f"{ship.modules[card.module].name} has no card left in hand."
    return ""


def adapted(
    book: Playbook, view: AnyView, ship: Ship, steps: Sequence[Step], deck: Deck = ()
) -> Deck:
    """The cards that a ship makes of some steps, to join a deck."""
    if cards := adapt(view, ship, steps, book.hand(view, ship), deck):
        return cards
    raise Refused(f"{ship.name} has nothing to play those cards with.")


def copied(
    book: Playbook, view: AnyView, source: Ship, cards: Deck, ship: Ship, deck: Deck = ()
) -> Deck:
    """One ship's cards, as another can play them."""
    if ship.id != source.id:
        return adapted(book, view, ship, steps_of(source, cards), deck)
    if reason := refusal(book, view, ship, deck, cards):
        raise Refused(reason)
    return cards


def in_formation(board: Board, leader: Ship, ship: Ship, cell: Cell) -> Cell:
    """Where a ship goes when its leader is sent to a cell: its own station, or the nearest open."""
    grid = board.grid
    (x, y), (dx, dy) = grid.to_lattice(cell), grid.offset(leader.cell, ship.cell)
    station = grid.from_lattice(x + dx, y + dy)
    if ship.id == leader.id or board.entry_cost(station):
        return station
    open_cells = (other for other in board.cells() if board.entry_cost(other) and other != cell)
    return min(open_cells, key=lambda other: grid.range(other, station), default=cell)


def with_hacks(view: FleetView, ship: Ship, deck: Deck, lock: int) -> Deck:
    """Fills the rest of the round with Hack cards."""
    rest = tuple(card for card in deck if not isinstance(card, Hack))
    hacks = [Hack(lock)] * _MOST_HACKS
    return (
        *rest,
        *(fitting(ship, rest, hacks, (), view.setup.tuning.round_ticks * SLACK) or hacks[:1]),
    )


def with_interception(view: FleetView, ship: Ship, deck: Deck, flight: Flight) -> Deck:
    """Opens the deck with a quick shot at a counter, since it will not wait."""
    if any(isinstance(card, Intercept) and card.flight == flight.id for card in deck):
        return deck
    guns = spare_interceptors(view, ship, flight)
    if not (cards := unplayed(guns, deck)[: min(2, len(flight.warheads))]):
        raise Refused(f"{ship.name} has no spare weapon card that bears on it, missiles aside.")
    return (*cards, Intercept(flight.id), *deck)
