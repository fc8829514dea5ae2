"""The odds of a fight, found by having it again and again with other dice.

Each call is one short job for a worker. Trials are told apart by their numbers, and tell nothing
of the game's own dice.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from battledeck.core.driver import played_out
from battledeck.core.value import Value
from battledeck.duel.state import AnyDuel, opponent
from battledeck.mechanics.confidence import wilson
from battledeck.skirmish.ruleset import Skirmishes
from battledeck.variants.hosted import driven_off, rules_of
from battledeck.variants.kinds import DuelKind
from battledeck.voyage import battles, secrets, spoils
from battledeck.voyage.commands import Way
from battledeck.voyage.events import Fate
from battledeck.voyage.state import Affair, CareerView, Landing


class Odds(Value, frozen=True):
    """How one captain fared in each of some trials. Those of several jobs can be added."""

    fates: tuple[Fate, ...] = ()
    routs: int = 0
    """Of its wins, those in which the enemy was only driven off."""

    def __add__(self, other: "Odds") -> "Odds":
        return Odds(self.fates + other.fates, self.routs + other.routs)

    @property
    def trials(self) -> int:
        return len(self.fates)

    def share(self, *fates: Fate) -> float:
        return sum(map(self.fates.count, fates)) / max(1, self.trials)

    @property
    def chance(self) -> float:
        """Of winning."""
        return self.share("won")

    @property
    def interval(self) -> tuple[float, float]:
        """Where the true chance lies, 19 times in 20."""
        return wilson(self.fates.count("won"), self.trials)


def fight_odds(
    view: CareerView, fight: Affair, way: Way, numbers: Iterable[int], kind: DuelKind = "cards"
) -> Odds:
    """For the seat, which must be in it. Both sides use normal tactics."""
    if isinstance(fight, Landing):
        ground, rules = battles.skirmish_setup(view, fight), Skirmishes()
        ends = (rules.status(played_out(rules, ground, number)).outcome for number in numbers)
        return Odds(tuple("won" if end and end.winners == (0,) else "lost" for end in ends))
    career = secrets.imagine(view, 0)
    career = replace(career, world=replace(career.world, ways=dict.fromkeys(fight.seats, way)))
    setup, place = battles.battle_setup(career, fight, way, kind), fight.seats.index(view.seat)
    fought = [played_out(rules_of(setup), setup, n) for n in numbers]
    fates = tuple(spoils.aftermath(career, fight, each).ships[place].fate for each in fought)
    return Odds(fates, 0 if setup.on_board else sum(_routs(each, place) for each in fought))


def _routs(duel: AnyDuel, ship: int) -> bool:
    enemy = opponent(duel, ship)
    return enemy is not None and driven_off(duel.setup, enemy)
