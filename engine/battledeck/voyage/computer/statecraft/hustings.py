"""Elections: who stands, who backs whom, and where a favour would win a seat."""

from collections.abc import Iterator

from battledeck.voyage.business import Ballot
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer.aim import CALL, Aim
from battledeck.voyage.computer.outlook import Outlook, remembered
from battledeck.voyage.computer.statecraft.interests import favours_owed
from battledeck.voyage.peoples import calls
from battledeck.voyage.senate import calendar, offices
from battledeck.voyage.senate.estates import estates
from battledeck.voyage.state import Scene

_CAMPAIGN = 10
"""The turns before an election in which it canvasses."""
_VOTE = 45
"""What it would give for a vote in the Senate, in credits."""


def weights(scene: Scene, people: str) -> dict[int, int]:
    """Of every captain who has a say, from the greatest."""
    standings = (
        (c.seat, scene.world.peoples.standing(c.seat, people)) for c in scene.world.captains
    )
    return dict(sorted((each for each in standings if each[1] > 0), key=lambda each: -each[1]))


def contenders(say: dict[int, int]) -> list[int]:
    """Those with at least half the say of the strongest."""
    return [seat for seat, weight in say.items() if 2 * weight >= max(say.values())]


def backing(scene: Scene, seat: int, candidates: list[int]) -> int | None:
    """One to whom it owes a vote, or else the one who has least in the Federation already."""
    senate, held = scene.world.senate, estates(scene, scene.world.senate)
    return max(
        (each for each in candidates if each != seat),
        key=lambda each: (favours_owed(senate, seat, each), -held.votes[each] - held.tax[each]),
        default=None,
    )


def likely_choices(scene: Scene, people: str, say: dict[int, int]) -> dict[int, int]:
    """Whom each would vote for, if they all had an officer to spare."""
    standing = contenders(say) if scene.world.senate.senator(people) else [*say]
    backed = {seat: backing(scene, seat, standing) for seat in say if seat not in standing}
    return {seat: seat if (other := backed.get(seat)) is None else other for seat in say}


def gain(scene: Scene, seat: int, people: str) -> int:
    """The votes that a win would add, or keep. No office is worth giving up for a seat."""
    senate, votes = scene.world.senate, scene.setup.gazetteer.culture[people].tech
    sitting = senate.senator(people)
    if sitting and sitting.holder.seat == seat:
        return votes
    officer = offices.readiest(senate, scene.world.captains[seat])
    if any(office.holder == officer for office in senate.offices):
        return 0
    given_up = sum(calendar.votes_of(scene, s) for s in senate.senators if s.holder == officer)
    # A senator who moves loses their seniority, which is worth a vote.
    return max(0, votes * (not senate.moods[people].rebel) - given_up - 1) if given_up else votes


def ballot(outlook: Outlook, people: str) -> Ballot | None:
    """It stands if it is a contender or the seat is empty, and otherwise backs one who is."""
    view, seat = outlook.view, outlook.view.seat
    if seat not in (say := weights(view, people)):
        return None
    standing = contenders(say)
    if gain(view, seat, people) and (seat in standing or not view.world.senate.senator(people)):
        return Ballot(seat)
    other = backing(view, seat, standing)
    return None if other is None else Ballot(other)


@remembered
def _needed(outlook: Outlook, people: str) -> int:
    """The influence that would win a seat that it wants, if the election is soon."""
    view, seat = outlook.view, outlook.view.seat
    if not outlook.met("senate") or calendar.next_election(view, people) > outlook.turn + _CAMPAIGN:
        return 0
    rivals = (weight for each, weight in weights(view, people).items() if each != seat)
    return 1 + max(rivals, default=0) if gain(view, seat, people) else 0


def spare_influence(outlook: Outlook, people: str, influence: int) -> int:
    """Of so much, what it can spend without losing its lead at an election."""
    needed = _needed(outlook, people) if influence > 0 else 0
    return influence - needed if influence >= needed else influence


def agitates(outlook: Outlook, people: str) -> bool:
    """A pirate's favours stir up a people who pay a rival's office, unless it has their seat."""
    senate, seat = outlook.view.world.senate, outlook.view.seat
    if outlook.calling != "pirate" or (mood := senate.moods.get(people)) is None:
        return False
    office, senator = senate.office(mood.tax), senate.senator(people)
    rival = office and office.holder and office.holder.seat != seat
    return bool(rival) and not (senator and senator.holder.seat == seat)


def aims(outlook: Outlook) -> Iterator[Aim]:
    """Pods whose people will soon vote, where one favour would put it ahead or keep it there."""
    view, seat, here = outlook.view, outlook.view.seat, outlook.captain.star
    for pod in view.world.peoples.pods if outlook.met("senate") else ():
        polling = calendar.next_election(view, pod.people)
        if pod.levy or pod.star == here or polling > outlook.turn + _CAMPAIGN:
            continue
        if outlook.turn + outlook.turns_to(pod.star) > min(polling, pod.leaves):
            continue
        say, thanks = weights(view, pod.people), calls.thanks(view.setup, pod, 1)
        lead = say.pop(seat, 0) - max(say.values(), default=0)
        able = outlook.fitted(view.setup.gazetteer.wish[pod.wish].role)
        if abs(lead) < thanks and able and not calls.done(view, outlook.captain, pod, "favour"):
            worth = _VOTE * gain(view, seat, pod.people)
            name = view.setup.gazetteer.culture[pod.people].name
            yield Aim(
                "canvass", "visiting", pod.star, Errand("travel", pod.star), worth, CALL, name
            )
