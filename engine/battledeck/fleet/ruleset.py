"""Contests of decks, as the core sees them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from battledeck.core.content import Kind
from battledeck.core.players import TEMPERAMENTS
from battledeck.core.ruleset import MakeBot
from battledeck.fleet import secrets
from battledeck.fleet.battle import RULES
from battledeck.fleet.check import check
from battledeck.fleet.commands import Command, Concede, Deploy
from battledeck.fleet.computer import easy, hard, normal
from battledeck.fleet.computer.bot import DeckBot
from battledeck.fleet.contest import AnyContest, Terms, status
from battledeck.fleet.design import SHIP
from battledeck.fleet.doctrines import DOCTRINE
from battledeck.fleet.events import Event
from battledeck.fleet.execute import execute, start
from battledeck.fleet.lineups import LINEUP
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.fleet.play import AnyRecord, Rules
from battledeck.fleet.scenario import SCENARIO, prepare
from battledeck.fleet.soundness import verify
from battledeck.fleet.state import Battle
from battledeck.fleet.tuning import TUNING


class DeckRuleset:
    """Commands, secrets and the clock, for whatever rules it is given."""

    command_type: Any = Command
    thought = 20
    temperaments: Mapping[str, str] = TEMPERAMENTS

    status = staticmethod(status)
    view = staticmethod(secrets.view)
    reveal = staticmethod(secrets.reveal)
    imagine = staticmethod(secrets.imagine)

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.apply = rules.apply

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A worker process makes its own, since rules hold functions that cannot travel."""
        return type(self), ()

    def start(self, setup: Terms, seed: int) -> AnyContest:
        return start(self._rules, setup, seed)

    def check(self, contest: AnyContest, seat: int, command: Command) -> None:
        check(self._rules, contest, seat, command)

    def execute(self, record: AnyRecord, seat: int, command: Command) -> None:
        execute(self._rules, record, seat, command)

    def setup_of(self, contest: AnyContest) -> Terms:
        return contest.setup

    def describe(self, contest: AnyContest, command: Command) -> str:
        if isinstance(command, Concede | Deploy):
            return type(command).__name__.lower()
        return f"{contest.setup.round_name} {contest.round}"

    def cards_played(self, contest: AnyContest) -> int:
        return contest.cards_played


class Fleet(DeckRuleset):
    name = "fleet"
    state_type: Any = Battle
    event_type: Any = Event
    kinds: Sequence[Kind[Any]] = (TUNING, MODULE, OFFICER_CARD, SHIP, DOCTRINE, LINEUP, SCENARIO)
    scenario: Kind[Any] = SCENARIO
    bots: Mapping[str, MakeBot] = {
        "easy": partial(DeckBot, easy.plan_decks),
        "normal": partial(DeckBot, normal.plan_decks),
        "hard": partial(DeckBot, hard.plan_decks),
    }

    prepare = staticmethod(prepare)
    verify = staticmethod(verify)

    def __init__(self) -> None:
        super().__init__(RULES)
