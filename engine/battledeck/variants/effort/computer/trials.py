"""How good one plan is against another, found by fighting the bout out."""

from msgspec.structs import replace

from battledeck.core.stopping import checkpoint
from battledeck.duel.computer.temperaments import TEMPERAMENTS
from battledeck.fleet.ship import Ship
from battledeck.variants.effort.commands import Plan
from battledeck.variants.effort.computer.drafts import DEFENCES, SEEKING, all_out
from battledeck.variants.effort.forecast import forecast, only_bout
from battledeck.variants.effort.state import EffortDuel
from battledeck.variants.effort.verdict import WHOLE, harms

_WIN, _GUESSED_WIN = 0.4, 0.15
"""On top of the lead in harm. One that rests on a guess at the second round counts for less."""
_DISARMING = 0.3
_RELISH = 0.15
"""The most that a temperament's liking adds to a plan's worth."""


class Judge:
    """For the two ships of a duel of one bout. It remembers what it has worked out."""

    def __init__(self, duel: EffortDuel) -> None:
        self.duel = duel
        self._pairs: dict[tuple[Plan, Plan], float] = {}
        self._sequels: dict[object, float] = {}
        self._plans: dict[object, Plan] = {}

    def worth(self, ours: Plan, theirs: Plan) -> float:
        """To the first plan's ship. The other's is the opposite."""
        if ours.ship != only_bout(self.duel).ships[0]:
            return -self.worth(theirs, ours)
        if (found := self._pairs.get((ours, theirs))) is None:
            after = forecast(self.duel, ours, theirs).state
            found = _standing(after, _WIN) if only_bout(after).over else self._sequel(after)
            self._pairs[ours, theirs] = found
        return found

    def mean(self, ours: Plan, theirs: list[Plan], shares: list[float]) -> float:
        checkpoint()
        pairs = zip(theirs, shares, strict=True)
        return sum([self.worth(ours, plan) * share for plan, share in pairs])

    def _sequel(self, duel: EffortDuel) -> float:
        """If both ships then go all out."""
        bout = only_bout(duel)
        ships = [duel.ships[id] for id in bout.ships]
        keys = [(bout.range, *_condition(ship)) for ship in ships]
        if (found := self._sequels.get(key := tuple(keys))) is None:
            second = replace(duel, round=duel.round + 1)
            for each, ship in zip(keys, ships, strict=True):
                if each not in self._plans:
                    self._plans[each] = all_out(second, ship)
            after = forecast(second, *map(self._plans.__getitem__, keys)).state
            found = self._sequels[key] = _standing(after, _GUESSED_WIN)
        return found


def relish(ship: Ship, plan: Plan, temperament: str) -> float:
    """How much it likes a plan, whatever comes of it: each liked order counts, up to two."""
    likes, given = TEMPERAMENTS[temperament], {effort.order for effort in plan.efforts}
    at = likes.favourite(ship)
    liked = [*(SEEKING[at] if at else ()), *DEFENCES * likes.wary, *("board",) * 2 * likes.raids]
    return _RELISH * min(2, sum(order in given for order in liked)) / 2


def _condition(ship: Ship) -> tuple[int, ...]:
    return ship.id, ship.rads, ship.modules_lost, *[module.cards for module in ship.modules]


def _standing(duel: EffortDuel, win: float) -> float:
    """Of a bout that is over, to its first ship."""
    bout = only_bout(duel)
    ours, theirs = harms(duel, bout)
    lead = (theirs - ours) / WHOLE
    if bout.winner is None:
        return lead
    disarmed = any(duel.ships[id].fate == "disarmed" for id in bout.ships)
    return lead + (win + _DISARMING * disarmed) * (1 if bout.winner == bout.ships[0] else -1)
