"""The registry of rulesets, and the computer player that serves them all."""

from collections.abc import Sequence
from typing import Any

from battledeck.campaign.ruleset import Campaigns
from battledeck.core.driver import make_bot
from battledeck.core.players import Player
from battledeck.core.ruleset import Ruleset, View
from battledeck.duel.ruleset import Duels
from battledeck.fleet.ruleset import Fleet
from battledeck.skirmish.ruleset import Skirmishes

RULESETS: dict[str, Ruleset] = {
    "fleet": Fleet(),
    "duel": Duels(),
    "skirmish": Skirmishes(),
    "campaign": Campaigns(),
}


class AnyBot:
    """Plays whichever ruleset a view names."""

    def __init__(self, name: str, seed: int) -> None:
        levels = {level for ruleset in RULESETS.values() for level in ruleset.bots}
        temperaments = {each for ruleset in RULESETS.values() for each in ruleset.temperaments}
        Player.named(name, levels, temperaments)
        self.name, self.seed = name, seed

    def choose(self, view: View) -> Sequence[Any]:
        return make_bot(RULESETS[view.ruleset], self.name, self.seed).choose(view)
