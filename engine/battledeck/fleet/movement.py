"""All the moves of one tick, made together: Move cards, and jumps across the board or out of it."""

from collections.abc import Container, Sequence

from battledeck.board import Board, Cell
from battledeck.board.paths import Path, cost_of
from battledeck.core.errors import Futile
from battledeck.fleet.cards import JumpOut, Move, Special
from battledeck.fleet.contest import enemies_of, opposed
from battledeck.fleet.events import Cards, Fizzled, Jumped, Moved
from battledeck.fleet.goals import Escort
from battledeck.fleet.helm import steer
from battledeck.fleet.play import AnyPlay, BattlePlay
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import best, subject

_AMBUSH_RANGE = 2


def primed_impulse(ship: Ship) -> Cards:
    """Doubled cards first, then from the fullest module, so that none breaks too soon."""
    cards = [
        (not module.boost, spent - module.cards, index)
        for index, module in enumerate(ship.modules)
        if module.primed and module.type.role == "impulse"
        for spent in range(len(module.primed))
    ]
    return tuple([index for _, _, index in sorted(cards)])


def card_points(ship: Ship, index: int) -> int:
    """The movement points that one card of an impulse module gives."""
    module = ship.modules[index]
    return ship.thrust * module.level // module.tech


def _paying(ship: Ship, cost: int) -> Cards:
    spent = []
    for index in primed_impulse(ship):
        if cost > 0:
            spent.append(index)
            cost -= card_points(ship, index)
    return tuple(spent)


def cards_for(points: int, thrust: int) -> int:
    """How many impulse cards pay for so many movement points."""
    return -(-points // thrust)


def move_together(plays: Sequence[BattlePlay]) -> None:
    wanted: dict[int, Path] = {}
    for play in plays:
        if isinstance(play.card, Move) and play.ship.alive:
            try:
                wanted[play.id] = _plot(play, play.card)
            except Futile as futile:
                play.record.emit(Fizzled(play.tick, play.id, play.card, str(futile)))
    if not wanted:
        return
    record, tick = plays[0].record, plays[0].tick
    crossed = {cell for path in wanted.values() for cell, _ in path}
    met = [ship for ship in record.state.ships if ship.cell in crossed]
    still = [ship.cell for ship in met if ship.alive and ship.id not in wanted]
    for id, path in step_back(wanted, still).items():
        ship = record.state.ships[id]
        spent = _paying(ship, cost_of(record.state.setup.board, path))
        record.emit(Moved(tick, id, path, spent, stepped_back=path != wanted[id]))


def _plot(play: BattlePlay, card: Move) -> Path:
    ship = play.ship
    cards = primed_impulse(ship)
    if not cards:
        raise Futile("no impulse card is primed")
    if not ship.thrust:
        raise Futile("the ship has no Thrust")
    if not opposed(play.before, ship.seat):
        raise Futile("no enemy is left")
    points = sum([card_points(ship, index) for index in cards])
    return steer(play.before, ship, card.intent, points, play.dice("move"))


def step_back(wanted: dict[int, Path], still: Container[Cell]) -> dict[int, Path]:
    """Shortens all the paths that end in a shared cell, a cell at a time, until none do."""
    paths = dict(wanted)
    while True:
        ends = [path[-1][0] for path in paths.values()]
        clashing = [
            id
            for id, path in paths.items()
            if (end := path[-1][0]) in still or ends.count(end) > 1
            if any(cell != end for cell, _ in path)
        ]
        if not clashing:
            return paths
        for id in clashing:
            cell = paths[id][-1][0]
            while paths[id][-1][0] == cell:
                paths[id] = paths[id][:-1]


def jump_together(plays: Sequence[AnyPlay]) -> None:
    for play in plays:
        if type(play.card) is JumpOut and play.ship.alive:
            try:
                play.record.emit(_jump(play))
            except Futile as futile:
                play.record.emit(Fizzled(play.tick, play.id, play.card, str(futile)))


def _jump(play: AnyPlay) -> Jumped:
    ship, setup = play.ship, play.before.setup
    if (levels := ship.primed_levels("warp")) < setup.tuning.jump_levels:
        raise Futile(f"it needs {setup.tuning.jump_levels} primed warp levels, and has {levels}")
    for goal in setup.goals if setup.on_board else ():
        if (
            isinstance(goal, Escort)
            and goal.ship == ship.id
            and ship.cell not in (goal.cells or [ship.cell])
        ):
            raise Futile("it must jump from one of the marked cells")
    return Jumped(play.tick, ship.id, ship.primed_cards("warp"))


def blink(play: BattlePlay, card: Special) -> Moved:
    """To the free cell nearest the one named, or else astern of an enemy. It faces the enemy."""
    scene, ship = play.record.state, play.ship
    board, grid = scene.setup.board, scene.setup.board.grid
    if not (enemies := enemies_of(play.before, ship.seat)):
        raise Futile("no enemy is left")
    enemy = subject(play, enemies)
    wanted = card.cell or enemy.cell
    for _ in range(0 if card.cell else _AMBUSH_RANGE):
        wanted = grid.step(wanted, (enemy.facing + grid.facings // 2) % grid.facings)
    taken = {other.cell for other in scene.ships if other.alive and other.id != ship.id}
    free = _nearest_free(board, wanted, taken)
    dice = play.dice("blink")
    cell = dice.choice(free)
    bearing = grid.bearing(cell, enemy.cell)
    facing = best(
        range(grid.facings), lambda f: round(abs((grid.angle(f) - bearing + 180) % 360 - 180)), dice
    )
    return Moved(play.tick, ship.id, (ship.pose, (cell, facing)), (), card=card.id)


def _nearest_free(board: Board, wanted: Cell, taken: Container[Cell]) -> list[Cell]:
    """Row by row."""
    for reach in range(board.width + board.height + 2 * _AMBUSH_RANGE):
        free = [
            cell
            for cell in board.around(wanted, reach)
            if board.grid.range(cell, wanted) == reach
            if board.entry_cost(cell) and cell not in taken
        ]
        if free:
            return sorted(free, key=lambda cell: cell[::-1])
    raise Futile("no cell is free")
