"""One people a turn elects its senator."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.voyage import crew
from battledeck.voyage.business import Ballot
from battledeck.voyage.play import Turn, given
from battledeck.voyage.senate import calendar, moods, offices
from battledeck.voyage.senate.events import Elected, Unseated
from battledeck.voyage.senate.records import Holder, Senate, Senator
from battledeck.voyage.state import Career, Scene


def weight(scene: Scene, seat: int, people: str) -> int:
    """Influence, and this turn's favours once more."""
    favours = scene.world.captains[seat].favours.get(people, 0)
    return max(0, scene.world.peoples.standing(seat, people) + favours)


def vet_ballot(record: Turn, seat: int, order: Ballot) -> None:
    """It is counted as the turn ends, since a favour may yet add to it."""
    if calendar.today(record.state) is None:
        raise Futile(f"the first election is on turn {record.state.setup.laws.senate.opens}")
    if _void(record.state, seat, order):
        raise Futile("that officer is not in your crew")


def _void(scene: Scene, seat: int, ballot: Ballot) -> bool:
    """Nobody stands in for a candidate who has died, since they might give up an office by it."""
    officer = ballot.officer
    return officer is not None and not crew.officer_of(scene.world.captains[seat], officer)


def _ballots(career: Career, sitting: Senator | None) -> dict[int, Ballot]:
    """A sitting senator stands again, unless their captain says otherwise."""
    ballots = {sitting.holder.seat: Ballot(sitting.holder.seat)} if sitting else {}
    return ballots | {s: each for s, each in given(career, Ballot) if not _void(career, s, each)}


def nominee(scene: Scene, seat: int, ballot: Ballot, sitting: Senator | None) -> Holder:
    captain = scene.world.captains[seat]
    if ballot.officer is not None and (officer := crew.officer_of(captain, ballot.officer)):
        return Holder(seat, officer.id, officer.name)
    if sitting and sitting.holder.seat == seat:
        return sitting.holder
    return offices.readiest(scene.world.senate, captain)


def _seated(senate: Senate, people: str, holder: Holder | None) -> Senate:
    """A senator who is elected again keeps their place. Any other joins last."""
    if holder and Senator(people, holder) in senate.senators:
        return senate
    senate = offices.vacated(senate, holder) if holder else senate
    others = tuple(each for each in senate.senators if each.people != people)
    return replace(senate, senators=(*others, Senator(people, holder)) if holder else others)


def count(say: Mapping[int, int], choices: Mapping[int, int]) -> Counter[int]:
    """By candidate, from whom each captain votes for. Only those who stand can be voted for."""
    tally = Counter[int]()
    for seat, candidate in sorted(choices.items()):
        if choices.get(candidate) == candidate and (votes := say[seat]):
            tally[candidate] += votes
    return tally


def elect(record: Turn, people: str) -> None:
    """A tie goes to the sitting senator, or else by lot."""
    career, senate = record.state, record.state.world.senate
    ballots = _ballots(career, sitting := senate.senator(people))
    say = {seat: weight(career, seat, people) for seat in ballots}
    tally = count(say, {seat: ballot.candidate for seat, ballot in ballots.items()})
    order = Dice(career.seed, "election", career.world.turn).shuffled(tally)
    incumbent = sitting and sitting.holder.seat
    winner = max(order, key=lambda seat: (tally[seat], seat == incumbent), default=None)
    holder = None if winner is None else nominee(career, winner, ballots[winner], sitting)
    after = _seated(senate, people, holder)
    record.emit(
        Elected(people, dict(tally), holder, senators=after.senators, offices=after.offices)
    )
    if senate.moods[people].tax:
        moods.stir(record, [people], "tax", loyalty=-career.setup.laws.senate.resentment)


def _unseat(record: Turn, holder: Holder, cause: Literal["death", "scandal"]) -> None:
    after = offices.vacated(record.state.world.senate, holder)
    record.emit(Unseated(holder, cause, senators=after.senators, offices=after.offices))


def recall(record: Turn, people: str, culprit: int) -> None:
    """A people that has been wronged will not have the culprit's officer for its senator."""
    if (senator := record.state.world.senate.senator(people)) and senator.holder.seat == culprit:
        _unseat(record, senator.holder, "scandal")


def mourn(record: Turn) -> None:
    world = record.state.world
    for holder in offices.holders(world.senate):
        if not crew.officer_of(world.captains[holder.seat], holder.officer):
            _unseat(record, holder, "death")
