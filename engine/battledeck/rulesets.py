"""The registry of rulesets, and the computer player that serves them all."""

from collections.abc import Sequence
from typing import Any

from battledeck.campaign.ruleset import Campaigns
from battledeck.conquest.ruleset import Conquests
from battledeck.core.driver import make_bot
from battledeck.core.players import Player
from battledeck.core.ruleset import Ruleset, View
from battledeck.duel.ruleset import Duels
from battledeck.fleet.ruleset import Fleet
from battledeck.skirmish.ruleset import Skirmishes
from battledeck.variants.effort.ruleset import EffortDuels
from battledeck.variants.passes.ruleset import Passes
from battledeck.voyage.ruleset import Voyages

RULESETS: dict[str, Ruleset] = {
    "fleet": Fleet(),
    "duel": Duels(),
    "effort": EffortDuels(),
    "pass": Passes(),
    "skirmish": Skirmishes(),
    "campaign": Campaigns(),
    "conquest": Conquests(),
    "voyage": Voyages(),
}


class AnyBot:
    """Plays whichever ruleset a view names."""

    def __init__(self, name: str, seed: int) -> None:
        levels = {level for ruleset in RULESETS.values() for level in ruleset.bots}
        temperaments = {each for ruleset in RULESETS.values() for each in ruleset.temperaments}
        self.name, self.seed = name, seed
        self._player = Player.named(name, levels, temperaments)

    def choose(self, view: View) -> Sequence[Any]:
        ruleset = RULESETS[view.ruleset]
        name = str(self._player.within(ruleset.temperaments))
        return make_bot(ruleset, name, self.seed).choose(view)
