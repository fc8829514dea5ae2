"""A proposal's three turns: it is drafted, its committee votes, and then the Senate does."""

from collections.abc import Mapping, Sequence

from battledeck.core.errors import Futile
from battledeck.voyage.business import Draft, Vote
from battledeck.voyage.play import Turn, given
from battledeck.voyage.senate import calendar, clauses
from battledeck.voyage.senate import events as ev
from battledeck.voyage.senate.records import Act, Bill, Clause
from battledeck.voyage.state import Career, Scene

Lobbies = dict[int | None, dict[int, int]]
"""By sponsor, with None for those against: each captain's votes."""


def _need_a_voice(scene: Scene, seat: int) -> None:
    now = calendar.today(scene)
    if now and seat not in calendar.voters(scene):
        body = "Senate" if now.stage == "senate" else f"committee of {now.committee}"
        raise Futile(f"you have no vote in the {body}")


def draft(record: Turn, seat: int, order: Draft) -> None:
    career, now = record.state, calendar.today(record.state)
    if now is None or now.stage != "draft":
        raise Futile("no committee is drafting this turn")
    _need_a_voice(career, seat)
    if any(bill.sponsor == seat for bill in career.world.senate.bills):
        raise Futile("a captain drafts only one proposal at a time")
    clauses.outcome_of(career, order.clauses)
    record.emit(ev.Tabled(Bill(seat, order.clauses)))


def vet_vote(record: Turn, seat: int, order: Vote) -> None:
    """It is counted as the turn ends."""
    now, bills = calendar.today(record.state), record.state.world.senate.bills
    if now is None or now.stage == "draft" or not bills:
        raise Futile("there is nothing to vote on this turn")
    _need_a_voice(record.state, seat)
    if order.sponsor not in (None, *(bill.sponsor for bill in bills)):
        raise Futile("there is no such proposal")


def lobbies(
    voters: Mapping[int, int], bills: Sequence[Bill], choices: Mapping[int, int | None]
) -> Lobbies:
    """A sponsor who says nothing is for their own. Anybody else who says nothing abstains."""
    choices = {**{bill.sponsor: bill.sponsor for bill in bills}, **choices}
    return {
        lobby: {seat: votes for seat, votes in voters.items() if choices.get(seat, -1) == lobby}
        for lobby in (*(bill.sponsor for bill in bills), None)
    }


def carried(voters: Mapping[int, int], bills: Sequence[Bill], found: Lobbies) -> Bill | None:
    """The one with the most votes, if it has more than are against. Seniors win ties."""
    totals = {lobby: sum(votes.values()) for lobby, votes in found.items()}
    seniority = {seat: -place for place, seat in enumerate(voters)}
    best = max(bills, key=lambda b: (totals[b.sponsor], seniority.get(b.sponsor, -len(voters))))
    return best if totals[best.sponsor] > totals[None] else None


def _as_voted(career: Career) -> Lobbies:
    choices = {seat: vote.sponsor for seat, vote in given(career, Vote)}
    return lobbies(calendar.voters(career), career.world.senate.bills, choices)


def report(record: Turn, committee: int) -> None:
    career, found = record.state, _as_voted(record.state)
    bills = career.world.senate.bills
    tally = {bill.sponsor: sum(found[bill.sponsor].values()) for bill in bills}
    bill = carried(calendar.voters(career), bills, found)
    record.emit(ev.Reported(committee, tally, sum(found[None].values()), bill))


def divide(record: Turn) -> None:
    career, found = record.state, _as_voted(record.state)
    bill = career.world.senate.bills[0]
    act = Act(career.world.turn, bill, found[bill.sponsor], found[None])
    record.emit(ev.Divided(act))
    for clause in bill.clauses if act.passed else ():
        _enact(record, clause)


def _enact(record: Turn, clause: Clause) -> None:
    before = record.state.world.senate
    try:
        after = clauses.enacted(record.state, before, clause)
    except Futile as futile:
        record.emit(ev.Enacted(clause, str(futile)))
        return
    moods = {id: mood for id, mood in after.moods.items() if mood != before.moods[id]}
    record.emit(ev.Enacted(clause, senators=after.senators, offices=after.offices, moods=moods))
