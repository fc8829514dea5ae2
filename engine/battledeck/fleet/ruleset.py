"""Fleet battles, as the core sees them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from battledeck.core.content import Kind
from battledeck.core.ruleset import Bot
from battledeck.fleet import secrets, state
from battledeck.fleet.apply import apply
from battledeck.fleet.check import check
from battledeck.fleet.commands import Command, Concede
from battledeck.fleet.design import SHIP
from battledeck.fleet.events import Event
from battledeck.fleet.execute import execute
from battledeck.fleet.modules import MODULE
from battledeck.fleet.normal import NormalBot
from battledeck.fleet.scenario import SCENARIO, prepare
from battledeck.fleet.tuning import TUNING


class Fleet:
    name = "fleet"
    state_type: Any = state.Battle
    command_type: Any = Command
    event_type: Any = Event
    kinds: Sequence[Kind[Any]] = (TUNING, MODULE, SHIP, SCENARIO)
    scenario: Kind[Any] = SCENARIO
    bots: Mapping[str, Callable[[int], Bot]] = {"normal": NormalBot}

    prepare = staticmethod(prepare)
    start = staticmethod(state.start)
    status = staticmethod(state.status)
    check = staticmethod(check)
    execute = staticmethod(execute)
    apply = staticmethod(apply)
    view = staticmethod(secrets.view)
    reveal = staticmethod(secrets.reveal)
    imagine = staticmethod(secrets.imagine)

    def setup_of(self, battle: state.Battle) -> state.Setup:
        return battle.setup

    def describe(self, battle: state.Battle, command: Command) -> str:
        return "concede" if isinstance(command, Concede) else f"round {battle.round}"

    def cards_played(self, battle: state.Battle) -> int:
        return battle.cards_played
