"""A computer captain."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from battledeck.core.players import LEVELS
from battledeck.core.ruleset import MakeBot
from battledeck.voyage.commands import Command, Commit, Engage, Errand
from battledeck.voyage.pilot.errands import deck_for
from battledeck.voyage.state import CareerView

TEMPERAMENTS = {
    "trader": "Mines, and carries ore to wherever it fetches most.",
    "explorer": "Goes where nobody has been, and ashore wherever it can.",
    "pirate": "Hunts weaker ships for their modules.",
}


class CaptainBot(NamedTuple):
    level: str
    seed: int
    temperament: str = ""

    def choose(self, view: CareerView) -> list[Command]:
        if view.seat not in view.status.to_act:
            return []
        if view.world.fight:
            return [Engage()]
        errand = Errand("explore")
        return [Commit(deck_for(view, errand), errand=errand)]


BOTS: Mapping[str, MakeBot] = {level: partial(CaptainBot, level) for level in LEVELS}
