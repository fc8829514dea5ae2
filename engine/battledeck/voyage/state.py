"""A career's state. A view holds the same `World`, with others' secrets left blank."""

from typing import Literal, NamedTuple

from msgspec import field

from battledeck.core.nesting import Battle, Overview
from battledeck.core.ruleset import Outcome, Status
from battledeck.core.value import Value
from battledeck.fleet.modules import CARDS
from battledeck.skirmish.nest import InSkirmish
from battledeck.skirmish.state import Skirmish
from battledeck.variants import hosted
from battledeck.variants.kinds import DuelKind
from battledeck.voyage.cards import Deck
from battledeck.voyage.commands import Commit, Errand, Quote, Sale, Way
from battledeck.voyage.gates.records import Exchange
from battledeck.voyage.invasions.records import Invasion, Legend
from battledeck.voyage.ores import Stock
from battledeck.voyage.peoples.records import Call, Peoples
from battledeck.voyage.religion.records import Creed, Luck
from battledeck.voyage.senate.records import Senate
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import SPECIALITIES, Speciality
from battledeck.voyage.stars import Sky, sky_for
from battledeck.voyage.systems import System

Fight = hosted.State | InSkirmish[Skirmish]
UNSEEN = -1
"""In a view, the star of a ship that is out of sight."""
FOR_EVER = 10**8
"""The last turn of a secret that does not lapse."""
SecretKind = Literal[
    "exploration", "salvage", "navigation", "adventure",
    "political", "archaeological", "religious", "doom",
]  # fmt: skip
Crime = Literal["smuggling", "subversion"]


class Part(Value, frozen=True):
    """A module, wherever it is."""

    id: int
    type: str
    tech: int = 1
    held: int = CARDS
    primed: int = 0
    people: str = ""
    """If it is a pod that has joined a ship."""

    @property
    def cards(self) -> int:
        return self.held + self.primed


class Grade(NamedTuple):
    level: int = 1
    experience: int = 0


class Ailment(NamedTuple):
    name: str
    months: int
    since: int
    """The turn on which it came. It first ages the officer on the next, unless it is treated."""
    treated: bool = False
    """An injury is treated only once."""


class Officer(Value, frozen=True):
    id: int
    name: str
    calling: Speciality
    age: int
    """In months."""
    grades: dict[Speciality, Grade] = field(default_factory=dict)
    """Only those that are more than level 1 with no experience."""
    injuries: tuple[Ailment, ...] = ()
    diseases: tuple[Ailment, ...] = ()
    stress: int = 0
    """Months, so far this turn."""

    def grade(self, speciality: Speciality) -> Grade:
        return self.grades.get(speciality, Grade())


class Site(Value, frozen=True):
    """An adventure, with its row dealt."""

    adventure: str
    row: tuple[str, ...]
    season: int = 0
    """A star has a new one in each."""
    done: bool = False


class Sighting(Value, frozen=True):
    """What a captain's chart says of a star."""

    turn: int
    """Of the last visit, or of its discovery."""
    visited: bool = True
    wormhole: int | None = None
    """Where it leads."""
    site: Site | None = None


class Secret(Value, frozen=True):
    id: int
    kind: SecretKind
    star: int
    holders: tuple[int, ...]
    until: int
    """The last turn on which it is good."""
    ore: str = ""
    units: int = 0
    """What is left of a deposit."""
    part: Part | None = None
    """In a wreck."""
    site: Site | None = None
    """The adventure that it opens, or that would destroy the evidence of a crime."""
    subject: int | None = None
    """The culprit of a crime, or the ship whose `luck` it tells on its last turn."""
    crime: Crime | None = None
    people: str = ""
    """Whom the crime wronged."""
    luck: Luck = "neutral"
    depth: int = 0
    """In the archaeological chain, from 1."""
    raider: int = 0
    """Whose weakness a doom secret tells. With none it tells the fleet's position."""
    published: bool = False

    @property
    def gist(self) -> tuple[object, ...]:
        """The same for any two that tell one thing, as those found out separately may."""
        if self.kind == "religious":
            return self.kind, self.subject, self.until
        return self.kind, self.raider if self.kind == "doom" else self.id


class Offer(Value, frozen=True):
    """Of a secret, for a price."""

    id: int
    seller: int
    secret: Secret
    """Blurred."""
    price: int
    until: int
    to: int | None = None
    """By default, anyone."""
    threat: bool = False
    """Whether it is blackmail."""


class Course(NamedTuple):
    star: int
    true: bool


class Deed(NamedTuple):
    turn: int
    table: Speciality
    amount: int


class Captain(Value, frozen=True):
    seat: int
    star: int
    parts: tuple[Part, ...]
    """Those that are fitted. A module card names one by its place here."""
    spares: tuple[Part, ...] = ()
    ore: Stock = field(default_factory=dict)
    rads: int = 0
    officers: tuple[Officer, ...] = ()
    quotes: tuple[Quote, ...] = ()
    sale: Sale | None = None
    leader: int | None = None
    truce: int = 0
    """The last turn on which it cannot be attacked."""
    prophet: Creed | None = None
    credits: int = 0
    """This and all that follow are known to no other captain."""
    chart: dict[int, Sighting] = field(default_factory=dict)
    deeds: tuple[Deed, ...] = ()
    refused: tuple[int, ...] = ()
    errand: Errand | None = None
    deck: Deck = ()
    """The last that it was given."""
    course: Course | None = None
    ward: int = 0
    """Rads that life support will still cancel this turn."""
    met: tuple[System, ...] = ()
    calls: tuple[Call, ...] = ()
    favours: dict[str, int] = field(default_factory=dict)
    """By people, the influence that this turn's have earned."""
    mana: dict[Creed, int] = field(default_factory=dict)

    @property
    def fleet(self) -> int:
        """The seat that its fleet is named for."""
        return self.seat if self.leader is None else self.leader


class Standing(Value, frozen=True):
    tallies: tuple[int, ...] = (0,) * len(SPECIALITIES)
    """By speciality, in its ranking table."""
    renown: int = 0
    """All that the tables have ever paid."""
    score: int = 0


class Transmitter(Value, frozen=True):
    """A beacon."""

    owner: int
    keyed: tuple[int, ...]
    """Those who know its key."""


class Post(Value, frozen=True):
    """A dealer in one ore. Earth has one for each."""

    star: int
    ore: str
    worth: int
    """In hundredths of a credit, when its stock is as usual."""
    usual: int
    stock: int
    takings: int = 0


class Lot(NamedTuple):
    part: Part
    reserve: int
    seller: int | None = None
    """None is Earth."""


class Deal(NamedTuple):
    turn: int
    star: int
    ore: str
    price: int
    volume: int


class Strike(NamedTuple):
    """A find by prospecting, which makes the same one harder there for a while."""

    turn: int
    star: int
    ore: str


class Auxiliary(Value, frozen=True):
    """A ship in a clash that has no captain: a levied pod, or a raider."""

    id: int
    """The pod's, or the raider's number."""
    side: int
    """0 for the attackers'."""
    name: str
    parts: tuple[Part, ...]
    people: str = ""
    """A raider has none."""


class Clash(Value, frozen=True, tag_field="affair", tag="clash"):
    star: int
    attackers: tuple[int, ...]
    defenders: tuple[int, ...]
    """Each side begins with the captain who attacked, or was attacked.

    Those who meet a raider count as the attackers, and there are then no defenders.
    """
    auxiliaries: tuple[Auxiliary, ...] = ()

    @property
    def seats(self) -> tuple[int, ...]:
        return self.attackers + self.defenders


class Landing(Value, frozen=True, tag_field="affair", tag="landing"):
    seat: int
    officer: int
    site: Site
    taken: tuple[bool, ...]
    secret: int | None = None
    place: int = 0
    """In the row, of the next episode."""
    points: int = 0

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat,)


Affair = Clash | Landing


class World(Value, frozen=True):
    sky: int
    """The seed of all that can be seen from afar."""
    captains: tuple[Captain, ...]
    standings: tuple[Standing, ...]
    posts: tuple[Post, ...] = ()
    lots: tuple[Lot, ...] = ()
    """Earth's: this turn's, and those to come."""
    serial: int = 0
    """The next id for a part, an officer or a secret."""
    turn: int = 1
    visits: dict[int, int] = field(default_factory=dict)
    """By star, when anyone was last there."""
    beacons: dict[int, Transmitter] = field(default_factory=dict)
    secrets: tuple[Secret, ...] = ()
    strikes: tuple[Strike, ...] = ()
    deals: tuple[Deal, ...] = ()
    affairs: tuple[Affair, ...] = ()
    """What the decks have begun, to be settled in order before the turn can end."""
    fight: Affair | None = None
    """The one whose captains are asked how to fight, or are fighting."""
    ways: dict[int, Way] = field(default_factory=dict)
    kinds: dict[int, DuelKind] = field(default_factory=dict)
    """Of duel, for those who have asked for one."""
    battles: int = 0
    cards_played: int = 0
    peoples: Peoples = Peoples()
    offers: tuple[Offer, ...] = ()
    scholarship: int = 0
    """The depth of the best archaeological secret that has been published."""
    invasion: Invasion | None = None
    """The one that is under way, or the next."""
    legends: tuple[Legend, ...] = ()
    senate: Senate = Senate()
    exchange: Exchange = Exchange()

    def secret(self, id: int | None) -> Secret | None:
        return next((secret for secret in self.secrets if secret.id == id), None)

    def secrets_of(self, seat: int) -> list[Secret]:
        return [secret for secret in self.secrets if seat in secret.holders]

    def at(self, star: int) -> list[Captain]:
        return [captain for captain in self.captains if captain.star == star]


class Career(Value, frozen=True):
    setup: Setup
    seed: int
    depths: int
    """The seed of all that must be found: hidden stars, wormholes and adventures."""
    world: World
    sealed: tuple[Commit | None, ...]
    battle: Battle[Fight] | None = None
    outcome: Outcome | None = None


class CareerView(Overview, frozen=True, kw_only=True):
    setup: Setup
    world: World
    sealed: Commit | None = None
    """This seat's own."""

    @property
    def own(self) -> Captain | None:
        """This seat's captain. An onlooker has none, and nor have the locals."""
        return self.captain if 0 <= self.seat < len(self.world.captains) else None

    @property
    def captain(self) -> Captain:
        """Of a seat that is known to have one."""
        assert 0 <= self.seat < len(self.world.captains)
        return self.world.captains[self.seat]


Scene = Career | CareerView
"""Either will do for any rule that rolls no dice."""


def sky_of(scene: Scene) -> Sky:
    return sky_for(scene.world.sky, scene.setup.catalogue.almanac)


def waiting_for(career: Career) -> tuple[int, ...]:
    world = career.world
    if world.fight:
        return tuple(sorted(seat for seat in world.fight.seats if seat not in world.ways))
    return tuple([seat for seat, orders in enumerate(career.sealed) if orders is None])


def status(career: Career) -> Status:
    return Status(
        title=career.setup.title,
        seats=career.setup.sides,
        round=career.world.turn,
        to_act=() if career.outcome else waiting_for(career),
        outcome=career.outcome,
        round_name="turn",
        extras=(len(career.sealed),),
        endless=career.setup.turn_limit is None,
    )
