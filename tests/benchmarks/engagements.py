"""Engagements such as a conquest has, drawn at random, for the benchmarks of its battles."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Shape, Terrain
from battledeck.conquest.battles import Engagement, engagement, opening_damage
from battledeck.conquest.cards import Effect
from battledeck.conquest.hulls import boxes, design_of, points
from battledeck.conquest.state import Conquest, Scene, Vessel
from battledeck.core.dice import Dice
from battledeck.fleet.design import COLOURS, Colour, Design
from tests.engine.conquest.staging import CATALOGUE, CORNERS, HULLS, setup_of, ship, star
from tests.engine.fleet.random_designs import random_designs

SECTOR = 3, 3
SHAPES: tuple[Shape, ...] = ("hex", "square")
REFITS = {
    "hull": (Effect("hull", 30),),
    "weapons": (Effect("weapons"),),
    "shields": (Effect("shields"),),
    "thrust": (Effect("thrust"),),
    "ecm": (Effect("ecm"),),
    "gunners": (Effect("gunners"),),
    "mines": (Effect("mines", 25),),
    "deathmoon": (Effect("deathmoon"), Effect("hull", 30, "deathmoon")),
}
_SIZES = 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6
_GROUNDS = "system", "system", "system", "open", "open", "asteroids", "nebula"
_WIDEST = 1.8
"""The ratio of points beyond which a battle teaches little."""


class Force(NamedTuple):
    colour: Colour
    hulls: Sequence[str]
    effects: Sequence[Effect] = ()
    damage: Sequence[float] = ()
    """By ship, as a share of its boxes."""


class Meeting(NamedTuple):
    scene: Conquest
    fight: Engagement


@cache
def strangers(seed: int) -> dict[str, Design]:
    """They stand for users' own designs."""
    designs = random_designs(CATALOGUE.fleet, 300, seed)
    return {f"stranger-{seed}-{number}": design for number, design in enumerate(designs)}


def meeting(
    attack: Force, defence: Force, number: int, ground: str = "open", seed: int = 0
) -> Meeting:
    """The number gives the shape and the terrain. A system is the defender's."""
    forces = attack, defence
    pieces = [
        star(CORNERS[seat], "major", seat, "capital", effects=force.effects)
        for seat, force in enumerate(forces)
    ]
    pieces += [star(SECTOR, owner=1)] * (ground == "system")
    pieces += [ship(hull, SECTOR, seat) for seat in (0, 1) for hull in forces[seat].hulls]
    letter = {"asteroids": Terrain.ASTEROIDS, "nebula": Terrain.NEBULA}.get(ground, ".")
    rows = (*["." * 7] * 3, f"...{letter}...", *["." * 7] * 3)
    setup = setup_of(
        *pieces, shape=SHAPES[number % 2], rows=rows, colours=(attack.colour, defence.colour)
    )
    setup = replace(setup, hulls=HULLS | strangers(seed) if seed else HULLS)
    scene = Conquest(setup, 0, replace(setup.galaxy, turn=number))
    shares = [share for force in forces for share in force.damage or [0] * len(force.hulls)]
    vessels = tuple(
        replace(vessel, damage=int(share * boxes(scene, vessel)))
        for vessel, share in zip(scene.galaxy.vessels, shares, strict=True)
    )
    scene = replace(scene, galaxy=replace(scene.galaxy, vessels=vessels))
    return Meeting(scene, engagement(scene, SECTOR, 0))


def mixed(number: int, seed: int) -> Meeting:
    """Up to six ships a side, with refits and damage. One battle in five has users' designs."""
    dice = Dice(seed, "engagement", number)
    ground, own = dice.choice(_GROUNDS), seed * (dice.below(5) == 0)
    while True:
        forces = (_force(colour, dice, own) for colour in dice.shuffled(COLOURS)[:2])
        if _in_doubt(met := meeting(*forces, number, ground, own)):
            return met


def early(number: int, seed: int) -> Meeting:
    """A few fresh frigates and destroyers."""
    dice = Dice(seed, "early", number)
    return _fresh(number, dice, lambda line: dice.choices([line[:2]] * (1 + dice.below(3))))


def uniform(number: int, seed: int) -> Meeting:
    """Each side has up to four of one hull, so nothing makes up for a bad match."""
    dice = Dice(seed, "uniform", number)
    return _fresh(number, dice, lambda line: [dice.choice(line[:2] + line)] * (1 + dice.below(4)))


def _fresh(number: int, dice: Dice, pick: Callable[[tuple[str, ...]], list[str]]) -> Meeting:
    while True:
        colours = dice.shuffled(COLOURS)[:2]
        forces = (Force(colour, pick(CATALOGUE.colours[colour].designs)) for colour in colours)
        if _in_doubt(met := meeting(*forces, number, dice.choice(_GROUNDS))):
            return met


def _in_doubt(met: Meeting) -> bool:
    return abs(lead(*met)) < log(_WIDEST)


def _force(colour: Colour, dice: Dice, seed: int) -> Force:
    line = CATALOGUE.colours[colour].designs
    menu = [*line, *line, *line[:2], *line[:2], dice.choice(sorted(HULLS))]
    if seed:
        menu += [dice.choice([*strangers(seed)]) for _ in range(2)] * 8
    hulls = [dice.choice(menu) for _ in range(dice.choice(_SIZES))]
    learning = dice.choice((0, 0.15, 0.4))
    effects = [each for refit in REFITS.values() if dice.fraction() < learning for each in refit]
    scarred = dice.choice((0, 0, 0.6))
    damage = [0.9 * dice.fraction() * (dice.fraction() < scarred) for _ in hulls]
    return Force(colour, hulls, effects, damage)


def lead(scene: Scene, fight: Engagement) -> float:
    """The log of the attacker's points over the defender's, as refitted and less their damage."""
    system = scene.galaxy.system_at(fight.cell)

    def worths(vessels: Sequence[Vessel]) -> Iterator[float]:
        for vessel in vessels:
            left = 1 - opening_damage(scene, fight, vessel) / boxes(scene, vessel, system)
            yield points(scene, design_of(scene, vessel.seat, vessel.hull, system)) * left**0.5

    return log(sum(worths(fight.attackers)) / sum(worths(fight.defenders)))
