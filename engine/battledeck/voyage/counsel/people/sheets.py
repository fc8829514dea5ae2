"""What an officer's sheet says of each speciality: where its level is going, and what it does."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from battledeck.core.words import count
from battledeck.fleet.modules import CARDS
from battledeck.mechanics.coins import mean_run
from battledeck.mechanics.experience import PRICE_OF_RISING, TO_RISE, advance
from battledeck.mechanics.pool import pool_size
from battledeck.voyage import battles, crew, mining, rankings, ships
from battledeck.voyage.counsel import wording
from battledeck.voyage.events import Earned
from battledeck.voyage.ores import COMMON
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import ROOT, SPECIALITIES, TABLES, TREE, Speciality
from battledeck.voyage.state import Captain, Grade, Officer, Scene

TITLES: dict[Speciality, str] = {
    "engineering": "Engineer",
    "weaponry": "Gunner",
    "science": "Scientist",
    "medical": "Surgeon",
    "commerce": "Purser",
    "fieldcraft": "Scout",
}
"""Of an officer with each calling."""


_HORIZON = 100
"""Turns. A level that lasts so long is said to hold."""


class Outlook(NamedTuple):
    change: int
    """The next change of level: 1, -1, or 0 if none is coming."""
    turns: int = 0


@lru_cache(maxsize=1024)
def outlook(grade: Grade, income: Fraction) -> Outlook:
    """With so much experience coming in each turn on average, and no other."""
    for turns in range(1, _HORIZON):
        earned = int(income * turns) - int(income * (turns - 1))
        level, experience = advance(grade.level, grade.experience + earned)
        if level != grade.level:
            return Outlook(level - grade.level, turns)
        grade = Grade(level, experience)
    return Outlook(0)


class Training(NamedTuple):
    """One officer in one speciality."""

    speciality: Speciality
    grade: Grade
    offered: int
    """What its table pays the ship each turn, as it stands."""
    earners: list[Officer]
    paid: bool
    """Whether this officer is one of those."""
    acting: Officer
    related: Fraction = Fraction()
    """What the skill tree adds each turn on average, from all that the tables pay the officer."""
    lent: int = 0
    """The tries that a fitted pod adds to the ship's coin rolls."""

    @property
    def pay(self) -> int:
        return self.offered * self.paid

    @property
    def upkeep(self) -> int:
        return self.grade.level

    @property
    def threshold(self) -> int:
        """What it takes to pay this turn's upkeep, and then to rise."""
        return self.upkeep + TO_RISE * self.grade.level

    @property
    def outlook(self) -> Outlook:
        return outlook(self.grade, self.pay + self.related)

    @property
    def outlook_words(self) -> str:
        change, turns = self.outlook
        if not change:
            return "holds"
        when = "next turn" if turns == 1 else f"in {'~' * bool(self.related)}{turns} turns"
        if self.related and (change, turns) == (-1, 1):
            return f"may drop {when}"
        return f"{'rises' if change > 0 else 'drops'} {when}"


def _training(scene: Scene, captain: Captain, officer: Officer, speciality: Speciality) -> Training:
    tallies, earners = (
        rankings.table(scene.world, speciality),
        crew.responsible(captain, speciality),
    )
    offered = rankings.pay(tallies[captain.seat], tallies)
    acting = ships.acting(captain.officers, speciality) or officer
    grade = officer.grade(speciality)
    lent = ships.lent(scene.setup, captain, speciality)
    return Training(speciality, grade, offered, earners, officer in earners, acting, lent=lent)


def trainings(scene: Scene, captain: Captain, officer: Officer) -> list[Training]:
    found = [_training(scene, captain, officer, each) for each in SPECIALITIES]
    if not scene.setup.skill_tree:
        return found

    def related(end: Speciality) -> Fraction:
        return sum((each.pay * kinship(each.speciality)[end] for each in found), Fraction())

    return [each._replace(related=related(each.speciality)) for each in found]


def experience_words(each: Training) -> str:
    level, experience = each.grade
    short = "Level 1 cannot be lost." if level == 1 else "With less, a level is lost."
    return (
        f"Experience is {experience}, and {each.pay} more should come this turn.\n"
        f"Keeping level {level} costs {each.upkeep} a turn. {short}\n"
        f"With {each.threshold} before that upkeep, it rises to level {level + 1}, "
        f"which costs {PRICE_OF_RISING * level}."
    )


def income_words(each: Training) -> str:
    tree = f", and the skill tree about {float(each.related):.1f}" * bool(each.related)
    return (
        f"The tables pay {each.pay} a turn{tree}. Level {each.grade.level} costs {each.upkeep} "
        "a turn. Adventures and fights would add more."
    )


def pay_words(each: Training) -> str:
    table = f"The {TABLES[each.speciality]} table"
    if not each.offered:
        return f"{table} pays the ship nothing. It pays only those in its top half."
    names = " and ".join(officer.name for officer in each.earners)
    return (
        f"{table} pays {each.offered} a turn to {names}. "
        "It goes to every officer of the calling, or else to whoever is best at it."
    )


def uses(setup: Setup, speciality: Speciality, level: int) -> list[tuple[str, str]]:
    """What a level is good for, each as a kind of work and a figure."""
    tries = wording.tries(level)
    dice = f"{pool_size(level)} {'die' if level == 1 else 'dice'}"
    haul = mining.haul(setup, COMMON, 1, mean_run(level))
    own: dict[Speciality, list[tuple[str, str]]] = {
        "engineering": [
            ("Jump, Salvage, Refine", tries),
            ("Collect, on one level", f"about {haul:.0f} {COMMON}"),
            ("Repairs in a fight", dice),
        ],
        "weaponry": [
            ("A full weapon's first shot", f"{pool_size(level + CARDS)} dice"),
            ("Its last shot", f"{pool_size(level + 1)} dice"),
        ],
        "science": [
            ("Navigate, Scan, Prospect", tries),
            ("Capturing a beacon", tries),
            ("Hacking in a fight", dice),
        ],
        "medical": [
            ("Curing a disease", tries),
            ("A sick bay level mends", count(setup.tuning.crew.mend * level, "month")),
            ("A life support level spares", count(level, "month")),
        ],
        "commerce": [("The hold", f"{ships.hold_at(setup, level)} units")],
        "fieldcraft": [("Accuracy on foot", f"+{battles.field_bonus(level)}")],
    }
    return [*own[speciality], ("Its hazards ashore", tries)]


@cache
def kinship(speciality: Speciality) -> dict[Speciality, Fraction]:
    """The chance that `specialities.related` ends at each."""
    moves: dict[str, dict[str, Fraction]] = {}
    above = {branch: fork for fork, branches in TREE.items() for branch in branches}
    for fork, branches in TREE.items():
        up = {} if fork == ROOT else {above[fork]: Fraction(1, 2)}
        down = (1 - sum(up.values(), Fraction())) / len(branches)
        moves[fork] = {**up, **dict.fromkeys(branches, down)}
    ends = {above[speciality]: Fraction(1)}
    # Each fork is taken out in turn, and whatever led to it leads straight on.
    for fork in TREE:
        ways = moves.pop(fork)
        leaving = 1 - ways.pop(fork, Fraction())
        for move in (ends, *moves.values()):
            through = move.pop(fork, Fraction()) / leaving
            for place, share in ways.items():
                move[place] = move.get(place, Fraction()) + through * share
    return {each: ends[each] for each in SPECIALITIES}


class Lesson(NamedTuple):
    turn: int
    """The last on which it paid."""
    cause: str
    speciality: Speciality
    points: int


def lessons(earnings: Iterable[tuple[int, Earned]], officer: int) -> list[Lesson]:
    """What each cause has come to in each speciality, from the latest."""
    points, last = Counter[tuple[str, Speciality]](), {}
    for turn, event in earnings:
        for award in (each for each in event.awards if each.officer == officer):
            key = "the skill tree" if award.related else event.cause, award.speciality
            points[key] += award.points
            last[key] = turn
    found = [Lesson(last[key], *key, total) for key, total in points.items() if total]
    return sorted(found, key=lambda each: (-each.turn, -abs(each.points)))
