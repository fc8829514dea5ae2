"""Cards that act on their own ship: priming, medicine, shield work and repairs."""

from battledeck.board import QUADRANTS
from battledeck.core.errors import Futile
from battledeck.fleet import shields
from battledeck.fleet.cards import EmergencyPower, Prime, Rebalance, Repair, Replenish, Treat
from battledeck.fleet.events import EmergencyArmed, Primed, RepairRolled, ShieldsMended, Treated
from battledeck.fleet.play import AnyPlay
from battledeck.fleet.ship import Ship
from battledeck.mechanics.pool import pool_score, pool_size


def prime(play: AnyPlay, card: Prime) -> None:
    ship = play.ship
    module = ship.modules[card.module]
    if not module.held:
        raise Futile("the module lost its last card meanwhile")
    rads, ward = ship.irradiated(module.type.rads)
    if module.type.role == "life-support":
        ward += module.level
    play.record.emit(Primed(play.tick, ship.id, card.module, rads, ward))


def treat(play: AnyPlay, _: Treat) -> None:
    ship, rate = play.ship, play.before.setup.tuning.treat
    primed = ship.primed_cards("sick-bay")
    if not primed:
        raise Futile("no sick bay card is primed")
    if not ship.rads:
        raise Futile("the ship has no rads")
    rads, spent = ship.rads, []
    for index in primed:
        if rads:
            rads = max(0, rads - rate * ship.modules[index].level)
            spent.append(index)
    play.record.emit(Treated(play.tick, ship.id, tuple(spent), rads))


def replenish(play: AnyPlay, _: Replenish) -> None:
    ship = play.ship
    primed = [i for i, module in enumerate(ship.modules) if module.is_shield for _ in module.primed]
    wear = shields.total_wear(ship)
    if not primed:
        raise Futile("no shield card is primed")
    if not wear:
        raise Futile("no current shield layer is worn")
    points, spent = 0, []
    for index in primed:
        if points < wear:
            points += ship.modules[index].level * play.before.setup.tuning.replenish
            spent.append(index)
    layers = shields.replenished(ship, points, play.dice("replenish"))
    play.record.emit(
        ShieldsMended(play.tick, ship.id, "replenish", min(points, wear), layers, tuple(spent))
    )


def rebalance(play: AnyPlay, card: Rebalance) -> None:
    ship, dice = play.ship, play.dice("rebalance")
    quadrant = card.quadrant or max(dice.shuffled(QUADRANTS), key=lambda q: ship.layer(q).wear)
    wear = ship.layer(quadrant).wear
    if not wear:
        raise Futile("there is no wear to move")
    layers = shields.rebalanced(ship, quadrant, dice)
    moved = wear - layers[QUADRANTS.index(quadrant)].wear
    if not moved:
        raise Futile("the other quadrants have no room")
    play.record.emit(ShieldsMended(play.tick, ship.id, "rebalance", moved, layers))


def arm_emergency_power(play: AnyPlay, _: EmergencyPower) -> None:
    ship = play.ship
    if ship.emergency:
        raise Futile("it is already armed")
    if not any(map(ship.layers_left, QUADRANTS)):
        raise Futile("no shield layer is standing")
    if len(shields.shield_cards(ship)) < shields.EMERGENCY_CARDS:
        raise Futile("it needs two shield cards")
    play.record.emit(EmergencyArmed(play.tick, ship.id))


def repair_jobs(play: AnyPlay, card: Repair) -> tuple[int | None, bool]:
    """The broken module to work on, if any, and whether there is a burnout."""
    ship = play.ship
    module = _broken_module(ship, card.module)
    burnt = any(layer.burnouts for layer in ship.shields)
    if module is None and not burnt:
        raise Futile("nothing is broken or burnt out")
    return module, burnt


def repair(play: AnyPlay, card: Repair) -> None:
    ship, tuning, dice = play.ship, play.before.setup.tuning, play.dice("repair")
    module, burnt = repair_jobs(play, card)
    faces = dice.roll(pool_size(ship.design.officers.skill("engineering")))
    score = pool_score(faces)
    quadrant = None
    if burnt and score >= tuning.repair_burnout and (card.burnout_first or module is None):
        module, quadrant = None, max(dice.shuffled(QUADRANTS), key=lambda q: ship.layer(q).burnouts)
    elif score < tuning.repair_module:
        module = None
    play.record.emit(RepairRolled(play.tick, ship.id, faces, score, module, quadrant))


def _broken_module(ship: Ship, wanted: int | None) -> int | None:
    broken = [index for index, module in enumerate(ship.modules) if module.repairable]
    if wanted in broken:
        return wanted
    return max(broken, key=lambda index: ship.modules[index].tech, default=None)
