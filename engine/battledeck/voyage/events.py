"""What happens in a career. Each event carries its results, and enough to say why."""

from typing import Literal, NamedTuple

from msgspec import field

from battledeck.core.nesting import Tagged
from battledeck.core.ruleset import Outcome
from battledeck.core.value import Value
from battledeck.mechanics.coins import chance
from battledeck.mechanics.market import Order
from battledeck.variants.kinds import DuelKind
from battledeck.voyage.business import Business
from battledeck.voyage.cards import Card, Job
from battledeck.voyage.commands import Commit, Sale, Way
from battledeck.voyage.ores import Stock
from battledeck.voyage.religion.records import CERTAIN, Luck
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import (
    Affair,
    Ailment,
    Clash,
    Grade,
    Landing,
    Lot,
    Officer,
    Part,
    Secret,
    Sighting,
    Standing,
    Transmitter,
)
from battledeck.voyage.systems import System

Passage = Literal["jump", "astray", "wormhole", "gate"]
Fate = Literal["won", "drew", "fled", "routed", "lost"]
"""A ship is routed if a variant of the duel goes against it while it is still armed."""


class Roll(NamedTuple):
    """A coin roll."""

    difficulty: int
    runs: tuple[int, ...]
    """The heads in a row of each try."""
    luck: Luck = "neutral"

    @property
    def best(self) -> int:
        return max(self.runs)

    @property
    def made(self) -> bool:
        return self.luck == "blessed" or (self.best >= self.difficulty and self.luck != "doomed")

    @property
    def chance(self) -> float:
        return CERTAIN.get(self.luck, chance(len(self.runs), self.difficulty))


class Own(Tagged, frozen=True):
    """Shown to its seat alone."""

    seat: int


class Committed(Tagged, frozen=True, tag="committed"):
    seat: int
    orders: Commit | None = None
    """Others are not shown them."""


class TurnBegan(Tagged, frozen=True, tag="turn-began"):
    """Every captain's standing orders take effect."""

    turn: int


class Balked(Own, frozen=True, tag="balked"):
    """An order outside the deck could not be carried out, or not in full. It cost nothing."""

    order: str
    reason: str


class Thwarted(Own, frozen=True, tag="thwarted"):
    """Some business could not be done. It cost nothing."""

    business: Business
    reason: str


class Met(Own, frozen=True, tag="met"):
    system: System


class Followed(Tagged, frozen=True, tag="followed"):
    seat: int
    leader: int | None


class Fill(NamedTuple):
    seat: int | None
    """None is the star's trading post."""
    units: int
    """Bought, or less than none if sold."""


class Traded(Tagged, frozen=True, tag="traded"):
    star: int
    ore: str
    price: int
    volume: int
    fills: tuple[Fill, ...] = ()
    """Only those at the star are shown these, and the book."""
    bids: tuple[Order, ...] = ()
    offers: tuple[Order, ...] = ()


class Auctioned(Tagged, frozen=True, tag="auctioned"):
    star: int
    lot: Lot
    bids: tuple[tuple[int, int], ...] = ()
    """Seats and credits, from the highest. Each seat is shown only its own."""
    buyer: int | None = None
    price: int = 0


class Bought(Own, frozen=True, tag="bought"):
    part: Part
    price: int


class Scrapped(Own, frozen=True, tag="scrapped"):
    part: Part
    price: int


class Refitted(Own, frozen=True, tag="refitted"):
    parts: tuple[Part, ...]
    spares: tuple[Part, ...]


class Listed(Own, frozen=True, tag="listed"):
    sale: Sale | None


class Arrived(Own, frozen=True, tag="arrived"):
    tick: int
    origin: int
    star: int
    way: Passage
    sighting: Sighting
    first: bool = False
    """Whether nobody has been there lately."""


class Charted(Own, frozen=True, tag="charted"):
    """The star that the ship is lying at has a new adventure, or has lost its old one."""

    sighting: Sighting


class Played(Own, frozen=True):
    """A card has ended."""

    tick: int
    index: int
    """Its place in the deck."""
    spent: tuple[int, ...] = ()
    """A module's place for each primed card that it used."""


class Primed(Played, frozen=True, kw_only=True, tag="primed"):
    module: int
    rads: int = 0
    ward: int = 0


class Fizzled(Played, frozen=True, kw_only=True, tag="fizzled"):
    """It did nothing, and spent nothing."""

    card: Card
    reason: str


class Unplayed(Own, frozen=True, tag="unplayed"):
    """The deck stopped short."""

    index: int
    reason: str


class Waited(Played, frozen=True, tag="waited"):
    pass


class Navigated(Played, frozen=True, kw_only=True, tag="navigated"):
    star: int
    roll: Roll


class Jumped(Played, frozen=True, kw_only=True, tag="jumped"):
    """If the roll was made, `Arrived` follows."""

    star: int
    roll: Roll


class Scanned(Played, frozen=True, kw_only=True, tag="scanned"):
    roll: Roll
    """If it was made, a wreck is found too."""
    reach: int
    stars: tuple[int, ...] = ()


class Prospected(Played, frozen=True, kw_only=True, tag="prospected"):
    faces: tuple[int, int]
    ore: str
    roll: Roll


class Collected(Played, frozen=True, kw_only=True, tag="collected"):
    roll: Roll
    ore: str
    units: int
    secret: int | None = None
    limit: str = ""
    """What kept it from being more."""


class Refined(Played, frozen=True, kw_only=True, tag="refined"):
    roll: Roll
    ore: str
    units: int
    into: str
    made: int


class Salvaged(Played, frozen=True, kw_only=True, tag="salvaged"):
    roll: Roll
    secret: int
    part: Part | None = None


class Tended(Played, frozen=True, kw_only=True, tag="tended"):
    job: Job
    beacon: Transmitter | None
    """As it now is."""
    roll: Roll | None = None
    ore: int = 0


class Treated(Played, frozen=True, kw_only=True, tag="treated"):
    rads: int
    """Removed."""
    months: int = 0
    """Taken off injuries."""
    cures: tuple[tuple[int, Ailment, Roll], ...] = ()
    """Each disease that was tried, with its officer."""
    patients: tuple[Officer, ...] = ()
    """As they now are."""


class Attacked(Played, frozen=True, kw_only=True, tag="attacked"):
    clash: Clash


class Landed(Played, frozen=True, kw_only=True, tag="landed"):
    landing: Landing


class Learnt(Own, frozen=True, tag="learnt"):
    secret: Secret


class Lapsed(Own, frozen=True, tag="lapsed"):
    secret: Secret


class Scored(Own, frozen=True, tag="scored"):
    table: Speciality
    amount: int


class Award(NamedTuple):
    officer: int
    speciality: Speciality
    points: int
    """Less than none for a deed against the officer's calling."""
    related: bool = False
    """Whether it came by the skill tree."""


class Earned(Own, frozen=True, tag="earned"):
    cause: str
    awards: tuple[Award, ...]


class Joined(Own, frozen=True, tag="joined"):
    officer: Officer
    cadet: bool = False
    """Whether it is only because nobody else is left."""


class Afflicted(Own, frozen=True, tag="afflicted"):
    officer: int
    harm: Literal["injury", "disease"]
    ailment: Ailment


class Faced(Own, frozen=True, tag="faced"):
    """An episode of the first of the world's affairs. Any harm and rewards follow."""

    episode: str
    result: Literal["taken", "skipped", "lost"]
    points: int = 0
    credits: int = 0
    ore: Stock = field(default_factory=dict)
    """Each of these three is a change."""
    months: int = 0
    rads: int = 0
    part: Part | None = None
    roll: Roll | None = None
    reason: str = ""
    """Why it was skipped against the captain's wish, or why some of its reward was left."""


class Returned(Own, frozen=True, tag="returned"):
    landing: Landing


class Challenged(Tagged, frozen=True, tag="challenged"):
    fight: Affair


class Engaged(Tagged, frozen=True, tag="engaged"):
    seat: int
    way: Way
    kind: DuelKind | None = None


class Aftermath(Value, frozen=True):
    """One ship, as a battle left it."""

    seat: int
    fate: Fate
    parts: tuple[Part, ...]
    rads: int
    ore: Stock
    prizes: tuple[Part, ...] = ()
    """Captured or forfeited, and now among its spares."""
    losses: tuple[Part, ...] = ()
    truce: int = 0
    stress: int = 0
    haul: int = 0
    """The units of ore that it took from routed ships. It is below 0 for one that dropped them."""


class Remnant(NamedTuple):
    """An auxiliary, as a battle left it."""

    fate: Fate
    cards: int
    """The most in any of its weapons."""


class Fought(Tagged, frozen=True, tag="fought"):
    """A battle is news, which everyone hears."""

    clash: Clash
    way: Way
    winner: int | None
    """The side: 0 for the attackers."""
    ships: tuple[Aftermath, ...]
    cards: int = 0
    remnants: tuple[Remnant, ...] = ()
    """One for each of the clash's auxiliaries."""
    kind: DuelKind = "cards"
    """Of duel, unless it was fought on the board."""


class Brawled(Tagged, frozen=True, tag="brawled"):
    """The skirmish of an adventure is over."""

    seat: int
    won: bool
    cards: int = 0


class Upkept(Own, frozen=True, tag="upkept"):
    expired: tuple[int, ...] = ()
    """Cloak and life support cards, which have done their work. Like the next four, by place."""
    returned: tuple[int, ...] = ()
    """Sensor cards that no action used, which go back to the hand."""
    regained: tuple[int, ...] = ()
    rigged: tuple[int, ...] = ()
    """Given a card with no ore."""
    starved: tuple[int, ...] = ()
    """Short of cards, with no ore to mend them."""
    burnt: Stock = field(default_factory=dict)
    rads: int = 0


class Life(Value, frozen=True):
    """One officer's turn."""

    officer: int
    months: int
    """All that was added to the age: the calendar's, and the next three less what was `spared`."""
    stress: int = 0
    injury: int = 0
    disease: int = 0
    spared: int = 0
    grades: dict[Speciality, Grade] = field(default_factory=dict)
    died: bool = False


class Lived(Own, frozen=True, tag="lived"):
    lives: tuple[Life, ...]


class Ranked(Tagged, frozen=True, tag="ranked"):
    standings: tuple[Standing, ...]


class Horizon(NamedTuple):
    """The first turn of each kind of record that is kept. So a long career's state stays small."""

    visits: int
    strikes: int
    deals: int
    deeds: int


class TurnEnded(Tagged, frozen=True, tag="turn-ended"):
    horizon: Horizon
    lot: Lot
    """The last of those to come at Earth."""
    stocks: dict[int, int] = field(default_factory=dict)
    """By the place of each post whose stock has moved."""


class Ended(Tagged, frozen=True, tag="ended"):
    outcome: Outcome
    turn: int


Event = (
    Committed
    | TurnBegan
    | Balked
    | Thwarted
    | Met
    | Followed
    | Traded
    | Auctioned
    | Bought
    | Scrapped
    | Refitted
    | Listed
    | Arrived
    | Charted
    | Primed
    | Fizzled
    | Unplayed
    | Waited
    | Navigated
    | Jumped
    | Scanned
    | Prospected
    | Collected
    | Refined
    | Salvaged
    | Tended
    | Treated
    | Attacked
    | Landed
    | Learnt
    | Lapsed
    | Scored
    | Earned
    | Joined
    | Afflicted
    | Faced
    | Returned
    | Challenged
    | Engaged
    | Fought
    | Brawled
    | Upkept
    | Lived
    | Ranked
    | TurnEnded
    | Ended
)
