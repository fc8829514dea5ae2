"""The ranking tables, the experience that they pay, and the score."""

from collections.abc import Sequence

from battledeck.voyage import crew, ships
from battledeck.voyage.events import Award, Ranked
from battledeck.voyage.play import Turn
from battledeck.voyage.specialities import SPECIALITIES, Speciality
from battledeck.voyage.state import Captain, Scene, Standing, World

CAUSE = "the ranking tables"


def place_of(tally: int, tallies: Sequence[int]) -> int:
    """From 1. Equals share the better place."""
    return 1 + sum(other > tally for other in tallies)


def pay(tally: int, tallies: Sequence[int]) -> int:
    """1 for the top half, 1 more for the top tenth, and 1 more for first. Nothing for nothing."""
    place, count = place_of(tally, tallies), len(tallies)
    return sum(place <= -(-count // share) for share in (2, 10, count)) if tally else 0


def table(world: World, speciality: Speciality) -> list[int]:
    """By seat."""
    return [each.tallies[SPECIALITIES.index(speciality)] for each in world.standings]


def leaders(world: World) -> list[int]:
    """The seats, from the highest score."""
    return sorted(range(len(world.standings)), key=lambda seat: -world.standings[seat].score)


def fortune(scene: Scene, captain: Captain) -> int:
    """All that a captain owns, shares included."""
    return ships.worth(scene.setup, captain) + scene.world.exchange.stake(captain.seat)


def _tallies(captain: Captain) -> tuple[int, ...]:
    totals = dict.fromkeys(SPECIALITIES, 0)
    for _, speciality, amount in captain.deeds:
        totals[speciality] += amount
    return tuple(max(0, total) for total in totals.values())


def rank(record: Turn) -> None:
    setup, world = record.state.setup, record.state.world
    rows = [_tallies(captain) for captain in world.captains]
    tables, standings = list(zip(*rows, strict=True)), []
    pays = [list(map(pay, row, tables)) for row in rows]
    for captain, row, paid in zip(world.captains, rows, pays, strict=True):
        renown = world.standings[captain.seat].renown + sum(paid)
        wealth = fortune(record.state, captain) // setup.tuning.credits_a_point
        standings.append(Standing(row, renown, renown + wealth))
    record.emit(Ranked(tuple(standings)))
    for captain, paid in zip(world.captains, pays, strict=True):
        awards = [
            Award(officer.id, speciality, points)
            for speciality, points in zip(SPECIALITIES, paid, strict=True)
            if points
            for officer in crew.responsible(captain, speciality)
        ]
        crew.earn(record, captain.seat, CAUSE, awards)
