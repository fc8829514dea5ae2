"""Campaigns, as the core sees them."""

from collections.abc import Mapping, Sequence
from typing import Any

from battledeck.campaign import events as ev
from battledeck.campaign.aftermath import settled
from battledeck.campaign.commands import Command, Launch, Retire, Retry
from battledeck.campaign.dock import quote, worked
from battledeck.campaign.quartermaster import Quartermaster
from battledeck.campaign.scenario import SCENARIO, prepare
from battledeck.campaign.sortie import obstacle, sortie, stranded
from battledeck.campaign.soundness import verify
from battledeck.campaign.state import (
    ENEMY,
    PLAYER,
    Campaign,
    CampaignView,
    Fight,
    Progress,
    Setup,
    status,
)
from battledeck.core.commands import typed
from battledeck.core.content import Kind
from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.core.nesting import Battle, Closed, Guest, Host, Leave, Opened
from battledeck.core.players import LEVELS, TEMPERAMENTS
from battledeck.core.ruleset import Outcome, Record, Status
from battledeck.fleet import commands as fleet_commands
from battledeck.fleet import events as fleet_events
from battledeck.fleet.nest import InFleet
from battledeck.fleet.ruleset import Fleet
from battledeck.skirmish import commands as skirmish_commands
from battledeck.skirmish import events as skirmish_events
from battledeck.skirmish.nest import InSkirmish
from battledeck.skirmish.ruleset import Skirmishes

_Event = (
    ev.Event
    | Opened[Fight]
    | Closed
    | InFleet[fleet_events.Event]
    | InSkirmish[skirmish_events.Event]
)
_Draft = Command | Leave | InFleet[fleet_commands.Command] | InSkirmish[skirmish_commands.Command]


class Campaigns(Host):
    name = "campaign"
    state_type: Any = Campaign
    command_type: Any = _Draft
    event_type: Any = _Event
    kinds: Sequence[Kind[Any]] = (SCENARIO,)
    scenario: Kind[Any] = SCENARIO
    thought = 20
    temperaments: Mapping[str, str] = TEMPERAMENTS

    prepare = staticmethod(prepare)
    own_status = staticmethod(status)
    own_apply = staticmethod(ev.apply)
    own_verify = staticmethod(verify)

    def __init__(self) -> None:
        guests = Guest(Fleet(), InFleet), Guest(Skirmishes(), InSkirmish)
        super().__init__(guests, dict.fromkeys(LEVELS, Quartermaster))

    def start(self, setup: Setup, seed: int) -> Campaign:
        return Campaign(setup, seed, Progress(setup.company, setup.company))

    def setup_of(self, campaign: Campaign) -> Setup:
        return campaign.setup

    def own_check(self, campaign: Campaign, seat: int, command: object) -> None:
        command = _well_formed(command)
        if campaign.outcome:
            raise Refused("The campaign is over.")
        if seat != PLAYER:
            raise Refused(f"The dock is for {campaign.setup.sides[PLAYER]} alone.")
        if isinstance(command, Launch) and (reason := obstacle(campaign)):
            raise Refused(reason)
        if isinstance(command, Retry) and campaign.progress.before is None:
            raise Refused("Only a chapter that has just been lost can be fought again.")
        if not isinstance(command, Launch | Retry | Retire):
            worked(campaign, command)

    def own_execute(self, record: Record[Campaign, Any], seat: int, command: Command) -> None:
        campaign = record.state
        progress = campaign.progress
        match command:
            case Launch():
                chapter = campaign.setup.chapters[progress.chapter]
                # Each try has dice of its own.
                seed = Dice(campaign.seed, "chapter", len(progress.log)).below(2**48)
                ruleset = "skirmish" if chapter.boarding else "fleet"
                record.emit(self.opening(ruleset, sortie(campaign, chapter), (PLAYER, ENEMY), seed))
            case Retry():
                assert progress.before is not None
                record.emit(ev.Rewound(progress.before))
            case Retire():
                record.emit(ev.Ended(Outcome((ENEMY,), _why_lost(campaign))))
            case _:
                record.emit(ev.Worked(worked(campaign, command)))

    def settle(self, record: Record[Campaign, Any], battle: Battle[Any]) -> None:
        record.emit(event := settled(record.state, battle.state.inner))
        chapters = record.state.setup.chapters
        if event.entry.won and event.entry.chapter == len(chapters) - 1:
            record.emit(ev.Ended(Outcome((PLAYER,), f"{chapters[-1].name} was won.")))

    def own_view(self, campaign: Campaign, seat: int, status: Status) -> CampaignView:
        return CampaignView(self.name, seat, status, campaign.setup, campaign.progress)

    def own_reveal(self, campaign: Campaign, event: ev.Event, seat: int) -> ev.Event:
        return event

    def imagine(self, view: CampaignView, seed: int) -> Campaign:
        """At the dock. The view of a battle is for the ruleset that it names to imagine."""
        return Campaign(view.setup, seed, view.progress, outcome=view.status.outcome)

    def own_describe(self, campaign: Campaign, command: Command) -> str:
        match command:
            case Launch():
                return f"launching {campaign.setup.chapters[campaign.progress.chapter].name}"
            case Retry():
                return "going back a chapter"
            case Retire():
                return "giving up"
        return quote(campaign, command).words

    def cards_played(self, campaign: Campaign) -> int:
        return sum(entry.cards for entry in campaign.progress.log)


def _well_formed(command: object) -> Command:
    if not isinstance(command, Command):
        raise Refused(f"The dock has no command {type(command).__name__}.")
    return typed(command)


def _why_lost(campaign: Campaign) -> str:
    setup, progress = campaign.setup, campaign.progress
    if progress.chapter == len(setup.chapters):
        return f"{setup.chapters[-1].name} was lost."
    if not progress.company.vessels:
        return "No ship was left to sail."
    if stranded(campaign):
        return "No officer was left to lead the boarding party."
    return f"The campaign was given up before {setup.chapters[progress.chapter].name}."
