"""An attack, step by step. `odds.py` takes the same steps with every roll at once."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from battledeck.board import Quadrant
from battledeck.core.dice import Dice
from battledeck.core.value import Value
from battledeck.fleet.cards import Aim
from battledeck.fleet.events import Absorbed, Hit, Shift
from battledeck.fleet.folds import struck
from battledeck.fleet.modules import Weapon
from battledeck.fleet.shields import Soaked, shield_cards, soak
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.stripping import aimed_at, stripped
from battledeck.fleet.targeting import Line
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics.pool import pool_score, pool_size
from battledeck.mechanics.toughness import shift_factor
from battledeck.mechanics.tracks import NO_SAVE

DAMAGED_WEAPON_PENALTY = 2


class Salvo(Value, frozen=True, gc=False):
    """One weapon card, ready to roll."""

    module: int
    weapon: Weapon
    pool: int
    shots: int
    shift: Shift
    aim: Aim = None
    aim_score: int = 0
    flown: bool = False


class Guard(NamedTuple):
    """One primed defence card."""

    module: int
    stops: tuple[str, ...]
    absorbs: int
    blocks: tuple[str, ...] = ()


def weapon_penalty(ship: Ship, module: Module) -> int:
    return ship.penalty + DAMAGED_WEAPON_PENALTY * (module.condition == "damaged")


def salvos(
    tuning: Tuning, ship: Ship, target: Ship | None, line: Line, aim: Aim = None
) -> list[Salvo]:
    """Every primed weapon card that reaches along a line, to a ship or else to a counter."""
    band, needed = tuning.bands[line.band].shift, tuning.aim_score
    aim = aim if line.band == "short" else None
    skill, found = ship.design.officers.skill("weaponry"), []
    for index, module in enumerate(ship.modules):
        if module.primed and module.type.weapon and line.suits(module):
            penalty = weapon_penalty(ship, module)
            shift = Shift(band, target.ecm if target else 0, penalty, line.cover)
            for held in module.primed:
                pool = pool_size(skill + held)
                found.append(
                    Salvo(index, module.type.weapon, pool, module.level, shift, aim, needed)
                )
    return found


@lru_cache(maxsize=1 << 12)
def shot_damage(weapon: Weapon, score: int, shift: int) -> tuple[int, float]:
    """A shot's whole damage, and the chance that it does one more."""
    exact = round(weapon.damage(score) * shift_factor(shift), 12)
    return floor(exact), exact - floor(exact)


def guards(ship: Ship) -> tuple[Guard, ...]:
    """A ship's primed defence cards, in the order that they absorb."""
    primed = [
        (defence.order, Guard(index, defence.stops, defence.absorbs * module.level, defence.blocks))
        for index, module in enumerate(ship.modules)
        if module.primed and (defence := module.type.defence)
        if not (defence.shield and ship.exposed)
        for _ in module.primed
    ]
    return tuple([guard for _, guard in sorted(primed)]) if primed else ()


def absorb(standing: tuple[Guard, ...], family: str, damage: int) -> list[tuple[Guard, int]]:
    """The guards that damage uses up, each with the points that it stops."""
    used = []
    for guard in standing:
        if family in guard.stops and (points := min(damage, guard.absorbs)):
            used.append((guard, points))
            damage -= points
    return used


def roll_shots(salvo: Salvo, dice: Dice) -> tuple[tuple[int, ...], int, tuple[int, ...]]:
    """The dice, their score, and each shot's damage after the shift."""
    faces = dice.roll(salvo.pool)
    score = pool_score(faces)
    whole, chance = shot_damage(salvo.weapon, score, salvo.shift.total)
    return faces, score, tuple([whole + (luck < chance) for luck in dice.fractions(salvo.shots)])


def strike(
    tick: int, ship: Ship, target: Ship, quadrant: Quadrant, salvo: Salvo, dice: Dice
) -> Hit:
    weapon = salvo.weapon
    faces, score, shots = roll_shots(salvo, dice)

    save = NO_SAVE if weapon.tunnels else target.save
    save_rolls: tuple[int, ...] = ()
    deflected = 0
    if save < NO_SAVE:
        save_rolls = dice.roll(len(shots))
        deflected = sum([shots[number] for number, roll in enumerate(save_rolls) if roll >= save])
    damage = sum(shots) - deflected

    absorbed: Absorbed = ()
    for guard, points in absorb(guards(target), weapon.family, damage):
        absorbed += ((guard.module, points),)
        damage -= points

    layer = target.layer(quadrant)
    if weapon.tunnels or target.exposed:
        soaked = Soaked(layer, damage)
    elif target.emergency:
        spare = shield_cards(target, tuple([module for module, _ in absorbed]))
        soaked = soak(target, quadrant, damage, spare)
    else:
        soaked = soak(target, quadrant, damage)

    rads, ward = target.irradiated(soaked.through * weapon.target_rads)
    lost = None
    if salvo.aim is not None and score >= salvo.aim_score:
        bare = struck(target, absorbed, soaked.drained)
        if aimed_at(bare, salvo.aim):
            lost = stripped(bare, salvo.aim, dice, hits=soaked.through)
    officers = ship.design.officers
    return Hit(
        tick=tick,
        ship=ship.id,
        target=target.id,
        module=salvo.module,
        quadrant=quadrant,
        layer=soaked.layer,
        rads=rads,
        ward=ward,
        dice=faces,
        score=score,
        mishap=score <= weapon.mishap and not salvo.flown and ship.modules[salvo.module].held > 0,
        shift=salvo.shift,
        shots=shots,
        save=save,
        save_rolls=save_rolls,
        deflected=deflected,
        absorbed=absorbed,
        cancelled=soaked.cancelled,
        drained=soaked.drained,
        shielded=damage - soaked.cancelled - soaked.through,
        popped=soaked.layer.burnouts - layer.burnouts,
        through=soaked.through,
        marked=min(soaked.through, target.boxes - target.damage) if lost is None else 0,
        stripped=lost,
        critical_dice=officers.critical_dice if officers.weaponry else 0,
        flown=salvo.flown,
    )
