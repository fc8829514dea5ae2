"""A computer captain."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from battledeck.core.players import LEVELS
from battledeck.core.ruleset import MakeBot
from battledeck.voyage.commands import Command, Engage
from battledeck.voyage.computer.characters import WITS
from battledeck.voyage.computer.orders import decide
from battledeck.voyage.computer.outlook import Outlook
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
        calling = self.temperament or view.setup.profiles[view.seat].calling or ""
        return [decide(Outlook(view, view.captain, calling, WITS[self.level], self.seed)).orders]


BOTS: Mapping[str, MakeBot] = {level: partial(CaptainBot, level) for level in LEVELS}
