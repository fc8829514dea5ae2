"""An order's cards in the field, and what happens when two scores engage."""

from collections.abc import Sequence

from battledeck.core.ruleset import Record
from battledeck.duel.state import Range
from battledeck.fleet.effort_figures import EffortFigures
from battledeck.fleet.ship import Ship
from battledeck.variants.effort.commands import Effort
from battledeck.variants.effort.events import Engaged, Event
from battledeck.variants.effort.orders import RECOVERING, effort_of, skill_on
from battledeck.variants.effort.state import EffortDuel

Fight = Record[EffortDuel, Event]


def engage(ours: int, theirs: int) -> tuple[int, int]:
    """Each loses half of the other, down to 0."""
    return max(0, ours - theirs // 2), max(0, theirs - ours // 2)


class Force:
    """One order's score, as it is worn down in the course of a round."""

    __slots__ = ("cards", "order", "score", "ship", "tunnelled", "wasted")

    def __init__(self, figures: EffortFigures, ship: Ship, effort: Effort, at: Range) -> None:
        self.ship, self.order = ship, effort.order
        self.cards: list[tuple[int, int]] = []
        """What each scores, and its module's place. The weakest is first."""
        self.score = self.tunnelled = self.wasted = 0
        skill = skill_on(ship, effort)
        for place in effort.cards:
            module = ship.modules[place]
            if not (points := effort_of(figures, module, at) * skill):
                self.wasted += effort_of(figures, module) * skill
            elif module.family == "tunneller":
                self.tunnelled += points
            else:
                self.score += points
                self.cards.append((points, place))
        self.cards.sort()

    @property
    def flying(self) -> bool:
        """Whether it has fighters left."""
        modules = self.ship.modules
        return self.score > 0 and any(modules[n].family == "fighter" for _, n in self.cards)

    def wear(self, points: int) -> list[int]:
        """Returns the cards that it loses: the weakest, for as long as the rest make its score."""
        self.score -= points
        lost: list[int] = []
        if self.order not in RECOVERING:
            slack = sum([each for each, _ in self.cards]) - self.score
            while self.cards and self.cards[0][0] <= slack:
                each, place = self.cards.pop(0)
                slack -= each
                lost.append(place)
        return lost


def clash(record: Fight, ours: Sequence[Force], theirs: Sequence[Force]) -> None:
    """Two ships' forces engage, if each has some score."""
    ours, theirs = [f for f in ours if f.score], [f for f in theirs if f.score]
    if not (ours and theirs):
        return
    before = sum([force.score for force in ours]), sum([force.score for force in theirs])
    after = engage(*before)
    record.emit(
        Engaged(
            (ours[0].ship.id, theirs[0].ship.id),
            (tuple([force.order for force in ours]), tuple([force.order for force in theirs])),
            before,
            after,
            (_shared(ours, before[0], after[0]), _shared(theirs, before[1], after[1])),
        )
    )


def _shared(forces: Sequence[Force], before: int, after: int) -> tuple[int, ...]:
    """Forces that fight together share their loss in proportion."""
    loss, lost = before - after, []
    for force in forces:
        share = loss * force.score // before
        loss, before = loss - share, before - force.score
        lost += force.wear(share)
    return tuple(lost)
