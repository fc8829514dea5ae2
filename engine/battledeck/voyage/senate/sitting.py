"""The Senate's part of the end of a turn."""

from battledeck.voyage.play import Turn
from battledeck.voyage.senate import bills, calendar, elections, moods, treasury


def sit(record: Turn) -> None:
    """Votes come before the election, so they are cast by the Senate that the captains saw."""
    elections.mourn(record)
    if now := calendar.today(record.state):
        if record.state.world.senate.bills and now.stage == "committee":
            bills.report(record, now.committee)
        elif record.state.world.senate.bills and now.stage == "senate":
            bills.divide(record)
        elections.elect(record, now.people)
    treasury.collect(record)
    treasury.season(record)
    moods.settle(record)
