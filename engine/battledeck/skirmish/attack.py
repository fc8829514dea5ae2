"""An attack, step by step. `odds.py` takes the same steps with every roll at once."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from battledeck.board.sight import shelter
from battledeck.mechanics import through_armour
from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Attack
from battledeck.skirmish.attributes import AttackKind, Attribute, Stat
from battledeck.skirmish.events import Blow, Modifiers
from battledeck.skirmish.fighter import Fate, Fighter
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import LOCATIONS
from battledeck.skirmish.tuning import LOCATED, Location, Tier

# For each kind: the attacker's attribute, the defender's, and the stat that adds to that.
_CONTESTS: dict[AttackKind, tuple[Attribute, Attribute, Stat]] = {
    "melee": ("cca", "ref", "defence"),
    "ranged": ("rca", "ref", "defence"),
    "mental": ("pow", "pow", "will"),
    "transformation": ("int", "for", "resistance"),
}
_OVER_COVER = 6
"""A ranged hit on a target in cover rolls a d6 for its location."""
MOST_DICE = 30
"""A margin beyond this adds no more damage."""
CHEST = 1
"""Where a lower tier's armour is taken from."""
_WHOLE = Location("Body", "torso")


class Spot(NamedTuple):
    """Somewhere that a hit can land."""

    number: int | None
    """None for a tier with no locations, and for a mental attack."""
    place: Location
    armour: int
    left: int
    """Body Points, or what remains of the Injury track."""
    severed: bool = False


class Victim(NamedTuple):
    """All about a defender that decides what damage does. Looked up once, it serves every roll."""

    tier: Tier
    spots: tuple[Spot, ...]
    """Each is as likely as the others."""
    mental: bool
    stress: int
    fatigue: int
    stun: int
    pain: float
    advantages: int
    disadvantages: int
    token: int
    body: int
    heads: int


class Exchange(NamedTuple):
    attack: Attack
    ours: Modifiers
    theirs: Modifiers
    figure: int
    hindrances: int
    """The attacker's Disadvantages."""
    victim: Victim

    @property
    def edge(self) -> int:
        return sum([n for _, n in self.ours]) - sum([n for _, n in self.theirs])


def exchange(
    scene: Scene, fighter: Fighter, target: Fighter, attack: Attack, *, placed: bool = True
) -> Exchange:
    """Unless they are `placed`, neither cover nor the target's facing counts."""
    tuning, (ours, theirs, guard) = scene.tuning, _CONTESTS[attack.kind]
    physical = attack.kind in ("melee", "ranged")
    shot = placed and attack.kind == "ranged"
    covered = shot and bool(shelter(scene.board, fighter.cell, target.cell))
    behind = placed and physical and stats.has(scene, target, "behind", fighter)
    circumstances = (
        ("Accuracy", attack.accuracy),
        ("Cover", tuning.cover * covered),
        ("From behind", tuning.behind * behind),
        ("Numbers", fighter.heads // tuning.crowds.heads_a_bonus if fighter.heads > 1 else 0),
    )
    score = (
        floor(attack.share * stats.stat(scene, fighter, attack.score, target))
        if attack.score
        else 0
    )
    bonus = stats.stat(scene, fighter, "damage", target) if physical else 0
    return Exchange(
        attack,
        (
            *stats.modifiers(scene, fighter, ours, attack.kind, target),
            *[c for c in circumstances if c[1]],
        ),
        stats.modifiers(scene, target, theirs, guard, fighter),
        max(0, attack.damage + score + bonus),
        # Caught in its own blast, it has used them all up as the defender.
        _counting(scene, fighter.disadvantages) * (fighter.id != target.id),
        victim(scene, target, attack, fighter, _OVER_COVER if covered else LOCATIONS),
    )


def _counting(scene: Scene, tokens: int) -> int:
    return tokens if scene.setup.token_cap is None else min(tokens, scene.setup.token_cap)


def victim(
    scene: Scene, target: Fighter, attack: Attack, by: Fighter | None, faces: int = LOCATIONS
) -> Victim:
    """Harm that nobody deals, such as burning, passes armour and uses up no Disadvantage."""
    tuning, mental = scene.tuning, attack.kind == "mental"
    armour = stats.armours(scene, target, by) if by else (0,) * LOCATIONS
    if mental:
        shielding = max(0, stats.stat(scene, target, "shielding", by))
        spots: tuple[Spot, ...] = (Spot(None, _WHOLE, shielding, 0),)
    elif target.located:
        spots = _spots(tuning.locations[:faces], armour, target.body, target.wounds, target.severed)
    else:
        spots = (Spot(None, _WHOLE, armour[CHEST], target.body - target.wounds[0]),)
    return Victim(
        target.character.tier,
        spots,
        mental,
        0 if scene.setup.gritty and by and not mental else stats.stress(scene, target),
        stats.fatigue(scene, target),
        stats.stunning(scene, target),
        attack.pain * max(0, stats.stat(scene, target, "pain", by)) / 100,
        _counting(scene, target.advantages),
        _counting(scene, target.disadvantages) if by else 0,
        tuning.token,
        target.body,
        target.heads,
    )


@lru_cache(maxsize=1 << 10)
def _spots(
    places: tuple[Location, ...],
    armour: tuple[int, ...],
    body: int,
    wounds: tuple[int, ...],
    severed: tuple[int, ...],
) -> tuple[Spot, ...]:
    return tuple(
        Spot(n, place, armour[n], body - wounds[n], n in severed) for n, place in enumerate(places)
    )


def land(
    victim: Victim, spot: Spot, rolled: int, hindrances: int = 0, *, cleave: bool = False
) -> Blow:
    """From the rolled damage to its Injury and pain."""
    token = victim.token
    raised = rolled + token * victim.disadvantages
    lowered = min(hindrances, -(-raised // token))
    landed = max(0, raised - token * lowered)
    simple = victim.tier not in LOCATED
    through = max(0, landed - spot.armour) if simple else through_armour(landed, spot.armour)
    scaled = floor(round(through * spot.place.damage, 9))
    past = 0 if victim.mental else max(0, scaled - victim.stress)
    saved = min(victim.advantages, -(-past // token))
    # What an Advantage stops beyond the need is wasted: Stress has already taken its part.
    stress, injury = min(scaled, victim.stress), max(0, past - token * saved)
    steps = rolled, victim.disadvantages, lowered, landed, spot.number, spot.armour, through, scaled
    if victim.mental:
        return Blow(*steps, stress, panics=scaled >= max(1, victim.stress))
    if not injury:
        return Blow(*steps, stress, saved)
    if victim.tier == "crowd":
        heads = min(victim.heads, -(-injury // victim.body))
        return Blow(
            *steps,
            stress,
            saved,
            injury,
            heads=heads,
            fate="out" if heads == victim.heads else "standing",
        )
    pain = min(victim.fatigue, floor(round(injury * spot.place.pain * victim.pain, 9)))
    severs = cleave and not (spot.place.vital or spot.severed) and injury >= spot.left
    fate = _fate(victim, spot, injury, pain)
    return Blow(*steps, stress, saved, injury, pain, 0, severs, pain >= victim.stun, fate=fate)


def _fate(victim: Victim, spot: Spot, injury: int, pain: int) -> Fate:
    if spot.place.vital and injury > spot.left:
        return "dead"
    felled = spot.place.vital and injury == spot.left
    return "out" if felled or victim.tier == "mook" or pain >= victim.fatigue else "standing"
