"""What happens in a fleet battle.

Events carry their results, so that replaying them runs no rule. The tags are stored in saves.
"""

from typing import Literal

from battledeck.board import Cell, Quadrant
from battledeck.board.paths import Path
from battledeck.core.ruleset import Outcome
from battledeck.core.value import Value
from battledeck.fleet.cards import Aim, Card, Deck
from battledeck.fleet.commands import Order, Pick
from battledeck.fleet.modules import Band
from battledeck.fleet.ship import Layer, Ore, Ship, Soundness
from battledeck.fleet.state import Flight

Cards = tuple[int, ...]
"""One module index for each card."""
Radiation = tuple[int, int]
"""A ship's rads and ward afterwards."""
Absorbed = tuple[tuple[int, int], ...]
"""The module and the points, for each primed defence card used."""


class BaseEvent(Value, frozen=True, gc=False, tag_field="event"):
    pass


class Committed(BaseEvent, frozen=True, tag="committed"):
    seat: int
    orders: tuple[Order, ...] = ()


class Picked(BaseEvent, frozen=True, tag="picked"):
    seat: int
    picks: tuple[Pick, ...] = ()


class Deployed(BaseEvent, frozen=True, tag="deployed"):
    ships: tuple[Ship, ...]


class Conceded(BaseEvent, frozen=True, tag="conceded"):
    seat: int


class RoundBegan(BaseEvent, frozen=True, tag="round-began"):
    round: int


class RoundEnded(BaseEvent, frozen=True, tag="round-ended"):
    tick: int


class BattleEnded(BaseEvent, frozen=True, tag="battle-ended"):
    outcome: Outcome


class ShipEvent(BaseEvent, frozen=True):
    tick: int
    ship: int


class SecretEvent(ShipEvent, frozen=True):
    """Shown only to the ship's own side."""


class DeckLoaded(SecretEvent, frozen=True, tag="deck-loaded"):
    deck: Deck


class CardBegan(SecretEvent, frozen=True, tag="card-began"):
    index: int
    end: int


class CardSkipped(SecretEvent, frozen=True, tag="card-skipped"):
    index: int


class Drew(SecretEvent, frozen=True, tag="drew"):
    cards: tuple[str, ...]


class Fizzled(SecretEvent, frozen=True, tag="fizzled"):
    """A card took its time and did nothing."""

    card: Card
    reason: str


class Primed(ShipEvent, frozen=True, tag="primed"):
    module: int
    rads: int
    ward: int


class Moved(ShipEvent, frozen=True, tag="moved"):
    path: Path
    spent: Cards
    stepped_back: bool = False
    card: str = ""
    """The special card that moved it, if it was no Move."""


class Jumped(ShipEvent, frozen=True, tag="jumped"):
    spent: Cards


class Fired(ShipEvent, frozen=True, tag="fired"):
    """Opens a volley. A `Hit` follows for each weapon card that is not `Launched`."""

    target: int
    range: int
    band: Band
    quadrant: Quadrant
    """The target's, facing the attacker."""
    cards: Cards
    aim: Aim = None
    uncloaked: Cards = ()


class Shift(Value, frozen=True, gc=False):
    band: int = 0
    ecm: int = 0
    penalty: int = 0
    terrain: int = 0

    @property
    def total(self) -> int:
        return self.band + self.ecm + self.penalty + self.terrain


class Hit(ShipEvent, frozen=True, tag="hit"):
    """One weapon card, through every step of the attack."""

    target: int
    module: int
    quadrant: Quadrant
    layer: Layer
    """That quadrant's shield afterwards."""
    rads: int
    """The target's, afterwards; and so is `ward`."""
    ward: int
    dice: tuple[int, ...] = ()
    score: int = 0
    mishap: bool = False
    shift: Shift = Shift()
    shots: tuple[int, ...] = ()
    """Each shot's damage after the shift."""
    save: int = 0
    save_rolls: tuple[int, ...] = ()
    deflected: int = 0
    absorbed: Absorbed = ()
    cancelled: int = 0
    drained: Cards = ()
    """Shield cards lost to emergency power, for the points `cancelled`."""
    shielded: int = 0
    popped: int = 0
    through: int = 0
    marked: int = 0
    """The part of `through` that found a box to mark."""
    stripped: Cards | None = None
    """The cards that it took instead, if it hit the modules that it was aimed at."""
    critical_dice: int = 0
    """How many of the first `dice` are critical."""
    flown: bool = False
    """Whether it came from a counter, and so was spent at its launch."""


class Launched(ShipEvent, frozen=True, tag="launched"):
    flight: Flight


class Flew(BaseEvent, frozen=True, tag="flew"):
    tick: int
    steps: tuple[tuple[int, Cell], ...]
    lost: tuple[int, ...] = ()
    """Counters that ran out of fuel, or whose target is gone."""


class Struck(ShipEvent, frozen=True, tag="struck"):
    """A counter arrives. One `Hit` follows for each warhead."""

    flight: Flight
    quadrant: Quadrant


class Shot(Value, frozen=True):
    module: int
    dice: tuple[int, ...]
    score: int
    damage: int


class Intercepted(ShipEvent, frozen=True, tag="intercepted"):
    flight: Flight
    """As it was."""
    shots: tuple[Shot, ...]
    downed: int
    wear: int
    uncloaked: Cards = ()


class Boarded(ShipEvent, frozen=True, tag="boarded"):
    target: int
    spent: Cards
    hits: int
    absorbed: Absorbed
    through: int
    radiation: Radiation
    module: int | None
    """The prize, or None for ore."""
    stripped: Cards = ()
    taken: bool = False
    ore: Ore = ()


class Change(Value, frozen=True):
    """Only what is given changes."""

    radiation: Radiation | None = None
    damage: int | None = None
    shields: tuple[Layer, ...] | None = None
    thrust_step: int | None = None
    penalty: int | None = None
    haste: int | None = None
    exposed: bool | None = None
    stall: int = 0
    boost: tuple[int, int] | None = None
    """A module, and its levels."""
    gained: Cards = ()
    lost: Cards = ()
    spent: Cards = ()


class Altered(ShipEvent, frozen=True, tag="altered"):
    target: int
    change: Change
    card: str = ""
    """The special card that did it. With none, it was a critical die."""


class Treated(ShipEvent, frozen=True, tag="treated"):
    spent: Cards
    rads: int


class Hacked(ShipEvent, frozen=True, tag="hacked"):
    lock: int
    team: int
    dice: tuple[int, ...]
    score: int
    points: int
    layer: Layer


class Held(BaseEvent, frozen=True, tag="held"):
    goal: int


class WeaponRoll(Value, frozen=True):
    module: int
    roll: int
    condition: Soundness


class Checked(ShipEvent, frozen=True, tag="checked"):
    """A damage check, with the steps and penalty that it leaves."""

    rolls: tuple[int, int, int]
    """For Thrust, ECM and the deflector."""
    steps: tuple[int, int, int]
    penalty: int
    penalty_roll: int | None = None
    weapons: tuple[WeaponRoll, ...] = ()


class Destroyed(ShipEvent, frozen=True, tag="destroyed"):
    pass


class ShieldsMended(ShipEvent, frozen=True, tag="shields-mended"):
    how: Literal["replenish", "rebalance"]
    points: int
    shields: tuple[Layer, ...]
    spent: Cards = ()


class EmergencyArmed(ShipEvent, frozen=True, tag="emergency-armed"):
    pass


class RepairRolled(ShipEvent, frozen=True, tag="repair-rolled"):
    dice: tuple[int, ...]
    score: int
    module: int | None = None
    """The module that gained a card, if any."""
    quadrant: Quadrant | None = None
    """The quadrant that lost a burnout, if any."""


class Upkept(ShipEvent, frozen=True, tag="upkept"):
    expired: Cards
    regained: Cards
    ore: Ore
    rads: int


Event = (
    Committed
    | Conceded
    | RoundBegan
    | RoundEnded
    | BattleEnded
    | DeckLoaded
    | CardBegan
    | CardSkipped
    | Fizzled
    | Primed
    | Moved
    | Fired
    | Hit
    | Checked
    | Destroyed
    | ShieldsMended
    | EmergencyArmed
    | RepairRolled
    | Upkept
    | Picked
    | Deployed
    | Drew
    | Jumped
    | Launched
    | Flew
    | Struck
    | Intercepted
    | Boarded
    | Altered
    | Treated
    | Hacked
    | Held
)
