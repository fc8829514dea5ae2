"""How well a pass would go, and the choices that are worth trying."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.duel.computer.temperaments import TEMPERAMENTS
from battledeck.fleet.ship import Ship
from battledeck.variants.passes import systems
from battledeck.variants.passes.approach import approach, cloak_rounds, impulse_rounds, lead
from battledeck.variants.passes.commands import COURSES, RANGES, STEALTHS, Approach, Attack, Range
from battledeck.variants.passes.events import Approached
from battledeck.variants.passes.flight import Flight, fly, verdict
from battledeck.variants.passes.state import Craft, Crafts, PassView, Run, facing, last_pass

_STORES, _DEFENCES = 0.6, 0.15
"""What a hit in hand and a defence in hand are worth, against a hit that has landed."""
_DISARMING = 0.5
_RELISH = 0.4
"""The most that a temperament's liking adds to a run's worth."""
_LIKED: dict[str | None, Run] = {"long": ("long",), "short": ("short", "contact")}


class Question(NamedTuple):
    """What a computer player is asked: with no run yet, the approach, and else the attack."""

    craft: Craft
    enemy: Craft
    run: Run
    dice: Dice
    last: bool


def question(view: PassView, ship: Ship, seed: int, level: str) -> Question:
    (bout, craft, enemy), dice = facing(view, ship), Dice(seed, level, view.round, ship.id)
    return Question(craft, enemy, bout.run, dice, last_pass(view.round))


def seated(craft: Craft, enemy: Craft) -> Crafts:
    return (enemy, craft) if craft.ship.seat else (craft, enemy)


def meeting(craft: Craft, enemy: Craft, ours: Approach, theirs: Approach) -> Approached:
    return approach(seated(craft, enemy), (theirs, ours) if craft.ship.seat else (ours, theirs))


def trial(craft: Craft, enemy: Craft, run: Run, ours: Attack, theirs: Attack) -> Flight:
    return fly(seated(craft, enemy), run, (theirs, ours) if craft.ship.seat else (ours, theirs))


def worth(flight: Flight, seat: int, *, last: bool) -> float:
    """To a seat. Any win is worth more than any bout that goes on."""
    craft, enemy = flight.crafts[seat], flight.crafts[1 - seat]
    margin = systems.share_left(craft) - systems.share_left(enemy)
    if settled := verdict(flight.crafts, last=last):
        won = 0 if settled.winner is None else 1 if settled.winner == craft.ship.id else -1
        return 2 * won + margin
    return margin + _promise(craft, enemy) - _promise(enemy, craft)


def _promise(craft: Craft, enemy: Craft) -> float:
    """The share of the enemy that its stores may yet take, and whether they could disarm it."""
    modules = enemy.ship.modules
    guards = (modules[index] for index in enemy.working if modules[index].type.defence)
    cover = sum(systems.salvo(module) * module.cards for module in guards)
    hits = max(0, _STORES * systems.stores(craft) - _DEFENCES * cover)
    left, whole = systems.integrity(enemy)
    to_disarm = sum((enemy.rig.armour[index] or 0) + 1 for index in systems.weapons(enemy))
    return min(hits, left) / whole + _DISARMING * min(1, hits / to_disarm)


def relish(craft: Craft, met: Approached, temperament: str) -> float:
    """How much it likes a run, whatever comes of it."""
    likes, modules = TEMPERAMENTS[temperament], craft.ship.modules
    if likes.raids:
        boards = any(modules[index].type.troops for index in systems.weapons(craft))
        creeps = any((shift.ship, shift.how) == (craft.ship.id, "creep") for shift in met.shifts)
        return _RELISH * (creeps + (boards and "contact" in met.run)) / 2
    liked = _LIKED.get(likes.favourite(craft.ship), ())
    return _RELISH * sum(range in liked for range in met.run) / len(met.run)


def approaches(craft: Craft, enemy: Craft) -> Iterator[Approach]:
    """Only those choices that it has."""
    ranges: tuple[Range | None, ...] = (None, *RANGES) if impulse_rounds(craft, enemy) else (None,)
    courses = COURSES if lead(craft, enemy) >= 0 else COURSES[:1]
    cloaks = STEALTHS if cloak_rounds(craft, enemy) else STEALTHS[:1]
    for course, range, cloak in product(courses, ranges, cloaks):
        if (course, range) != ("fly-by", "contact"):
            yield Approach(craft.ship.id, course, range, cloak)
