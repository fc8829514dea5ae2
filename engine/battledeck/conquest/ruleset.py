"""Conquests, as the core sees them."""

from collections.abc import Mapping, Sequence
from typing import Any

from battledeck.conquest import battles, dispatches
from battledeck.conquest import events as ev
from battledeck.conquest.apply import apply
from battledeck.conquest.catalogue import COLOUR, GAZETTEER, TREE, TUNING
from battledeck.conquest.check import check, well_formed
from battledeck.conquest.commands import Command
from battledeck.conquest.computer.bot import BOTS, TEMPERAMENTS
from battledeck.conquest.execute import Turn, execute, settle, start
from battledeck.conquest.scenario import SCENARIO, prepare
from battledeck.conquest.soundness import verify, verify_events
from battledeck.conquest.state import Conquest, ConquestView, Setup, status
from battledeck.conquest.wording import describe
from battledeck.core.content import Kind
from battledeck.core.dice import Dice
from battledeck.core.nesting import Battle, Closed, Host, Leave, Opened
from battledeck.core.ruleset import Outcome, Status
from battledeck.variants import hosted

_Event = ev.Event | Opened[hosted.State] | Closed | hosted.Event
_Draft = Command | Leave | hosted.Command


class Conquests(Host):
    name = "conquest"
    state_type: Any = Conquest
    command_type: Any = _Draft
    event_type: Any = _Event
    kinds: Sequence[Kind[Any]] = (TUNING, TREE, COLOUR, GAZETTEER, SCENARIO)
    scenario: Kind[Any] = SCENARIO
    thought = 200
    temperaments: Mapping[str, str] = TEMPERAMENTS

    prepare = staticmethod(prepare)
    start = staticmethod(start)
    own_status = staticmethod(status)
    own_apply = staticmethod(apply)
    own_verify = staticmethod(verify)

    def __init__(self) -> None:
        duels = (guest._replace(rejudged=True) for guest in hosted.DUELS)
        super().__init__((hosted.BOARD, *duels), BOTS)

    def verify(self, state: Conquest, part: Any) -> None:
        super().verify(state, part)
        verify_events(state, part)

    def setup_of(self, conquest: Conquest) -> Setup:
        return conquest.setup

    def own_check(self, conquest: Conquest, seat: int, command: object) -> None:
        check(conquest, seat, well_formed(command))

    def own_execute(self, record: Turn, seat: int, command: object) -> None:
        execute(record, seat, well_formed(command))
        if isinstance(record.events[-1], ev.Answered):
            conquest = record.state
            assault, fight = battles.declared(conquest)
            setup = battles.battle_setup(conquest, fight, assault.way, assault.kind)
            # Dice of its own, whatever order the turn's battles are fought in.
            name = "battle", conquest.galaxy.turn, assault.attacker, *assault.cell
            seed = Dice(conquest.seed, *name).below(2**48)
            at_once = assault.way == "at-once"
            record.emit(self.opening(setup.ruleset, setup, fight.seats, seed, delegated=at_once))

    def settle(self, record: Turn, battle: Battle[Any]) -> None:
        settle(record, battles.aftermath(record.state, battle.state.inner))

    def verdict(self, conquest: Conquest) -> Outcome:
        assert conquest.battle is not None
        return dispatches.verdict(conquest, conquest.battle.state.inner)

    def own_view(self, conquest: Conquest, seat: int, status: Status) -> ConquestView:
        return ConquestView(self.name, seat, status, setup=conquest.setup, galaxy=conquest.galaxy)

    def own_reveal(self, conquest: Conquest, event: ev.Event, seat: int) -> ev.Event:
        return event

    def imagine(self, view: ConquestView, seed: int) -> Conquest:
        """The view of a battle that is fought in person is for its own ruleset to imagine."""
        battle: Battle[Any] | None = None
        if view.battle:
            guest, seats = self.guests[view.battle.ruleset], battles.declared(view)[1].seats
            battle = Battle(seats, guest.nest(guest.ruleset.imagine(view.battle, seed)), True)
        return Conquest(view.setup, seed, view.galaxy, battle, view.status.outcome)

    def own_describe(self, conquest: Conquest, command: object) -> str:
        return describe(conquest, well_formed(command))

    def cards_played(self, conquest: Conquest) -> int:
        return conquest.galaxy.cards_played
