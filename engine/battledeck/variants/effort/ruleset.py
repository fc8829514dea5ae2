"""Effort duels, as the core sees them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from battledeck.core.content import Kind
from battledeck.core.ruleset import MakeBot
from battledeck.variants.bot import VariantBot
from battledeck.variants.effort.apply import FOLDS
from battledeck.variants.effort.commands import Command, Exert
from battledeck.variants.effort.computer import levels
from battledeck.variants.effort.events import Event
from battledeck.variants.effort.fight import fight
from battledeck.variants.effort.plans import check_plan
from battledeck.variants.effort.soundness import verify
from battledeck.variants.effort.state import ROUNDS, Bout, EffortDuel, EffortSetup
from battledeck.variants.effort.verdict import worth
from battledeck.variants.ruleset import VariantRuleset
from battledeck.variants.scenario import scenario_kind
from battledeck.variants.state import Scene

SCENARIO = scenario_kind("effort")


class EffortDuels(VariantRuleset):
    name = "effort"
    thought = 600
    state_type: Any = EffortDuel
    command_type: Any = Command
    event_type: Any = Event
    kinds: Sequence[Kind[Any]] = (SCENARIO,)
    scenario: Kind[Any] = SCENARIO
    bots: Mapping[str, MakeBot] = {
        "easy": partial(VariantBot, Exert, levels.easy),
        "normal": partial(VariantBot, Exert, levels.normal),
        "hard": partial(VariantBot, Exert, levels.hard),
    }

    setup_type = EffortSetup
    commit_type = Exert
    round_limit = ROUNDS
    folds = FOLDS

    check_orders = staticmethod(check_plan)
    fight = staticmethod(fight)
    verify = staticmethod(verify)

    def bout(self, duel: Scene, ships: tuple[int, int]) -> Bout:
        return Bout(ships, worth=(worth(duel.ships[ships[0]]), worth(duel.ships[ships[1]])))
