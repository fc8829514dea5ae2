"""Hack: a science roll on a chart, against a lock's layers."""

from battledeck.core.errors import Futile
from battledeck.fleet.cards import Hack
from battledeck.fleet.events import Hacked
from battledeck.fleet.play import BattlePlay
from battledeck.fleet.ship import Layer
from battledeck.fleet.state import Scene
from battledeck.fleet.targeting import best, line_of_fire
from battledeck.mechanics import shield_damage
from battledeck.mechanics.pool import pool_score, pool_size


def progress(scene: Scene, lock: int, seat: int) -> Layer:
    """Each team works on a lock by itself, so that nobody can steal the last point."""
    key = lock, scene.setup.team_of(seat)[0]
    return next((b.layer for b in scene.arena.breaches if b[:2] == key), Layer())


def is_open(scene: Scene, lock: int, seat: int) -> bool:
    return progress(scene, lock, seat).burnouts == scene.setup.locks[lock].layers


def points_to_open(scene: Scene, lock: int, seat: int) -> int:
    burnouts, wear = progress(scene, lock, seat)
    figures = scene.setup.locks[lock]
    return (
        0 if burnouts == figures.layers else (figures.layers - burnouts) * figures.value - wear + 1
    )


def lock_in_reach(play: BattlePlay, card: Hack) -> int:
    setup, ship = play.before.setup, play.before.ships[play.id]
    grid, reach = setup.board.grid, setup.tuning.hack_range
    wanted = range(len(setup.locks)) if card.lock is None else [card.lock]
    shut = [index for index in wanted if not is_open(play.record.state, index, ship.seat)]
    if not shut:
        raise Futile("the lock is already open")
    index = best(shut, lambda i: grid.range(ship.cell, setup.locks[i].cell), play.dice("lock"))
    lock = setup.locks[index]
    if (distance := grid.range(ship.cell, lock.cell)) > reach:
        raise Futile(f"{lock.name} is at range {distance}, and a hack reaches {reach}")
    if distance and not line_of_fire(setup, ship.pose, lock.cell):
        raise Futile(f"{lock.name} is out of sight")
    return index


def hack(play: BattlePlay, card: Hack) -> None:
    index, setup, ship = lock_in_reach(play, card), play.before.setup, play.ship
    faces = play.dice("hack").roll(pool_size(ship.design.officers.skill("science")))
    score, chart = pool_score(faces), setup.tuning.hack_chart
    points, lock = chart[min(score, len(chart)) - 1], setup.locks[index]
    burnouts, wear = progress(play.record.state, index, ship.seat)
    popped, through = shield_damage(wear + points, lock.value, lock.layers - burnouts)
    layer = Layer(burnouts + popped, wear + points - popped * lock.value - through)
    team = setup.team_of(ship.seat)[0]
    play.record.emit(Hacked(play.tick, ship.id, index, team, faces, score, points, layer))
