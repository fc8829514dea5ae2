"""What a proposal would change, and how the votes on it are likely to go."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battledeck.core.memory import remembered
from battledeck.core.words import capital, count
from battledeck.voyage.business import Draft, Vote
from battledeck.voyage.commands import Commit
from battledeck.voyage.computer.statecraft import drafting, interests, whips
from battledeck.voyage.counsel.effects import Effect, sense_of
from battledeck.voyage.counsel.senate import polls, regimes
from battledeck.voyage.counsel.senate.wording import peoples_words
from battledeck.voyage.counsel.wording import people_name, who
from battledeck.voyage.senate import bills, calendar
from battledeck.voyage.senate.records import Bill
from battledeck.voyage.state import CareerView


class Voice(NamedTuple):
    seat: int
    votes: int
    aye: bool
    why: str
    reasons: str
    """All of them, a line each."""


class Division(NamedTuple):
    """The likely vote of a committee or the Senate."""

    bills: tuple[Bill, ...]
    lobbies: bills.Lobbies
    carried: Bill | None

    def total(self, sponsor: int | None) -> int:
        return sum(self.lobbies[sponsor].values())

    def against(self, bill: Bill) -> int:
        """The most in any other lobby, which it must beat."""
        return max(self.total(lobby) for lobby in self.lobbies if lobby != bill.sponsor)


def draft_of(orders: Commit) -> Draft | None:
    return next((order for order in orders.business if isinstance(order, Draft)), None)


def vote_of(view: CareerView, orders: Commit) -> Vote | None:
    """The one that counts. A sponsor is for their own unless there is another."""
    given = [order for order in orders.business if isinstance(order, Vote)]
    sponsor = any(bill.sponsor == view.seat for bill in view.world.senate.bills)
    return given[-1] if given else Vote(view.seat) if sponsor else None


def division(
    view: CareerView, tabled: Sequence[Bill], committee: int | None, own: Vote | None
) -> Division:
    """In a committee of some size, or else the Senate. `own` is the seat's vote, if any."""
    senate, counted = view.world.senate, [whips.whip(view, bill) for bill in tabled]
    body = calendar.members(senate, committee) if committee else senate.senators
    voters = calendar.blocs(view, body)
    choices = {seat: whips.choice(seat, counted) for seat in voters if seat != view.seat}
    found = bills.lobbies(voters, tabled, choices | ({view.seat: own.sponsor} if own else {}))
    return Division(tuple(tabled), found, bills.carried(voters, tabled, found))


def today(view: CareerView, own: Vote | None) -> Division | None:
    """This turn's, if there is one."""
    now, tabled = calendar.today(view), view.world.senate.bills
    if not (now and tabled) or now.stage == "draft":
        return None
    return division(view, tabled, now.committee if now.stage == "committee" else None, own)


def may_vote(view: CareerView) -> bool:
    return bool(view.world.senate.bills) and view.seat in calendar.voters(view)


def decisive(view: CareerView) -> bool:
    """Whether the seat's vote this turn would change what is carried."""
    if not may_vote(view):
        return False
    votes = [Vote(None), *(Vote(bill.sponsor) for bill in view.world.senate.bills)]
    return len({found.carried for vote in votes if (found := today(view, vote))}) > 1


def voices(view: CareerView, bill: Bill) -> list[Voice]:
    """Of every other captain who has votes, from the one with most."""
    whip, found = whips.whip(view, bill), []
    for seat, stance in whip.stances.items():
        why = "proposed it" if seat == bill.sponsor else stance.why
        weighed = sorted(stance.reasons, reverse=True)
        lines = [
            f"{capital(words)}: {worth:+.1f}".replace(": -", ": −") for worth, words in weighed
        ]
        found.append(Voice(seat, whip.votes[seat], whip.aye(seat), why, "\n".join(lines)))
    return sorted((each for each in found if each.seat != view.seat), key=lambda each: -each.votes)


def may_draft(view: CareerView) -> bool:
    now = calendar.today(view)
    return now is not None and now.stage == "draft" and view.seat in calendar.voters(view)


def next_draft(view: CareerView) -> tuple[int, int] | None:
    """The turn on which the seat may next draft, and its committee, if no senator moves."""
    for turn, day in polls.days(view, calendar.ROUND):
        members = calendar.members(view.world.senate, day.committee)
        if day.stage == "draft" and view.seat in calendar.blocs(view, members):
            return turn, day.committee
    return None


@remembered(lambda view: id(view), 2)
def rival_drafts(view: CareerView) -> list[Bill]:
    """Those that the seat's next draft would probably meet in its committee."""
    if (chance := next_draft(view)) is None:
        return []
    colleagues = calendar.blocs(view, calendar.members(view.world.senate, chance[1]))
    meant = ((s, drafting.intention(view, s, *chance)) for s in colleagues if s != view.seat)
    return [Bill(seat, idea.clauses) for seat, idea in meant if idea]


def in_committee(view: CareerView, bill: Bill) -> Division | None:
    """On a draft of the seat's own, among its rivals."""
    chance = next_draft(view)
    return (
        division(view, [bill, *rival_drafts(view)], chance[1], Vote(view.seat)) if chance else None
    )


def when_to_draft(view: CareerView) -> str:
    if may_draft(view):
        return "Your committee drafts this turn."
    if chance := next_draft(view):
        return f"You may draft on turn {chance[0]}, in the committee of {chance[1]}."
    return "Only a captain with a vote in a committee may draft."


def threatens(view: CareerView, bill: Bill) -> bool:
    """Whether it would take an office from the seat, or tax."""
    change, seat = interests.change_by(view, bill), view.seat
    before, after = change.before, change.after
    lost = after.offices[seat] < before.offices[seat] or after.tax[seat] < before.tax[seat]
    return lost and bill.sponsor != seat


def _fortunes(view: CareerView, change: interests.Change) -> Iterator[Effect]:
    before, after = change.before, change.after
    for seat in sorted(range(len(view.world.captains)), key=lambda seat: seat != view.seat):
        for icon, name, old, new in (
            ("laurel", "offices", before.offices[seat], after.offices[seat]),
            ("coins", "tax a turn", before.tax[seat], after.tax[seat]),
            ("senate", "votes", before.votes[seat], after.votes[seat]),
        ):
            if old != new:
                words = f"{capital(who(view, seat))}: {name} {old} → {new}"
                yield Effect(words, sense_of(new - old) if seat == view.seat else "plain", icon)


def _feelings(view: CareerView, change: interests.Change) -> Iterator[Effect]:
    for people, (old, new) in change.moods.items():
        name = capital(people_name(view, people))
        ending = "" if old.rebel == new.rebel else ", in rebellion" if new.rebel else ", at peace"
        if old.loyalty != new.loyalty:
            yield Effect(f"{name}: loyalty {old.loyalty} → {new.loyalty}{ending}", icon="loyalty")
        if old.fear != new.fear:
            yield Effect(f"{name}: fear {old.fear} → {new.fear}{ending}", icon="panic")
    if taxed := [id for id, (old, new) in change.moods.items() if new.tax and not old.tax]:
        resentment = count(view.setup.laws.senate.resentment, "point")
        words = f"{capital(peoples_words(view, taxed))}: {resentment} less loyal at each election"
        yield Effect(words, icon="flame")


def effects(view: CareerView, bill: Bill) -> list[Effect]:
    """If it passed now."""
    change = interests.change_by(view, bill)
    found = [*_fortunes(view, change), *_feelings(view, change)]
    if (regime := regimes.regime(view, change.senate)) != regimes.regime(view, view.world.senate):
        found.insert(0, Effect(f"It would be {regimes.regime_words(view, regime)}", icon="capital"))
    return found
