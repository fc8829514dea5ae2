"""An attack, step by step. `odds.py` takes the same steps with every roll at once."""

from collections.abc import Callable
from math import floor
from typing import NamedTuple

from battledeck.board import Quadrant
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Fire
from battledeck.fleet.events import Fired, Hit, Shift
from battledeck.fleet.modules import Weapon
from battledeck.fleet.play import Play
from battledeck.fleet.shields import Soaked, shield_cards, soak
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Setup
from battledeck.fleet.targeting import Line, choose_target
from battledeck.mechanics.pool import pool_score, pool_size
from battledeck.mechanics.toughness import shift_factor
from battledeck.mechanics.tracks import NO_SAVE

DAMAGED_WEAPON_PENALTY = 2


class Salvo(NamedTuple):
    """One weapon card, ready to roll."""

    module: int
    weapon: Weapon
    pool: int
    shots: int
    shift: Shift


class Guard(NamedTuple):
    """One primed defence card."""

    module: int
    stops: tuple[str, ...]
    absorbs: int


def salvos(setup: Setup, ship: Ship, target: Ship, line: Line) -> list[Salvo]:
    """Every primed weapon card that reaches along a line."""
    band = setup.tuning.bands[line.band].shift
    found = []
    for index, module in enumerate(ship.modules):
        if module.type.weapon and line.suits(module):
            penalty = ship.penalty + DAMAGED_WEAPON_PENALTY * (module.condition == "damaged")
            shift = Shift(band, target.ecm, penalty, line.cover)
            for held in module.primed:
                pool = pool_size(ship.design.officers.weaponry + held)
                found.append(Salvo(index, module.type.weapon, pool, module.tech, shift))
    return found


def shot_damage(weapon: Weapon, score: int, shift: int) -> tuple[int, float]:
    """A shot's whole damage, and the chance that it does one more."""
    exact = round(weapon.damage(score) * shift_factor(shift), 12)
    return floor(exact), exact - floor(exact)


def guards(ship: Ship) -> tuple[Guard, ...]:
    """A ship's primed defence cards, in the order that they absorb."""
    primed = [
        (defence.order, Guard(index, defence.stops, defence.absorbs * module.tech))
        for index, module in enumerate(ship.modules)
        if (defence := module.type.defence)
        for _ in module.primed
    ]
    return tuple(guard for _, guard in sorted(primed))


def absorb(standing: tuple[Guard, ...], weapon: Weapon, damage: int) -> list[tuple[Guard, int]]:
    """The guards that damage uses up, each with the points that it stops."""
    used = []
    for guard in standing:
        if weapon.family in guard.stops and (points := min(damage, guard.absorbs)):
            used.append((guard, points))
            damage -= points
    return used


def strike(
    tick: int, ship: Ship, target: Ship, quadrant: Quadrant, salvo: Salvo, dice: Dice
) -> Hit:
    weapon = salvo.weapon
    faces = dice.roll(salvo.pool)
    score = pool_score(faces)
    whole, chance = shot_damage(weapon, score, salvo.shift.total)
    shots = tuple([whole + (dice.fraction() < chance) for _ in range(salvo.shots)])

    save = NO_SAVE if weapon.tunnels else target.save
    save_rolls = dice.roll(len(shots)) if save < NO_SAVE else ()
    deflected = sum(shot for shot, roll in zip(shots, save_rolls, strict=False) if roll >= save)
    damage = sum(shots) - deflected

    absorbed = tuple((g.module, points) for g, points in absorb(guards(target), weapon, damage))
    damage -= sum(points for _, points in absorbed)

    if weapon.tunnels:
        soaked = Soaked(target.layer(quadrant), damage)
    else:
        used = tuple(module for module, _ in absorbed)
        soaked = soak(
            target, quadrant, damage, shield_cards(target, used) if target.emergency else ()
        )

    rads, ward = target.irradiated(soaked.through * weapon.target_rads)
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
        mishap=score <= weapon.mishap and ship.modules[salvo.module].held > 0,
        shift=salvo.shift,
        shots=shots,
        save=save,
        save_rolls=save_rolls,
        deflected=deflected,
        absorbed=absorbed,
        cancelled=soaked.cancelled,
        drained=soaked.drained,
        shielded=damage - soaked.cancelled - soaked.through,
        popped=soaked.layer.burnouts - target.layer(quadrant).burnouts,
        through=soaked.through,
        marked=min(soaked.through, target.boxes - target.damage),
    )


Strike = Callable[[int, Ship, Ship, Quadrant, Salvo, Dice], Hit]


def fire(play: Play, card: Fire, resolve: Strike = strike) -> None:
    record, setup, dice = play.record, play.before.setup, play.dice("fire")
    ship = play.before.ships[play.id]
    target, line = choose_target(play.before, ship, card, dice)
    quadrant = setup.board.grid.quadrant(target.pose, ship.cell)
    volley = salvos(setup, ship, target, line)
    cards = tuple(salvo.module for salvo in volley)
    record.emit(Fired(play.tick, ship.id, target.id, line.range, line.band, quadrant, cards))
    for salvo in volley:
        struck = record.state.ships[target.id]
        record.emit(resolve(play.tick, play.ship, struck, quadrant, salvo, dice))
