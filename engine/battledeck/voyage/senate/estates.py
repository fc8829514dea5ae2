"""What each captain has in the Federation, under the Senate as it is or as it might be."""

from collections import Counter
from typing import NamedTuple

from battledeck.voyage.senate.records import Senate
from battledeck.voyage.state import Scene


class Estates(NamedTuple):
    """Each is by seat."""

    tax: Counter[int]
    """The influence that their offices take each turn."""
    purse: Counter[int]
    offices: Counter[int]
    votes: Counter[int]


def pods_of(scene: Scene) -> Counter[str]:
    """By people."""
    return Counter(pod.people for pod in scene.world.peoples.pods)


def estates(scene: Scene, senate: Senate) -> Estates:
    found, holders = Estates(Counter(), Counter(), Counter(), Counter()), {}
    for office in senate.offices:
        if office.holder:
            seat = holders[office.title] = office.holder.seat
            found.purse[seat] += office.purse
            found.offices[seat] += 1
    for pod in scene.world.peoples.pods:
        if (mood := senate.moods[pod.people]).tax in holders and not mood.rebel:
            found.tax[holders[mood.tax]] += 1
    for people, holder in senate.senators:
        if not senate.moods[people].rebel:
            found.votes[holder.seat] += scene.setup.gazetteer.culture[people].tech
    return found
