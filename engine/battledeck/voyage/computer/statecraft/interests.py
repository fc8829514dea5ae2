"""What a proposal is worth to a captain, and why. It is worked out from public facts alone.

Worth is in pods' tax: 1 is a pod that pays the captain's own office.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count
from battledeck.voyage.computer.statecraft.tempers import temper_of
from battledeck.voyage.senate import clauses
from battledeck.voyage.senate.estates import Estates, estates, pods_of
from battledeck.voyage.senate.records import CONTENT, Appoint, Bill, Mood, Senate
from battledeck.voyage.state import Scene

_OFFICE, _VOTE, _PURSE = 2, 0.8, 0.05
"""An office for its own sake, a vote, and a point of influence in a purse."""
_BURDEN = 0.3
"""Each pod of its senator's people that is taxed for another, since they will resent it."""
_SECURE, _LOYALTY, _FEAR = CONTENT + 4, 0.15, 0.03
"""Each point of its own peoples' loyalty, up to so many, and of their fear."""
_FAVOUR, _MOST_FAVOURS = 1, 3
"""Each recent proposal of its own that the sponsor voted for."""


class Reason(NamedTuple):
    worth: float
    words: str
    """They follow the captain's name."""


class Stance(NamedTuple):
    reasons: tuple[Reason, ...]

    @property
    def worth(self) -> float:
        return round(sum(reason.worth for reason in self.reasons), 2)

    @property
    def aye(self) -> bool:
        """It is for whatever serves it, or costs it nothing."""
        return self.worth >= 0

    @property
    def why(self) -> str:
        """The weightiest reason on the side that it takes."""
        chief = (max if self.aye else min)(self.reasons, default=None)
        return chief.words if chief else "loses nothing by it"


class Change(NamedTuple):
    """All that a proposal would do."""

    scene: Scene
    sponsor: int
    senate: Senate
    before: Estates
    after: Estates
    moods: dict[str, tuple[Mood, Mood]]


def in_public(scene: Scene) -> Scene:
    """With no crew in sight, so that an appointment looks the same to every captain."""
    captains = tuple(replace(each, officers=()) for each in scene.world.captains)
    return replace(scene, world=replace(scene.world, captains=captains))


def change_by(scene: Scene, bill: Bill) -> Change:
    old, new = scene.world.senate, clauses.outcome_of(scene, bill.clauses, strict=False)
    moods = {id: (old.moods[id], mood) for id, mood in new.moods.items() if mood != old.moods[id]}
    return Change(scene, bill.sponsor, new, estates(scene, old), estates(scene, new), moods)


def fair_share(scene: Scene) -> int:
    """Of pods, if every title had as many."""
    return -(-len(scene.world.peoples.pods) // len(scene.setup.laws.senate.titles))


def favours_owed(senate: Senate, seat: int, to: int) -> int:
    """The recent proposals of one captain's that another has voted for."""
    acts = (act for act in senate.acts if act.bill.sponsor == seat != to and to in act.ayes)
    return min(_MOST_FAVOURS, sum(1 for _ in acts))


def _own(change: Change, seat: int) -> Iterator[Reason]:
    tax, purse, offices, votes = (
        new[seat] - old[seat] for old, new in zip(change.before, change.after, strict=True)
    )
    for gain, worth, thing in (
        (tax, 1, f"the tax of {count(abs(tax), 'pod')}"),
        (offices, _OFFICE, "office"),
        (votes, _VOTE, count(abs(votes), "vote")),
        (purse, _PURSE, f"a purse of {abs(purse)}"),
    ):
        if gain:
            yield Reason(gain * worth, f"{'gains' if gain > 0 else 'loses'} {thing}")


def _respected(change: Change, rival: int) -> bool:
    """A fellow senator, or a holder whom a recent act appointed."""
    acts = (act for act in change.scene.world.senate.acts if act.passed)
    named = (c.seat for act in acts for c in act.bill.clauses if isinstance(c, Appoint))
    return bool(change.before.votes[rival]) or rival in named


def _rivals(change: Change, seat: int) -> Iterator[Reason]:
    scene, before, after = change.scene, change.before, change.after
    temper, fair = temper_of(scene, seat), fair_share(scene)
    limit = temper.tolerance * len(scene.world.peoples.pods)
    for rival in sorted({*before.offices, *after.offices} - {seat}):
        old, new, name = before.tax[rival], after.tax[rival], scene.setup.sides[rival]
        if excess := max(limit, new) - max(limit, old):
            words = f"fears {name}'s power" if excess > 0 else f"would curb {name}"
            yield Reason(-temper.envy * excess, words)
        robbed = min(fair, old) - min(fair, new)
        robbed += _OFFICE * (not after.offices[rival])
        if robbed > 0 and rival != change.sponsor and _respected(change, rival):
            yield Reason(-temper.scruple * robbed, f"thinks it unfair to {name}")


def _constituents(change: Change, seat: int) -> Iterator[Reason]:
    """The peoples whom its senators sit for, and those who pay its offices."""
    senate, cultures = change.senate, change.scene.setup.gazetteer.culture
    titles = [o.title for o in senate.offices if o.holder and o.holder.seat == seat]
    for people, (old, new) in change.moods.items():
        sits = any(s.people == people and s.holder.seat == seat for s in senate.senators)
        if not (sits or new.tax in titles):
            continue
        name = f"the {cultures[people].name}"
        if (taxed := bool(new.tax) - bool(old.tax)) and new.tax not in titles:
            words = f"will not have {name} taxed" if taxed > 0 else f"wants {name} untaxed"
            yield Reason(-_BURDEN * taxed * max(1, pods_of(change.scene)[people]), words)
        if loyalty := min(_SECURE, new.loyalty) - min(_SECURE, old.loyalty):
            yield Reason(_LOYALTY * loyalty, f"needs {name} loyal")
        if sits and new.fear > old.fear:
            yield Reason(_FEAR * (old.fear - new.fear), f"will not have {name} cowed")


def _peace(change: Change, seat: int) -> Iterator[Reason]:
    calmed = sum(old.rebel - new.rebel for old, new in change.moods.values())
    if worth := calmed * temper_of(change.scene, seat).peace:
        yield Reason(worth, "wants the rebellion ended" if worth > 0 else "wants no rebellion")


def _gratitude(change: Change, seat: int) -> Iterator[Reason]:
    if owed := favours_owed(change.scene.world.senate, seat, change.sponsor):
        yield Reason(_FAVOUR * owed, f"owes {change.scene.setup.sides[change.sponsor]} a vote")


def stance(change: Change, seat: int) -> Stance:
    sources = (_own, _rivals, _constituents, _peace, _gratitude)
    return Stance(tuple(reason for source in sources for reason in source(change, seat)))
