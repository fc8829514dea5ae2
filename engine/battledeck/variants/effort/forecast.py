"""What a round would come to, given both ships' plans. It runs the real rules."""

from typing import Any

from battledeck.core.ruleset import Record
from battledeck.fleet.contest import Contest
from battledeck.variants import folds
from battledeck.variants.effort.apply import FOLDS
from battledeck.variants.effort.commands import Plan
from battledeck.variants.effort.fight import fight
from battledeck.variants.effort.forces import Fight
from battledeck.variants.effort.state import Bout, EffortDuel, Scene
from battledeck.variants.state import Bill, bout_of

_FOLDS = folds.FOLDS | FOLDS


def apply(duel: EffortDuel, event: Any) -> EffortDuel:
    """For the events of a bout."""
    after: EffortDuel = _FOLDS[type(event)](duel, event)
    return after


def alone(scene: Scene, id: int) -> EffortDuel:
    """A duel of one ship's bout. Nothing is secret but the plans, and there are no dice."""
    bout = bout_of(scene.arena, id)
    assert bout is not None
    return Contest(scene.setup, 0, scene.ships, Bill((bout,)), (None, None), round=scene.round)


def only_bout(duel: EffortDuel) -> Bout:
    return duel.arena.bouts[0]


def forecast(duel: EffortDuel, ours: Plan, theirs: Plan) -> Fight:
    """Of a duel of one bout."""
    record: Fight = Record(duel, apply)
    fight(record, only_bout(duel), {ours.ship: ours, theirs.ship: theirs})
    return record
