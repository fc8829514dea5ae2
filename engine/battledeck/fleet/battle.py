"""The rules of a fleet battle, as the shared clock takes them."""

from collections.abc import Sequence

from battledeck.board import Board, Cell
from battledeck.board.numbering import sighting
from battledeck.core.errors import Refused
from battledeck.fleet import cards as c
from battledeck.fleet import ordnance, support, victory
from battledeck.fleet.apply import apply
from battledeck.fleet.boarding import capture
from battledeck.fleet.clock import later
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.damage import assess_damage
from battledeck.fleet.doctrines import load_default_decks
from battledeck.fleet.gunnery import fire
from battledeck.fleet.locks import hack
from battledeck.fleet.movement import jump_together, move_together
from battledeck.fleet.play import AnyRecord, BattlePlay, Bearings, Effects, Rules
from battledeck.fleet.ship import Ship
from battledeck.fleet.specials import play_special
from battledeck.fleet.state import Scene, Theatre
from battledeck.fleet.targeting import ranges

EFFECTS: Effects = {
    c.Prime: support.prime,
    c.Special: play_special,
    c.Treat: support.treat,
    c.Replenish: support.replenish,
    c.Rebalance: support.rebalance,
    c.EmergencyPower: support.arm_emergency_power,
    c.Repair: support.repair,
    c.Hack: hack,
    c.Intercept: ordnance.intercept,
    c.Fire: fire,
    c.Capture: capture,
    c.Move: later,
    c.JumpOut: later,
    c.Wait: later,
}

_DECISIVE = {c.Fire, c.Capture, c.Hack, c.JumpOut}


def aftermath(
    record: AnyRecord, tick: int, plays: Sequence[BattlePlay], fly: ordnance.Fly = ordnance.fly
) -> bool:
    decisive = bool(record.state.arena.flights) and fly(record, tick)
    moving = False
    for play in plays:
        decisive = decisive or type(play.card) in _DECISIVE
        moving = moving or type(play.card) is c.Move
    # Checks and deaths wait for the last attack, so a ship destroyed on this tick still fires.
    if decisive:
        assess_damage(record, tick)
        jump_together(plays)
    if moving:
        move_together(plays)
    return decisive


def bearings(scene: Scene, ship: Ship, other: Ship) -> Bearings:
    grid = scene.setup.board.grid
    distance, ours = sighting(grid, ship.pose, other.cell)
    _, theirs = sighting(grid, other.pose, ship.cell)
    return Bearings(distance, scene.setup.tuning.band(distance), ours, theirs)


def _check_card(scene: Scene, ship: Ship, card: c.Card) -> None:
    setup, board = scene.setup, scene.setup.board
    if type(card) is c.Move:
        _check_intent(board, ship, card.intent)
    elif type(card) is c.Special and card.cell:
        _check_cell(board, card.cell)
    elif type(card) is c.Hack and not 0 <= (card.lock or 0) < len(setup.locks):
        raise Refused("This battle has no such lock.")
    elif type(card) is c.Intercept and not setup.ordnance:
        raise Refused("This battle has no ordnance to intercept.")


def _check_intent(board: Board, ship: Ship, intent: c.Intent) -> None:
    if type(intent) is c.GoTo:
        _check_cell(board, intent.cell)
        if not 0 <= (intent.facing or 0) < board.grid.facings:
            raise Refused(f"Facings on this board run from 0 to {board.grid.facings - 1}.")
    elif type(intent) is c.Follow and {*intent.steps} & {*"PS"} and not ship.tunnels_on(board):
        raise Refused("Only a ship with a tunnel drive steps diagonally, and only on squares.")


def _check_cell(board: Board, cell: Cell) -> None:
    if cell not in board:
        raise Refused(f"Cell {cell} is off the board.")
    if not board.entry_cost(cell):
        raise Refused("A ship cannot enter a planet's cell.")


RULES = Rules(
    apply=apply,
    arena=Theatre(),
    effects=EFFECTS,
    aftermath=aftermath,
    foes=lambda scene, ship: enemies_of(scene, ship.seat),
    bearings=bearings,
    length=lambda setup: setup.tuning.round_ticks,
    outcome=victory.outcome,
    close=victory.close_round,
    open=load_default_decks,
    pulse=ordnance.next_pulse,
    check_card=_check_card,
    ranges=ranges,
)
