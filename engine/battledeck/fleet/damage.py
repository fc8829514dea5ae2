"""What follows the attacks of a tick: destruction and damage checks."""

from collections.abc import Callable
from functools import lru_cache

from battledeck.core.dice import Dice
from battledeck.fleet.events import Checked, Destroyed, WeaponRoll
from battledeck.fleet.play import AnyRecord
from battledeck.fleet.ship import Ship, Soundness
from battledeck.fleet.state import CheckMethod
from battledeck.mechanics.toughness import marked, thirds_lost
from battledeck.mechanics.tracks import LAST_STEP, steps_lost


def assess_damage(record: AnyRecord, tick: int) -> None:
    battle = record.state
    for ship in battle.ships:
        if not (ship.damage and ship.alive):
            continue
        if (checks := _checks_due(ship.damage, ship.full_hull, ship.design.armour)) is None:
            record.emit(Destroyed(tick, ship.id))
            continue
        for number in range(ship.checks, checks) if checks > ship.checks else ():
            dice = Dice(battle.seed, "check", battle.round, tick, ship.id, number)
            now = record.state.ships[ship.id]
            record.emit(damage_check(tick, now, battle.setup.damage_checks, dice.d6))


@lru_cache(maxsize=1 << 14)
def _checks_due(damage: int, hull: int, armour: int) -> int | None:
    """In all, since the battle began. None if the hull is gone."""
    return None if marked(damage, hull, armour)[0] == hull else thirds_lost(damage, hull, armour)


def damage_check(tick: int, ship: Ship, method: CheckMethod, d6: Callable[[], int]) -> Checked:
    rolls = (d6(), d6(), d6())
    thrust, ecm, deflector = (
        min(LAST_STEP, step + steps_lost(roll))
        for step, roll in zip(
            (ship.thrust_step, ship.ecm_step, ship.deflector_step), rolls, strict=True
        )
    )
    steps = (thrust, ecm, deflector)
    if method == "ship":
        roll = d6()
        return Checked(tick, ship.id, rolls, steps, ship.penalty + steps_lost(roll), roll)
    weapons = []
    for index, module in enumerate(ship.modules):
        if module.type.weapon and module.fitted:
            roll = d6()
            weapons.append(WeaponRoll(index, roll, _weapon_after(module.condition, roll)))
    return Checked(tick, ship.id, rolls, steps, ship.penalty, weapons=tuple(weapons))


def _weapon_after(condition: Soundness, roll: int) -> Soundness:
    if roll >= 4:
        return condition
    return "destroyed" if roll == 1 or condition == "damaged" else "damaged"
