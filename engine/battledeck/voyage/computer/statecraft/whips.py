"""How each captain will vote, in committee and in the Senate, if they go by their interests."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from battledeck.voyage.computer.statecraft import interests
from battledeck.voyage.computer.statecraft.interests import Stance
from battledeck.voyage.senate.records import Bill
from battledeck.voyage.state import Scene


class Whip(NamedTuple):
    """The likely vote of the whole Senate on one proposal."""

    bill: Bill
    votes: Mapping[int, int]
    stances: dict[int, Stance]
    """Each is by seat, of every captain who has any votes."""

    def aye(self, seat: int) -> bool:
        return seat == self.bill.sponsor or self.stances[seat].aye

    @property
    def passes(self) -> bool:
        return sum(n if self.aye(seat) else -n for seat, n in self.votes.items()) > 0


def whip(scene: Scene, bill: Bill) -> Whip:
    change = interests.change_by(interests.in_public(scene), bill)
    votes = change.before.votes
    return Whip(bill, votes, {seat: interests.stance(change, seat) for seat in votes})


def choice(seat: int, whips: Sequence[Whip]) -> int | None:
    """The sponsor whom a captain votes for, or None to vote against them all.

    Of the drafts that it could bear, it wants one that will pass, and then the one that serves it
    best. Between equals it prefers the sponsor with fewer votes.
    """

    def merit(each: Whip) -> tuple[bool, float, int, int]:
        sponsor = each.bill.sponsor
        return each.passes, each.stances[seat].worth, -each.votes.get(sponsor, 0), -sponsor

    best = max((each for each in whips if each.aye(seat)), key=merit, default=None)
    return best.bill.sponsor if best else None
