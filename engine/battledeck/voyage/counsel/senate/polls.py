"""A captain's chance in each election to come, from the influence that all can see."""

from typing import Literal, NamedTuple

from battledeck.core.words import capital, count
from battledeck.voyage.business import Ballot
from battledeck.voyage.commands import Commit
from battledeck.voyage.computer.statecraft import hustings
from battledeck.voyage.counsel.wording import people_name
from battledeck.voyage.senate import calendar, elections
from battledeck.voyage.senate.records import Holder
from battledeck.voyage.state import CareerView

Chance = Literal["safe", "likely", "tied", "behind", "none"]
_CLOSE = 2
"""So few votes short, a rival who has no officer to spare may well leave the seat to be won."""


class Poll(NamedTuple):
    people: str
    say: dict[int, int]
    """Each captain's own votes."""
    tally: dict[int, int]
    """By candidate, from the leader: the likely result, if the seat's captain stood."""
    chance: Chance
    behind: int = 0
    """The votes that they would then be short of a win."""

    @property
    def winnable(self) -> bool:
        return self.chance in ("safe", "likely")

    @property
    def label(self) -> str:
        return {"behind": f"{self.behind} short", "none": ""}.get(self.chance, self.chance)

    @property
    def help(self) -> str:
        return {
            "safe": "You have more influence with them than all your rivals together.",
            "likely": "You should win, unless your rivals unite or do them a favour first.",
            "tied": "You would tie, and lots would be drawn. One favour would settle it.",
            "behind": f"You would be about {count(self.behind, 'vote')} short. Favours earn more.",
            "none": "You have no influence with them, so you have no vote. Favours earn it.",
        }[self.chance]


def poll(view: CareerView, people: str, own: int | None = None) -> Poll:
    """`own` is the seat's say, if its orders will change that."""
    seat, say = view.seat, hustings.weights(view, people)
    if own is not None:
        say = {each: n for each, n in (say | {seat: own}).items() if n}
    choices = hustings.likely_choices(view, people, say) | ({seat: seat} if seat in say else {})
    tally = dict(elections.count(say, choices).most_common())
    if seat not in say:
        return Poll(people, say, tally, "none")
    tie = 0 if defending(view, people) else 1
    if 2 * say[seat] >= sum(say.values()) + tie:
        return Poll(people, say, tally, "safe")
    behind = max((n for each, n in tally.items() if each != seat), default=0) + tie - tally[seat]
    senator = view.world.senate.senator(people)
    if tie and behind == 1 and not (senator and tally.get(senator.holder.seat) == tally[seat]):
        return Poll(people, say, tally, "tied", behind)
    return Poll(people, say, tally, "behind" if behind > 0 else "likely", max(0, behind))


def defending(view: CareerView, people: str) -> bool:
    senator = view.world.senate.senator(people)
    return senator is not None and senator.holder.seat == view.seat


def ballot_of(view: CareerView, orders: Commit, people: str) -> Ballot | None:
    """The one that counts. A sitting senator stands again unless there is another."""
    given = [order for order in orders.business if isinstance(order, Ballot)]
    return given[-1] if given else Ballot(view.seat) if defending(view, people) else None


def candidate(view: CareerView, ballot: Ballot, people: str) -> Holder:
    return elections.nominee(view, view.seat, ballot, view.world.senate.senator(people))


def sacrifice(view: CareerView, holder: Holder, people: str) -> str:
    """What an officer would give up by winning, if anything."""
    senate = view.world.senate
    posts = [f"the office of {each.title}" for each in senate.offices if each.holder == holder]
    seats = (each for each in senate.senators if each.holder == holder and each.people != people)
    posts += [f"the seat for {people_name(view, each.people)}" for each in seats]
    return posts[0] if posts else ""


def opening(view: CareerView) -> Poll | None:
    """This turn's election, if the captain might win a new seat, and be the better for it."""
    now = calendar.today(view)
    if not (now and view.own) or defending(view, now.people):
        return None
    found = poll(view, now.people)
    close = view.seat in hustings.contenders(found.say) and found.behind <= _CLOSE
    return found if close and hustings.gain(view, view.seat, now.people) else None


def opening_words(view: CareerView, found: Poll) -> str:
    name = f"{capital(people_name(view, found.people))} vote this turn"
    if found.chance == "behind":
        return f"{name}. You are {count(found.behind, 'vote')} short, unless a rival stands aside."
    return f"{name}, and you {'should win' if found.winnable else 'could tie for'} the seat."


def has_voice(view: CareerView, turn: int, day: calendar.Sitting) -> bool:
    """The Senate has nothing to vote on unless the committee before it has members."""
    senate, whole = view.world.senate, day.stage == "senate"
    members = calendar.members(senate, day.committee)
    idle = day.stage != "draft" and not (senate.bills if turn == view.world.turn else members)
    return not idle and view.seat in calendar.blocs(view, senate.senators if whole else members)


def days(view: CareerView, number: int) -> list[tuple[int, calendar.Sitting]]:
    """The next so many turns on which the Senate sits, as far as the career goes."""
    first, last = max(view.world.turn, view.setup.laws.senate.opens), view.setup.turn_limit
    turns = (turn for turn in range(first, first + number) if last is None or turn <= last)
    return [(turn, found) for turn in turns if (found := calendar.sitting(view.setup, turn))]
