"""The hard ruler plans its turn in several moods, and tries each against its rivals' replies."""

from msgspec.structs import replace

from battledeck.board import Cell
from battledeck.conquest import battles, control, economy
from battledeck.conquest import events as ev
from battledeck.conquest.apply import apply
from battledeck.conquest.computer.characters import NORMAL, Temper, temper_of
from battledeck.conquest.computer.geography import nearest
from battledeck.conquest.computer.habits import by_habit, manoeuvre
from battledeck.conquest.computer.outlook import DECISIVE, Outlook
from battledeck.conquest.computer.plan import Plan
from battledeck.conquest.estimates import estimate
from battledeck.conquest.hulls import boxes
from battledeck.conquest.state import Assault, Conquest, Vessel
from battledeck.core.stopping import checkpoint

_CONTACT = 6
"""With no rival's ship or system within so many steps, there is no reply to fear."""
_LOYALTY = 10
"""The tokens by which another mood must beat the ruler's own."""
_LASTING = 0.6
"""Of a system's stake: one that has just changed hands may well change back."""


def by_trial(outlook: Outlook) -> Plan:
    temper, skill = outlook.temper, outlook.skill
    temper = temper._replace(zeal=skill.zeal, caution=temper.caution / skill.nerve)
    outlook = outlook.in_mood(temper)
    plans = [by_habit(outlook)]
    if plans[0].scene.galaxy.victory or not (foes := _foes(outlook)):
        return plans[0]
    for mood in _moods(outlook.temper):
        checkpoint()
        plan = by_habit(outlook.in_mood(mood))
        if all(plan.commands != other.commands for other in plans):
            plans.append(plan)
    if len(plans) == 1:
        return plans[0]
    return max(plans, key=lambda plan: _trial(outlook, plan, foes) + _LOYALTY * (plan is plans[0]))


def _moods(temper: Temper) -> list[Temper]:
    return [
        temper._replace(caution=temper.caution * 4, daring=0.7),
        temper._replace(zeal=1, caution=temper.caution / 2, daring=0.35),
    ]


def _foes(outlook: Outlook) -> list[int]:
    """The rivals that are near enough to reply."""
    galaxy, board = outlook.scene.galaxy, outlook.scene.setup.board

    def cells(seat: int) -> set[Cell]:
        return {v.cell for v in galaxy.vessels_of(seat)} | {s.cell for s in galaxy.systems_of(seat)}

    ours = cells(outlook.seat)
    return [
        rival
        for rival in outlook.rivals
        if any(nearest(board, cell, ours) <= _CONTACT for cell in cells(rival))
    ]


def _trial(outlook: Outlook, plan: Plan, foes: list[int]) -> float:
    """What the ruler stands to have once each foe has replied, in tokens."""
    scene, luck = _fight(outlook, plan.scene)
    luck += plan.invested
    for foe in foes:
        checkpoint()
        if foe in scene.galaxy.standing and outlook.seat in scene.galaxy.standing:
            income = [
                (each.cell, economy.income(scene, each)) for each in scene.galaxy.systems_of(foe)
            ]
            scene = apply(scene, ev.Collected(foe, tuple(income)))
            reply = manoeuvre(Outlook(scene, foe, temper_of(scene, foe), NORMAL, 0))
            scene, more = _fight(outlook, reply.scene)
            luck += more
    return _standing(outlook, scene) + luck


def _fight(outlook: Outlook, scene: Conquest) -> tuple[Conquest, float]:
    """Ends the active seat's turn, with each battle going to its favourite.

    With it comes what the chance of the other results is worth to the ruler.
    """
    seat, luck = scene.galaxy.active, 0.0
    for cell in scene.galaxy.contested:
        fight = battles.engagement(scene, cell, seat)
        guess = estimate(scene, fight)
        won = guess.chance > 0.5
        left = (
            *_mauled(scene, fight.attackers, guess.attackers_lost),
            *_mauled(scene, fight.defenders, guess.defenders_lost),
        )
        holder = fight.seats[not won]
        survivors, trapped = battles.fall_back(scene, left, holder)
        sunk = tuple(each for each in fight.vessels if all(each.id != s.id for s in left))
        assault = Assault(cell, *fight.seats, "at-once")
        scene = apply(scene, ev.Fought(assault, holder, survivors, sunk, trapped))
        side = (fight.seats[0] == outlook.seat) - (fight.seats[1] == outlook.seat)
        luck += side * (guess.chance - won) * _LASTING * outlook.stakes.get(cell, 0)
    for system in control.captures(scene, seat):
        scene = apply(scene, ev.Taken(control.captured(scene, system, seat), system.owner))
    for other in scene.galaxy.standing:
        if not control.strongholds(scene, other):
            scene = apply(scene, control.fall(scene, other, None))
    return scene, luck


def _mauled(scene: Conquest, fleet: tuple[Vessel, ...], lost: float) -> list[Vessel]:
    """Its weakest go first, and the rest share what is left of the loss as damage."""
    kept = fleet[: len(fleet) - int(lost * len(fleet))]
    share = min(0.9, 1.5 * (lost * len(fleet) % 1) / max(1, len(kept)))
    return [replace(v, damage=v.damage + int(share * (boxes(scene, v) - v.damage))) for v in kept]


def _standing(outlook: Outlook, scene: Conquest) -> float:
    """The systems that it has won and lost since its turn began, and all ships and tokens."""
    seat, galaxy, total = outlook.seat, scene.galaxy, 0.0

    def weight(owner: int | None) -> float:
        return 1 if owner == seat else 0 if owner is None else -1 / len(outlook.rivals)

    for old, new in zip(outlook.scene.galaxy.systems, galaxy.systems, strict=True):
        if (old.owner == seat) != (new.owner == seat):
            lasting = 1 if outlook.stakes[old.cell] >= DECISIVE else _LASTING
            total += lasting * outlook.stakes[old.cell] * (1 if new.owner == seat else -1)
        elif old.owner is None:
            total += _LASTING * outlook.stakes[old.cell] * weight(new.owner)
        if economy.blockaded(scene, new):
            total -= outlook.incomes[new.cell] * weight(new.owner)
    for each in galaxy.standing:
        ships = outlook.might(galaxy.vessels_of(each)) / scene.setup.tuning.token_points
        total += weight(each) * (ships + economy.funds(scene, each))
    return total
