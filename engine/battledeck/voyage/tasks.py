"""How hard each coin roll is, and why. The rules, the odds and the computer all ask here."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from battledeck.mechanics.coins import chance
from battledeck.voyage.ores import ore_of
from battledeck.voyage.religion.luck import foreseen
from battledeck.voyage.religion.records import CERTAIN, Luck, tries_with
from battledeck.voyage.ships import skill
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.stars import EARTH, FURTHEST
from battledeck.voyage.state import Captain, Scene, sky_of


class Task(NamedTuple):
    speciality: Speciality
    tries: int
    terms: tuple[tuple[str, int], ...]
    """What makes up its difficulty."""
    floor: int = 0
    """The part of that which no card takes off, so that it rests on the officer."""
    luck: Luck = "neutral"
    """As far as the captain knows it."""
    fate: Luck = "neutral"
    """The ship's true luck, which only the real coins go by. A forecast has invented it."""

    @property
    def difficulty(self) -> int:
        return max(0, sum(amount for _, amount in self.terms))

    @property
    def wanted(self) -> int:
        """How much more of its difficulty cards could take off."""
        return max(0, self.difficulty - self.floor)

    @property
    def chance(self) -> float:
        return CERTAIN.get(self.luck, self.reaches(self.difficulty))

    def reaches(self, heads: int) -> float:
        """The chance that its longest run has so many, or more."""
        if self.luck == "doomed":
            return float(heads <= 0)
        sure = self.luck == "blessed" and heads <= self.difficulty
        return 1 if sure else chance(tries_with(self.luck, self.tries), heads)


def task(scene: Scene, captain: Captain, speciality: Speciality, *terms: tuple[str, int]) -> Task:
    tries, luck = skill(scene, captain, speciality), foreseen(scene.world, captain.seat)
    return Task(speciality, tries, tuple(t for t in terms if t[1]), luck=luck)


def helped(bare: Task, floor: int, cards: str, levels: int) -> Task:
    """With some levels taken off, but not below a floor."""
    bare = bare._replace(floor=max(0, min(floor, bare.difficulty)))
    if bare.floor and levels >= bare.wanted:
        cards, levels = f"{cards} (no more would help)", bare.wanted
    return bare._replace(terms=(*bare.terms, (cards, -levels))) if levels else bare


def known(scene: Scene, captain: Captain, star: int) -> bool:
    """Whether a captain knows of a star to steer for."""
    if not 0 <= star < FURTHEST:
        return False
    if sky_of(scene).star(star).shines or star in captain.chart:
        return True
    told = [each.star for each in scene.world.secrets_of(captain.seat)]
    told += [each.star for each in scene.world.captains if each.fleet == captain.fleet]
    return keyed(scene, captain, star) or star in told or star in scene.world.exchange.gates


def keyed(scene: Scene, captain: Captain, star: int) -> bool:
    """Everyone knows the key of Earth's beacon."""
    beacon = scene.world.beacons.get(star)
    return star == EARTH or (beacon is not None and captain.seat in beacon.keyed)


def eases(scene: Scene, captain: Captain, star: int) -> list[tuple[str, int]]:
    space, sighting = scene.setup.tuning.space, captain.chart.get(star)
    secrets = (each for each in scene.world.secrets if each.star == star)
    told = any(each.kind == "navigation" and captain.seat in each.holders for each in secrets)
    return [
        ("bright star", -space.bright * sky_of(scene).star(star).bright),
        ("visited before", -space.visited * bool(sighting and sighting.visited)),
        ("beacon", -space.beacon * keyed(scene, captain, star)),
        ("navigation secret", -space.secret * told),
    ]


def _strides(scene: Scene, distance: int) -> tuple[str, int]:
    return f"{distance} parsecs", -(-distance // scene.setup.tuning.space.stride)


def course(scene: Scene, captain: Captain, distance: int, *eased: tuple[str, int]) -> Task:
    """Of some length, with no card spent."""
    return task(scene, captain, "science", ("any course", 1), _strides(scene, distance), *eased)


def navigation(scene: Scene, captain: Captain, star: int, levels: int) -> Task:
    """A long course is in doubt whatever the sensors, unless something eases it enough."""
    space, eased = scene.setup.tuning.space, eases(scene, captain, star)
    distance = sky_of(scene).distance(captain.star, star)
    floor = -((space.sure - distance) // space.doubt) + sum(amount for _, amount in eased)
    return helped(course(scene, captain, distance, *eased), floor, "sensor levels", levels)


def leap(scene: Scene, captain: Captain, distance: int, levels: int = 0) -> Task:
    return task(scene, captain, "engineering", _strides(scene, distance), ("warp levels", -levels))


def jump(scene: Scene, captain: Captain, star: int, levels: int) -> Task:
    return leap(scene, captain, sky_of(scene).distance(captain.star, star), levels)


def scan(scene: Scene, captain: Captain, levels: int) -> Task:
    """For a wreck. Hidden stars are found by the roll's yield."""
    wreck = "a wreck", scene.setup.tuning.space.wrecks
    swept = "recent finds here", _strikes(scene, captain, "")
    bare = task(scene, captain, "science", wreck, swept)
    return helped(bare, 1 + swept[1], "sensor levels", levels // 2)


def _strikes(scene: Scene, captain: Captain, ore: str) -> int:
    return sum((each.star, each.ore) == (captain.star, ore) for each in scene.world.strikes)


def prospect(scene: Scene, captain: Captain, level: int, ore: str, levels: int) -> Task:
    """For the ore that the two dice have named."""
    mining, star = scene.setup.tuning.mining, sky_of(scene).star(captain.star)
    place = (
        ("hidden star", -mining.hidden * (not star.shines)),
        (f"recent finds of {ore} here", 2 * _strikes(scene, captain, ore)),
    )
    bare = task(scene, captain, "science", (f"level {level}", mining.difficulty[level - 1]), *place)
    floor = mining.floor[level - 1] + sum(amount for _, amount in place)
    return helped(bare, floor, "sensor levels", levels)


def levels_found(level: int) -> dict[int, float]:
    """The chance of each level that prospecting names: two dice, with so many sides."""
    totals = Counter(map(sum, product(range(1, level + 1), repeat=2)))
    return {total: ways / level**2 for total, ways in sorted(totals.items())}


def finds(scene: Scene, captain: Captain, level: int, levels: int) -> dict[str, float]:
    """The chance of finding each ore."""
    letter = sky_of(scene).star(captain.star).letter
    named = {ore_of(letter, found): odds for found, odds in levels_found(level).items()}
    return {
        ore: odds * prospect(scene, captain, level, ore, levels).chance
        for ore, odds in named.items()
    }


def salvage(scene: Scene, captain: Captain, tech: int, levels: int) -> Task:
    bare = task(scene, captain, "engineering", (f"tech {tech}", tech + 1))
    return helped(bare, (tech - 1) // 2, "impulse levels", levels)


def break_in(scene: Scene, captain: Captain, levels: int) -> Task:
    lock = "its lock", scene.setup.tuning.space.beacon_lock
    return task(scene, captain, "science", lock, ("sensor levels", -levels))


def cure(scene: Scene, captain: Captain, levels: int) -> Task:
    disease = "a disease", scene.setup.tuning.crew.cure
    return task(scene, captain, "medical", disease, ("sick bay levels", -levels))
