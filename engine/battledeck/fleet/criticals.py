"""Lands one weapon card, and sets off the critical effects of its dice."""

from collections.abc import Callable

from battledeck.board import Quadrant
from battledeck.core.dice import Dice
from battledeck.fleet.attack import Salvo
from battledeck.fleet.events import Altered, Hit
from battledeck.fleet.play import AnyRecord
from battledeck.fleet.ship import Ship
from battledeck.fleet.specials import harm

Strike = Callable[[int, Ship, Ship, Quadrant, Salvo, Dice], Hit]


def land(
    record: AnyRecord,
    tick: int,
    ship: int,
    target: int,
    quadrant: Quadrant,
    salvo: Salvo,
    dice: Dice,
    resolve: Strike,
) -> None:
    ships = record.state.ships
    hit = resolve(tick, ships[ship], ships[target], quadrant, salvo, dice)
    record.emit(hit)
    if not hit.critical_dice:
        return
    for face, effect in zip(hit.dice[: hit.critical_dice], salvo.weapon.criticals, strict=False):
        if face == 6:
            change = harm(record.state.setup, effect, record.state.ships[target], dice)
            record.emit(Altered(tick, ship, target, change))
