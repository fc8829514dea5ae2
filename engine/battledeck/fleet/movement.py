"""All the Move cards of one tick, made together."""

from collections import Counter
from collections.abc import Sequence

from battledeck.board import Cell
from battledeck.board.paths import Path, cost_of
from battledeck.fleet.cards import Move
from battledeck.fleet.events import Cards, Fizzled, Moved
from battledeck.fleet.helm import steer
from battledeck.fleet.play import Futile, Play
from battledeck.fleet.ship import Ship


def primed_impulse(ship: Ship) -> Cards:
    """From the fullest module first, so that none breaks sooner than it must."""
    cards = [
        (spent - module.cards, index)
        for index, module in enumerate(ship.modules)
        if module.type.role == "impulse"
        for spent in range(len(module.primed))
    ]
    return tuple(index for _, index in sorted(cards))


def cards_for(points: int, thrust: int) -> int:
    """How many impulse cards pay for so many movement points."""
    return -(-points // thrust)


def move_together(plays: Sequence[Play]) -> None:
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
    still = [ship.cell for ship in record.state.ships if ship.alive and ship.id not in wanted]
    for id, path in step_back(wanted, still).items():
        ship = record.state.ships[id]
        cost = cost_of(record.state.setup.board, path)
        spent = primed_impulse(ship)[: cards_for(cost, ship.thrust)]
        record.emit(Moved(tick, id, path, spent, stepped_back=path != wanted[id]))


def _plot(play: Play, card: Move) -> Path:
    ship = play.ship
    cards = len(primed_impulse(ship))
    if not cards:
        raise Futile("no impulse card is primed")
    if not ship.thrust:
        raise Futile("the ship has no Thrust")
    return steer(play.before, ship, card.intent, cards * ship.thrust, play.dice("move"))


def step_back(wanted: dict[int, Path], still: Sequence[Cell]) -> dict[int, Path]:
    """Shortens all the paths that end in a shared cell, a cell at a time, until none do."""
    paths = dict(wanted)
    while True:
        ends = Counter([*still, *(path[-1][0] for path in paths.values())])
        clashing = [
            id
            for id, path in paths.items()
            if ends[path[-1][0]] > 1 and any(cell != path[-1][0] for cell, _ in path)
        ]
        if not clashing:
            return paths
        for id in clashing:
            cell = paths[id][-1][0]
            while paths[id][-1][0] == cell:
                paths[id] = paths[id][:-1]
