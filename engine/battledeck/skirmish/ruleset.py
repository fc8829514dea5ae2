"""Skirmishes, as the core sees them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from battledeck.core.content import Kind
from battledeck.core.players import TEMPERAMENTS
from battledeck.core.ruleset import MakeBot
from battledeck.skirmish import secrets
from battledeck.skirmish.apply import apply
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.check import check
from battledeck.skirmish.commands import Command, Concede, EndTurn, Face
from battledeck.skirmish.compendium import TABLE
from battledeck.skirmish.computer import easy, hard, normal
from battledeck.skirmish.computer.bot import SkirmishBot
from battledeck.skirmish.events import Event
from battledeck.skirmish.execute import execute, start
from battledeck.skirmish.scenario import SCENARIO, prepare
from battledeck.skirmish.soundness import verify
from battledeck.skirmish.squads import SQUAD
from battledeck.skirmish.state import Setup, Skirmish, status
from battledeck.skirmish.tuning import TUNING


class Skirmishes:
    name = "skirmish"
    state_type: Any = Skirmish
    command_type: Any = Command
    thought = 20
    temperaments: Mapping[str, str] = TEMPERAMENTS
    event_type: Any = Event
    kinds: Sequence[Kind[Any]] = (TUNING, TABLE, CHARACTER, SQUAD, SCENARIO)
    scenario: Kind[Any] = SCENARIO
    bots: Mapping[str, MakeBot] = {
        "easy": partial(SkirmishBot, easy.advice),
        "normal": partial(SkirmishBot, normal.advice),
        "hard": partial(SkirmishBot, hard.advice),
    }
    prepare = staticmethod(prepare)
    verify = staticmethod(verify)
    start = staticmethod(start)
    status = staticmethod(status)
    check = staticmethod(check)
    execute = staticmethod(execute)
    apply = staticmethod(apply)
    view = staticmethod(secrets.view)
    reveal = staticmethod(secrets.reveal)
    imagine = staticmethod(secrets.imagine)

    def setup_of(self, state: Skirmish) -> Setup:
        return state.scene.setup

    def describe(self, state: Skirmish, command: Command) -> str:
        if isinstance(command, Concede):
            return "concede"
        scene = state.scene
        fighter = scene.fighters[command.character]
        name = fighter.name
        if fighter.hidden:  # Every seat can read the Edit menu.
            return f"an order of {scene.setup.sides[fighter.seat]}"
        if isinstance(command, Face | EndTurn):
            return f"{name}'s {'facing' if isinstance(command, Face) else 'end of turn'}"
        return f"{name}'s {scene.book.abilities[command.ability].name}"

    def cards_played(self, state: Skirmish) -> int:
        return state.scene.cards_played
