"""Refuses commands that break the rules, and says why."""

import msgspec

from battledeck.core.errors import Refused
from battledeck.core.limits import DECK_CARDS
from battledeck.fleet.cards import Card, Close, Deck, Fire, GoTo, Move, Open, Prime, Repair, Show
from battledeck.fleet.commands import Command, Commit, Concede
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle, Scene, fleet_of


def well_formed(command: object) -> Command:
    """A copy that a save could hold, with tuples for any lists that a program passed."""
    if not isinstance(command, Commit | Concede):
        raise Refused(f"A fleet battle takes Commit or Concede, not {type(command).__name__}.")
    try:
        return msgspec.convert(msgspec.to_builtins(command), type(command))
    except (msgspec.ValidationError, TypeError) as error:
        raise Refused(f"The command is malformed: {error}.") from error


def check(battle: Battle, seat: int, command: Command) -> None:
    command = well_formed(command)
    side = battle.setup.sides[seat]
    if battle.outcome:
        raise Refused("The battle is over.")
    if not fleet_of(battle, seat):
        raise Refused(f"{side} has no ships left.")
    if isinstance(command, Concede):
        return
    if battle.sealed[seat] is not None:
        raise Refused(f"{side} has already committed this round.")
    ordered = set()
    for order in command.orders:
        ship = _ship(battle, order.ship)
        if ship.seat != seat:
            raise Refused(f"{ship.name} takes no orders from {side}.")
        if not ship.alive:
            raise Refused(f"{ship.name} is out of the battle.")
        if ship.id in ordered:
            raise Refused(f"{ship.name} has been given two decks.")
        ordered.add(ship.id)
        check_deck(battle, ship, order.deck)


def check_deck(scene: Scene, ship: Ship, deck: Deck) -> None:
    if len(deck) > DECK_CARDS:
        raise Refused(f"{ship.name}'s deck has {len(deck)} cards. The limit is {DECK_CARDS}.")
    for card in deck:
        _check_card(scene, ship, card)


def _check_card(scene: Scene, ship: Ship, card: Card) -> None:
    board = scene.setup.board
    match card:
        case Prime(int(index)) | Repair(int(index)) if not 0 <= index < len(ship.modules):
            raise Refused(f"{ship.name} has no module {index}.")
        case Move(GoTo(cell)) if cell not in board:
            raise Refused(f"Cell {cell} is off the board.")
        case Move(GoTo(cell)) if board.entry_cost(cell) is None:
            raise Refused("A ship cannot enter a planet's cell.")
        case Move(GoTo(_, int(facing))) if not 0 <= facing < board.grid.facings:
            raise Refused(f"Facings on this board run from 0 to {board.grid.facings - 1}.")
        case Fire(int(id)) | Move(Close(_, int(id)) | Open(_, int(id)) | Show(_, int(id))):
            if _ship(scene, id).seat == ship.seat:
                raise Refused(f"{scene.ships[id].name} is on {ship.name}'s own side.")


def _ship(scene: Scene, id: int) -> Ship:
    if not 0 <= id < len(scene.ships):
        raise Refused(f"There is no ship {id}.")
    return scene.ships[id]
