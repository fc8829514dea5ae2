"""What a turn has been worth to a ship, from -1 for a lost bout to 1 for a won one."""

from math import log, tanh
from typing import NamedTuple

from battledeck.duel.pairing import hits
from battledeck.duel.rules import RULES
from battledeck.duel.state import Bout, Duel, Scene, impulse_ready
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.upkeep import upkeep

_MARGIN = 0.1
"""How much of a win's worth hangs on its margin, since a narrow one might have gone wrong."""
_OPEN = 0.9
"""The most that an undecided bout is worth."""
_ENDING = 0.55
"""The chance that a bout is decided in any one turn."""


class Stakes(NamedTuple):
    """What the rest of the duel makes of one bout."""

    turns: int
    """Those left after this one."""
    draw: float
    """What a drawn bout is worth: more to a side that leads, and less to one that trails."""


def stakes_of(scene: Scene, seat: int) -> Stakes:
    bouts = scene.arena.bouts
    winners = [scene.ships[bout.winner].seat for bout in bouts if bout.winner is not None]
    lead = 2 * winners.count(seat) - len(winners)
    share = lead / max(1, sum(not bout.over for bout in bouts))
    return Stakes(scene.setup.round_limit - scene.round, 0.8 * max(-1, min(1, share)))


def worth(before: Duel, after: Duel, stakes: Stakes) -> float:
    """To the first ship, in a duel of two."""
    bout = after.arena.bouts[0]
    if bout.winner is not None:
        left = toughness(after.ships[bout.winner]) / max(1, toughness(before.ships[bout.winner]))
        return (1 - 2 * bout.winner) * (1 - _MARGIN + _MARGIN * min(1, left))
    if bout.over or not stakes.turns:
        return stakes.draw
    for ship in after.ships:
        after = RULES.apply(after, upkeep(ship, after.setup.tuning, 0))
    drawn = (1 - _ENDING) ** stakes.turns
    return drawn * stakes.draw + (1 - drawn) * _OPEN * edge(bout, *after.ships)


def edge(bout: Bout, ship: Ship, enemy: Ship) -> float:
    """How far a ship is ahead as a turn begins, between -1 and 1."""
    return tanh(_standing(bout, ship, enemy) - _standing(bout, enemy, ship))


def _standing(bout: Bout, ship: Ship, enemy: Ship) -> float:
    """Hard to disarm, quick, loaded, with many weapons unbroken, and few cards from a win."""
    salvo = loaded = heaviest = 0.0
    for module in ship.modules:
        if (most := hits(module)) and module.cards:
            each = hits(module, bout.range or "short") or most * _astray(bout, ship, enemy)
            loaded += each * len(module.primed)
            salvo += each
            heaviest = max(heaviest, each)
    ours, theirs = max(1, toughness(ship)), max(1, toughness(enemy))
    wall = theirs + _protection(enemy, ship)
    # Even a ship with nothing that reaches may outlast its enemy.
    least = 0.05 * theirs
    return (
        0.7 * log(ours)
        - 0.4 * log(ship.card_ticks)
        + 0.55 * min(1.2, loaded / wall)
        + 0.35 * log(salvo + least)
        - 0.35 * log(1 + max(0, wall - loaded) / (heaviest + least))
    )


def _astray(bout: Bout, ship: Ship, enemy: Ship) -> float:
    """What a weapon counts for if it does not reach: more, the likelier the range is to change."""
    if bout.range is None and any(module.is_a("sensor") for module in ship.modules):
        return 0.8
    ours, theirs = _impulse(bout, ship), _impulse(bout, enemy)
    return ours / (ours + theirs + 1)


def _impulse(bout: Bout, ship: Ship) -> float:
    """Held levels count for half, since they take time to play."""
    held = sum([m.tech * m.held for m in ship.modules if m.type.role == "impulse"])
    return impulse_ready(bout, ship) + held / 2


def toughness(ship: Ship) -> int:
    """The hits that would disarm it."""
    return sum([m.tech * m.cards for m in ship.modules if m.type.weapon or m.type.troops])


def _protection(ship: Ship, enemy: Ship) -> float:
    """The hits that its defences may stop. A held card counts for little: it takes time to play."""
    return sum(
        [
            defence.absorbs * module.tech * (len(module.primed) + 0.25 * module.held)
            for module in ship.modules
            if (defence := module.type.defence) and counters(module, enemy)
        ]
    )


def counters(module: Module, enemy: Ship) -> bool:
    """Whether a module is a defence against anything that an enemy still has."""
    if not (defence := module.type.defence):
        return False
    arms = (other.type.weapon or other.type.troops for other in enemy.modules if other.cards)
    return any(arm.family in defence.stops or arm.family in defence.blocks for arm in arms if arm)
