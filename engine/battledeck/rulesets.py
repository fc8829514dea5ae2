"""The registry of rulesets, and the computer player that serves them all."""

from collections.abc import Sequence
from typing import Any

from battledeck.core.driver import make_bot
from battledeck.core.errors import BattledeckError, suggestion
from battledeck.core.ruleset import Ruleset, View
from battledeck.duel.ruleset import Duels
from battledeck.fleet.ruleset import Fleet
from battledeck.skirmish.ruleset import Skirmishes

RULESETS: dict[str, Ruleset] = {
    "fleet": Fleet(),
    "duel": Duels(),
    "skirmish": Skirmishes(),
}


class AnyBot:
    """Plays whichever ruleset a view names."""

    def __init__(self, level: str, seed: int) -> None:
        levels = {level for ruleset in RULESETS.values() for level in ruleset.bots}
        if level not in levels:
            raise BattledeckError(
                f'There is no computer level "{level}". {suggestion(level, levels)}'
            )
        self.level, self.seed = level, seed

    def choose(self, view: View) -> Sequence[Any]:
        return make_bot(RULESETS[view.ruleset], self.level, self.seed).choose(view)
