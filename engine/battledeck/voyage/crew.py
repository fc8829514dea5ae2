"""Officers: how they join, and how they earn experience and lose it."""

from battledeck.core.dice import Dice
from battledeck.voyage import ships
from battledeck.voyage.events import Award, Earned
from battledeck.voyage.play import Turn
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import Speciality, related
from battledeck.voyage.state import Captain, Officer, Scene

MOST_OFFICERS = 10
_SPREAD_OF_AGES = 12 * 15


def new_officer(setup: Setup, id: int, calling: Speciality, dice: Dice) -> Officer:
    almanac = setup.catalogue.almanac
    name = " ".join(dice.choices([almanac.given_names, almanac.surnames]))
    return Officer(id, name, calling, 12 * setup.tuning.crew.youngest + dice.below(_SPREAD_OF_AGES))


def officer_of(captain: Captain, id: int) -> Officer | None:
    return next((officer for officer in captain.officers if officer.id == id), None)


def berths(scene: Scene, seat: int) -> int:
    """The most officers that will serve a captain: from 1 in the lowest tenth, to 10 in the top."""
    scores = [standing.score for standing in scene.world.standings]
    own = scores.pop(seat)
    # An equal counts as half beaten, so equals share the middle of their places.
    halves = sum((score < own) + (score <= own) for score in scores)
    return min(MOST_OFFICERS, 1 + MOST_OFFICERS * halves // (2 * len(scores)))


def responsible(captain: Captain, speciality: Speciality) -> list[Officer]:
    """Those whose calling it is, or else whoever stands in."""
    called = [officer for officer in captain.officers if officer.calling == speciality]
    stand_in = ships.acting(captain.officers, speciality)
    return called or ([stand_in] if stand_in else [])


def earn(record: Turn, seat: int, cause: str, awards: list[Award]) -> None:
    career = record.state
    awards = [award for award in awards if award.points > 0]
    for award in tuple(awards) if career.setup.skill_tree else ():
        dice = Dice(career.seed, "tree", career.world.turn, cause, award.officer, award.speciality)
        walks = [related(award.speciality, dice) for _ in range(award.points)]
        awards += [
            Award(award.officer, end, walks.count(end), True) for end in dict.fromkeys(walks)
        ]
    if awards:
        record.emit(Earned(seat, cause, tuple(awards)))


def offend(record: Turn, seat: int, calling: Speciality, deed: str) -> None:
    """A deed against a calling costs its officers experience, as far as they have any."""
    price = record.state.setup.tuning.crew.offence
    awards = tuple(
        Award(officer.id, calling, -lost)
        for officer in record.state.world.captains[seat].officers
        if officer.calling == calling and (lost := min(price, officer.grade(calling).experience))
    )
    if awards:
        record.emit(Earned(seat, deed, awards))
