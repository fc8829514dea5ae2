"""A campaign's setup and state: its chapters, the company that goes through them, and its log."""

from typing import Literal

from battledeck.core.fields import Count, Positive
from battledeck.core.nesting import Battle
from battledeck.core.ruleset import Outcome, Status, View
from battledeck.core.value import Value
from battledeck.fleet import state as fleet
from battledeck.fleet.design import Mount
from battledeck.fleet.goals import Seize
from battledeck.fleet.nest import InFleet
from battledeck.fleet.officers import Field
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Catalogue
from battledeck.skirmish import state as skirmish
from battledeck.skirmish.nest import InSkirmish
from battledeck.skirmish.squads import Member
from battledeck.skirmish.tuning import Catalogue as Armoury

PLAYER, ENEMY = 0, 1


Fight = InFleet[fleet.Battle] | InSkirmish[skirmish.Skirmish]


class Prices(Value, frozen=True):
    """In supply."""

    boxes: Positive = 4
    """How many boxes of hull and armour one supply patches."""
    burnouts: Positive = 2
    """And how many burnouts it clears."""
    step: Count = 1
    """For each step of a track, or point of weapon penalty."""
    module: Count = 1
    """For one that is broken or damaged."""
    rebuild: Count = 3
    """For each tech level of one that is destroyed."""
    fit: Count = 1
    sell: Count = 2
    """Each for a tech level."""
    heal: Count = 2


class Vessel(Value, frozen=True):
    ship: Ship
    """With its damage, and with no officers until it sails."""
    bays: int
    """The most modules that it can carry."""


class Officer(Value, frozen=True):
    name: str
    field: Field
    skill: int
    member: Member
    """Who they are on foot, and their wounds."""
    text: str = ""
    experience: int = 0
    ship: str | None = None
    """The name of the one that they are posted to."""
    boards: bool = False

    @property
    def wounded(self) -> bool:
        wounds = enumerate(self.member.wounds)
        return any(wound for place, wound in wounds if place not in self.member.severed)

    @property
    def rank(self) -> int:
        """The skill that counts aboard ship."""
        return self.skill - self.wounded


class Offer(Value, frozen=True):
    """A ship or an officer."""

    cost: int
    vessel: Vessel | None = None
    officer: Officer | None = None

    @property
    def name(self) -> str:
        return self.officer.name if self.officer else self.vessel.ship.name if self.vessel else ""


class Company(Value, frozen=True):
    """All that carries over."""

    supply: int
    vessels: tuple[Vessel, ...]
    officers: tuple[Officer, ...]
    hold: tuple[Mount, ...] = ()
    offers: tuple[Offer, ...] = ()
    """Those for hire at this dock."""

    def crew_of(self, ship: str) -> list[Officer]:
        return [officer for officer in self.officers if officer.ship == ship]

    @property
    def party(self) -> list[Officer]:
        return [officer for officer in self.officers if officer.boards]


class Prize(Value, frozen=True):
    module: Mount
    lock: int | None = None
    """The lock that guards it. With none, it comes with victory."""


class Chapter(Value, frozen=True):
    field: InFleet[fleet.Setup] | InSkirmish[skirmish.Setup]
    """Its first units are stand-ins, one for each start."""
    starts: int
    place: str
    won: str
    lost: str
    reward: int
    consolation: int
    prizes: tuple[Prize, ...] = ()
    offers: tuple[Offer, ...] = ()
    reinforcements: tuple[tuple[int, int], ...] = ()
    """A unit, and the chapter whose loss alone brings it."""

    @property
    def name(self) -> str:
        return self.field.inner.title

    @property
    def boarding(self) -> bool:
        return isinstance(self.field, InSkirmish)

    @property
    def needs_troops(self) -> bool:
        goals = self.field.inner.goals
        return any(isinstance(goal, Seize) and goal.seat == PLAYER for goal in goals)


class Setup(Value, frozen=True):
    title: str
    briefing: str
    sides: tuple[str, str]
    prices: Prices
    company: Company
    chapters: tuple[Chapter, ...]
    catalogue: Catalogue
    armoury: Armoury


Topic = Literal["supply", "damage", "lost", "killed", "wounded", "promoted", "prize", "taken"]


class News(Value, frozen=True):
    topic: Topic
    subject: str
    text: str


class Entry(Value, frozen=True):
    """One try at a chapter."""

    chapter: int
    won: bool
    rounds: int
    reason: str
    cards: int
    news: tuple[News, ...]


class Progress(Value, frozen=True):
    company: Company
    arrival: Company
    """The company as it came to this dock."""
    chapter: int = 0
    """The next to be fought, from 0."""
    log: tuple[Entry, ...] = ()
    before: Company | None = None
    """As it came to the dock before, while the chapter between may be fought again."""

    @property
    def standing(self) -> list[Entry]:
        """For each chapter that is past, the try that counts."""
        last = {entry.chapter: entry for entry in self.log}
        return [last[chapter] for chapter in range(self.chapter)]


class Campaign(Value, frozen=True):
    setup: Setup
    seed: int
    progress: Progress
    battle: Battle[Fight] | None = None
    outcome: Outcome | None = None


class CampaignView(View, frozen=True):
    """Between battles, nothing is secret but the dice."""

    setup: Setup
    progress: Progress


Scene = Campaign | CampaignView


def next_chapter(scene: Scene) -> Chapter | None:
    """None once the last has been fought."""
    chapters, number = scene.setup.chapters, scene.progress.chapter
    return chapters[number] if number < len(chapters) else None


def status(campaign: Campaign) -> Status:
    number, over = campaign.progress.chapter, campaign.outcome is not None
    return Status(
        title=campaign.setup.title,
        seats=campaign.setup.sides,
        round=max(1, number) if over else min(number + 1, len(campaign.setup.chapters)),
        to_act=() if over else (PLAYER,),
        outcome=campaign.outcome,
        round_name="chapter",
        in_turns=True,
        secrets=False,
    )
