"""Duels, as the core sees them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from battledeck.core.content import Kind
from battledeck.core.ruleset import MakeBot
from battledeck.duel.computer import easy, hard, normal
from battledeck.duel.computer.temperaments import DESCRIPTIONS
from battledeck.duel.events import Event
from battledeck.duel.rules import RULES
from battledeck.duel.scenario import SCENARIO, prepare
from battledeck.duel.soundness import verify
from battledeck.duel.state import Duel
from battledeck.fleet.computer.bot import DeckBot
from battledeck.fleet.ruleset import DeckRuleset


class Duels(DeckRuleset):
    name = "duel"
    thought = 600
    state_type: Any = Duel
    event_type: Any = Event
    kinds: Sequence[Kind[Any]] = (SCENARIO,)
    scenario: Kind[Any] = SCENARIO
    bots: Mapping[str, MakeBot] = {
        "easy": partial(DeckBot, easy.plan_decks),
        "normal": partial(DeckBot, normal.plan_decks),
        "hard": partial(DeckBot, hard.plan_decks),
    }
    temperaments: Mapping[str, str] = DESCRIPTIONS

    prepare = staticmethod(prepare)
    verify = staticmethod(verify)

    def __init__(self) -> None:
        super().__init__(RULES)
