"""Careers, as the core sees them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from battledeck.core.content import Kind
from battledeck.core.dice import Dice
from battledeck.core.nesting import Battle, Closed, Guest, Host, Leave, Opened
from battledeck.core.ruleset import Status
from battledeck.skirmish import commands as skirmish_commands
from battledeck.skirmish import events as skirmish_events
from battledeck.skirmish.nest import InSkirmish
from battledeck.skirmish.ruleset import Skirmishes
from battledeck.variants import hosted
from battledeck.voyage import adventures, battles, living, secrets, spoils
from battledeck.voyage import events as ev
from battledeck.voyage.almanac import ALMANAC
from battledeck.voyage.apply import apply
from battledeck.voyage.check import check, well_formed
from battledeck.voyage.commands import Command, Commit, Engage
from battledeck.voyage.computer.bot import BOTS, TEMPERAMENTS
from battledeck.voyage.episodes import ANTHOLOGY
from battledeck.voyage.execute import execute, settle_affairs
from battledeck.voyage.founding import start
from battledeck.voyage.intrigue.events import Offered, Withdrawn
from battledeck.voyage.laws import LAWS
from battledeck.voyage.peoples.cultures import GAZETTEER
from battledeck.voyage.play import Turn
from battledeck.voyage.scenario import SCENARIO, prepare
from battledeck.voyage.setup import Setup
from battledeck.voyage.soundness.career import verify, verify_events
from battledeck.voyage.state import Career, CareerView, Clash, Fight, status, waiting_for
from battledeck.voyage.tuning import TUNING

_Event = (
    ev.Event
    | living.Event
    | Opened[Fight]
    | Closed
    | hosted.Event
    | InSkirmish[skirmish_events.Event]
)
_Draft = Command | Leave | hosted.Command | InSkirmish[skirmish_commands.Command]


class Voyages(Host):
    name = "voyage"
    state_type: Any = Career
    command_type: Any = _Draft
    event_type: Any = _Event
    kinds: Sequence[Kind[Any]] = (TUNING, ALMANAC, ANTHOLOGY, LAWS, GAZETTEER, SCENARIO)
    scenario: Kind[Any] = SCENARIO
    overheard = ev.Traded, ev.Auctioned, Offered, Withdrawn
    thought = 200
    temperaments: Mapping[str, str] = TEMPERAMENTS

    prepare = staticmethod(prepare)
    start = staticmethod(start)
    own_status = staticmethod(status)
    own_apply = staticmethod(apply)
    own_verify = staticmethod(verify)
    own_reveal = staticmethod(secrets.reveal)

    def __init__(self) -> None:
        guests = hosted.BOARD, *hosted.DUELS, Guest(Skirmishes(), InSkirmish)
        super().__init__(guests, BOTS)

    def verify(self, state: Career, part: Any) -> None:
        super().verify(state, part)
        verify_events(state, part)

    def setup_of(self, career: Career) -> Setup:
        return career.setup

    def own_check(self, career: Career, seat: int, command: object) -> None:
        check(career, seat, well_formed(command))

    def own_execute(self, record: Turn, seat: int, command: object) -> None:
        execute(record, seat, well_formed(command))
        career = record.state
        if (fight := career.world.fight) is None or waiting_for(career):
            return
        way = battles.agreed(fight, career.world.ways)
        setup: Any
        if isinstance(fight, Clash):
            setup = battles.battle_setup(career, fight, way, battles.agreed_kind(career))
            ruleset = setup.ruleset
        else:
            setup, ruleset = battles.skirmish_setup(career, fight), "skirmish"
        seed = Dice(career.seed, "battle", career.world.battles).below(2**48)
        seats, at_once = battles.seats_of(career), way == "at-once"
        record.emit(self.opening(ruleset, setup, seats, seed, delegated=at_once))

    def settle(self, record: Turn, battle: Battle[Any]) -> None:
        fight, (ruleset, inner) = record.state.world.fight, self.inside(battle)
        assert fight is not None
        if isinstance(fight, Clash):
            spoils.settle(record, fight, inner)
        else:
            outcome = ruleset.status(inner).outcome
            won = outcome is not None and outcome.winners == (0,)
            record.emit(ev.Brawled(fight.seat, won, ruleset.cards_played(inner)))
            adventures.after_skirmish(record, won)
        settle_affairs(record)

    def own_view(self, career: Career, seat: int, status: Status) -> CareerView:
        sealed = career.sealed[seat] if 0 <= seat < len(career.sealed) else None
        world = secrets.world_of(career, seat)
        return CareerView(self.name, seat, status, setup=career.setup, world=world, sealed=sealed)

    def imagine(self, view: CareerView, seed: int) -> Career:
        """The view of a battle that is fought in person is for its own ruleset to imagine."""
        career = secrets.imagine(view, seed)
        if not view.battle:
            return career
        guest = self.guests[view.battle.ruleset]
        inner: Any = guest.nest(guest.ruleset.imagine(view.battle, seed))
        return replace(career, battle=Battle(battles.seats_of(view), inner, True))

    def own_describe(self, career: Career, command: object) -> str:
        if isinstance(command, Commit):
            return f"turn {career.world.turn}"
        return "choosing how to fight" if isinstance(command, Engage) else "retiring"

    def cards_played(self, career: Career) -> int:
        return career.world.cards_played
