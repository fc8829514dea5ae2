"""Orders given by pointing: each turns a click on the board into the right cards.

A Move owns the impulse cards since the Move before it, and a Fire likewise its weapon cards. A
new order replaces the last of its kind where it stands, and leaves all other cards alone.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from battledeck.board import Board, Cell, Pose
from battledeck.board.paths import Route, cost_of, follow, routes, steps_of
from battledeck.core.errors import Refused
from battledeck.fleet.cards import Close, Deck, Fire, Follow, GoTo, Intent, Move, Open, Prime
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.decks import (
    SLACK,
    fitting,
    impulse_for,
    impulse_primed,
    is_impulse,
    spare_cards,
    strongest_band,
)
from battledeck.fleet.forecast import forecast_alone, path_of, volley_of
from battledeck.fleet.helm import DETOUR
from battledeck.fleet.modules import Band
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.state import FleetView, Setup
from battledeck.fleet.targeting import line_of_fire, retargeted, weapons_of

_LONGEST_PATH = 400


class _Gap(NamedTuple):
    """The place in a deck where an order goes."""

    before: Deck
    after: Deck
    ship: Ship
    """As it will be at that point."""


def _is_weapon(module: Module) -> bool:
    return module.type.weapon is not None


def _lift(ship: Ship, deck: Deck, kind: type, owns: Callable[[Module], bool]) -> tuple[Deck, Deck]:
    """The cards before and after the last action of a kind, less those that it owns."""
    places = [-1, *(index for index, card in enumerate(deck) if isinstance(card, kind))]
    if len(places) == 1:
        return deck, ()
    first, last = places[-2] + 1, places[-1]
    kept = [
        card
        for card in deck[first:last]
        if not (isinstance(card, Prime) and owns(ship.modules[card.module]))
    ]
    return (*deck[:first], *kept), deck[last + 1 :]


def _gap(view: FleetView, ship: Ship, before: Deck, after: Deck) -> _Gap:
    return _Gap(before, after, forecast_alone(view, ship, before).ship)


def _move_gap(view: FleetView, ship: Ship, deck: Deck, further: bool) -> _Gap:
    return _gap(view, ship, *((deck, ()) if further else _lift(ship, deck, Move, is_impulse)))


def _impulse_at_hand(ship: Ship) -> tuple[int, int]:
    """How many cards a Move can have, and how many stay in each module. 0 only if it must be."""
    for keep in (1, 0):
        if cards := impulse_primed(ship) + len(spare_cards(ship, is_impulse, keep)):
            return cards, keep
    return 0, 0


def can_move(ship: Ship) -> bool:
    return bool(ship.thrust and _impulse_at_hand(ship)[0])


def _move_cards(ship: Ship, intent: Intent, cost: int) -> Deck:
    cards, keep = _impulse_at_hand(ship)
    if not ship.thrust:
        raise Refused(f"{ship.name} has no Thrust, so it cannot move or turn.")
    if not cards:
        raise Refused(f"{ship.name} has no impulse cards, so it cannot move or turn.")
    return (*impulse_for(ship, cards_for(cost, ship.thrust), keep), Move(intent))


def _moved(view: FleetView, ship: Ship, deck: Deck, gap: _Gap, cards: Deck) -> Deck:
    """The deck with a new Move. A volley that nobody has tuned by hand is made to suit it."""
    moved = (*gap.before, *cards, *gap.after)
    fire = next((card for card in reversed(deck) if isinstance(card, Fire)), None)
    if fire is None or fire.target is None or not view.ships[fire.target].alive:
        return moved
    if sorted(deck, key=repr) != sorted(_with_weapons(view, ship, deck, fire), key=repr):
        return moved
    return _with_weapons(view, ship, moved, fire)


def with_move(
    view: FleetView, ship: Ship, deck: Deck, cell: Cell, *, further: bool = False
) -> Deck:
    """Goes to a cell, and ends with weapons toward the enemy. `further` adds another Move."""
    board, gap = view.setup.board, _move_gap(view, ship, deck, further)
    if board.entry_cost(cell) is None:
        raise Refused("A ship cannot enter a planet's cell.")
    points = gap.ship.thrust * _impulse_at_hand(gap.ship)[0]
    # A diagonal step covers two of range.
    distance = board.grid.range(gap.ship.cell, cell) // (1 + ship.tunnels_on(board))
    if distance > points:
        # It will stop short, so there is no arrival to search a large board for.
        return _moved(view, ship, deck, gap, _move_cards(gap.ship, GoTo(cell), distance))
    arrivals = _arrivals(board, gap.ship, cell, points + DETOUR)
    if not arrivals:
        raise Refused("There is no way to that cell.")
    route = max(arrivals, key=_facing_merit(view, gap.ship, deck, cell))
    cards = _move_cards(gap.ship, GoTo(*route.path[-1]), route.cost) if route.cost else ()
    return _moved(view, ship, deck, gap, cards)


def _arrivals(board: Board, ship: Ship, cell: Cell, points: int) -> list[Route]:
    """The cheapest route to a cell for each facing."""
    found = []
    for route in routes(board, ship.pose, points, diagonals=ship.tunnels_on(board)):
        if route.path[-1][0] == cell:
            found.append(route)
            if len(found) == board.grid.facings:
                break
    return found


def _facing_merit(
    view: FleetView, ship: Ship, deck: Deck, cell: Cell
) -> Callable[[Route], tuple[int, ...]]:
    grid, enemies = view.setup.board.grid, enemies_of(view, ship.seat)
    named = {card.target for card in deck if isinstance(card, Fire)}
    enemy = min(enemies, key=lambda other: (other.id not in named, grid.range(cell, other.cell)))
    at_hand = _impulse_at_hand(ship)[0]

    def merit(route: Route) -> tuple[int, ...]:
        arc = grid.quadrant(route.path[-1], enemy.cell)
        bearing = sum(module.tech for module in weapons_of(ship) if arc in module.arcs)
        cards = cards_for(route.cost, max(1, ship.thrust))
        return cards <= at_hand, bearing > 0, -cards, bearing, arc == "fore", -route.cost

    return merit


def with_facing(view: FleetView, ship: Ship, deck: Deck, facing: int) -> Deck:
    """Ends the last Move on a facing, or turns on the spot if there is none."""
    board, gap = view.setup.board, _move_gap(view, ship, deck, further=False)
    move = next((card for card in reversed(deck) if isinstance(card, Move)), None)
    if move and isinstance(move.intent, Follow):
        steps = move.intent.steps.rstrip("LR")
        heading = follow(board, gap.ship.pose, steps)[-1][1]
        return _drawn(view, ship, deck, gap, steps + _turns(board, heading, facing))
    cell = forecast_alone(view, ship, deck).ship.cell
    ways = routes(board, gap.ship.pose, diagonals=ship.tunnels_on(board))
    route = next(route for route in ways if route.path[-1] == (cell, facing))
    cards = _move_cards(gap.ship, GoTo(cell, facing), route.cost) if route.cost else ()
    return _moved(view, ship, deck, gap, cards)


def with_path(view: FleetView, ship: Ship, deck: Deck, cells: Sequence[Cell]) -> Deck:
    """Follows a path that passes through each of the cells in turn."""
    board, gap = view.setup.board, _move_gap(view, ship, deck, further=False)
    pose, steps = gap.ship.pose, ""
    for cell in cells:
        if board.entry_cost(cell) is None:
            continue
        ways = routes(board, pose, diagonals=ship.tunnels_on(board))
        if route := next((route for route in ways if route.path[-1][0] == cell), None):
            steps, pose = steps + steps_of(board, route.path), route.path[-1]
    return _drawn(view, ship, deck, gap, steps)


def _drawn(view: FleetView, ship: Ship, deck: Deck, gap: _Gap, steps: str) -> Deck:
    board, steps = view.setup.board, steps[:_LONGEST_PATH]
    cost = cost_of(board, follow(board, gap.ship.pose, steps))
    return _moved(view, ship, deck, gap, _move_cards(gap.ship, Follow(steps), cost) if cost else ())


def _turns(board: Board, heading: int, facing: int) -> str:
    right = (facing - heading) % board.grid.facings
    return min("R" * right, "L" * (board.grid.facings - right), key=len)


def with_volley(
    view: FleetView, ship: Ship, deck: Deck, target: Ship, *, further: bool = False
) -> Deck:
    """Fires all that bears, fits in the round and breaks nothing.

    A ship that has been given no cell to go to also steers for the target, if it needs to.
    """
    if not weapons_of(ship):
        raise Refused(f"{ship.name} has no weapon with cards left.")
    old = None if further else next((c for c in reversed(deck) if isinstance(c, Fire)), None)
    fire = retargeted(view, old or Fire(), target.id)
    deck = deck if old else (*deck, fire)
    before, after = _lift(ship, deck, Fire, _is_weapon)
    match before, deck[-1 - len(after)]:
        case (*_, Move(Close(_, chased) | Open(_, chased))), Fire(int(last)) if chased == last:
            before = _lift(ship, before, Move, is_impulse)[0]
    armed = _with_weapons(view, ship, (*before, fire, *after), fire)
    steps = forecast_alone(view, ship, armed).steps
    shot = volley_of(steps[-1 - len(after)])
    if (shot and shot.fired.target == target.id) or any(isinstance(c, Move) for c in armed):
        return armed
    return _with_weapons(view, ship, (*_pursuing(view, ship, before, target), fire, *after), fire)


def _pursuing(view: FleetView, ship: Ship, before: Deck, target: Ship) -> Deck:
    """Adds a Move to the ship's strongest band, if it can move."""
    start = forecast_alone(view, ship, before).ship
    at_hand, keep = _impulse_at_hand(start)
    if not (at_hand and start.thrust):
        return before
    least, greatest = view.setup.tuning.span(strongest_band(start))
    near = view.setup.board.grid.range(start.cell, target.cell) < least
    intent = Open(least, target.id) if near else Close(greatest, target.id)
    # Priming every spare card shows how many the Move would really use.
    trial = (*before, *impulse_for(start, at_hand, keep), Move(intent))
    path = path_of(forecast_alone(view, ship, trial).steps[-1])
    return (*before, *_move_cards(start, intent, cost_of(view.setup.board, path) if path else 1))


def _with_weapons(view: FleetView, ship: Ship, deck: Deck, fire: Fire) -> Deck:
    """The deck with its last Fire replaced, and given the weapon cards that suit its target."""
    assert fire.target is not None
    gap = _gap(view, ship, *_lift(ship, deck, Fire, _is_weapon))
    line = line_of_fire(view.setup, gap.ship.pose, view.ships[fire.target].cell)
    # Out of reach now, the target may still come closer, so any weapon may be wanted.
    wanted = line.suits if line and any(map(line.suits, weapons_of(gap.ship))) else _is_weapon
    cards = spare_cards(gap.ship, wanted)
    ready = any(module.primed and wanted(module) for module in gap.ship.modules)
    if not cards and not ready:
        cards = spare_cards(gap.ship, wanted, keep=0)[:1]
    ticks, ending = view.setup.tuning.round_ticks * SLACK, (fire, *gap.after)
    cards = fitting(ship, gap.before, cards, ending, ticks) or cards[: not ready]
    match gap.before:
        case (*_, Move(Close() | Open()) as move):
            # Moving last steers by where the target has got to.
            return (*gap.before[:-1], *cards, move, *ending)
    return (*gap.before, *cards, *ending)


def reach(view: FleetView, ship: Ship, deck: Deck) -> dict[Cell, int]:
    """The cells that a Move could end in, each with the impulse cards that it would take."""
    start = _move_gap(view, ship, deck, further=False).ship
    cells: dict[Cell, int] = {}
    if start.thrust:
        points = start.thrust * _impulse_at_hand(start)[0]
        board = view.setup.board
        for route in routes(board, start.pose, points, diagonals=ship.tunnels_on(board)):
            cells.setdefault(route.path[-1][0], cards_for(route.cost, start.thrust))
    return cells


def coverage(setup: Setup, ship: Ship, pose: Pose) -> dict[Cell, Band]:
    """The cells that some weapon of a ship could fire on from a pose."""
    weapons = weapons_of(ship)
    return {
        cell: line.band
        for cell in setup.board.around(pose[0], setup.tuning.bands["long"].reach)
        if setup.board.entry_cost(cell) is not None
        and (line := line_of_fire(setup, pose, cell))
        and any(map(line.suits, weapons))
    }
