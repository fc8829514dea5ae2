"""What happens in a fleet battle.

Events carry their results, so that replaying them runs no rule. The tags are stored in saves.
"""

from typing import Literal

from battledeck.board import Quadrant
from battledeck.board.paths import Path
from battledeck.core.ruleset import Outcome
from battledeck.core.value import Value
from battledeck.fleet.cards import Card, Deck
from battledeck.fleet.commands import Order
from battledeck.fleet.modules import Band
from battledeck.fleet.ship import Condition, Layer, Ore

Cards = tuple[int, ...]
"""One module index for each card."""


class _Event(Value, frozen=True, tag_field="event"):
    pass


class Committed(_Event, frozen=True, tag="committed"):
    seat: int
    orders: tuple[Order, ...] = ()


class Conceded(_Event, frozen=True, tag="conceded"):
    seat: int


class RoundBegan(_Event, frozen=True, tag="round-began"):
    round: int


class RoundEnded(_Event, frozen=True, tag="round-ended"):
    tick: int


class BattleEnded(_Event, frozen=True, tag="battle-ended"):
    outcome: Outcome


class ShipEvent(_Event, frozen=True):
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
    module: int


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


class Fired(ShipEvent, frozen=True, tag="fired"):
    """Opens a volley. One `Hit` follows for each weapon card."""

    target: int
    range: int
    band: Band
    quadrant: Quadrant
    """The target's, facing the attacker."""
    cards: Cards


class Shift(Value, frozen=True):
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
    absorbed: tuple[tuple[int, int], ...] = ()
    """The module and the points, for each primed defence card used."""
    cancelled: int = 0
    drained: Cards = ()
    """Shield cards lost to emergency power, for the points `cancelled`."""
    shielded: int = 0
    popped: int = 0
    through: int = 0
    marked: int = 0
    """The part of `through` that found a box to mark."""


class WeaponRoll(Value, frozen=True):
    module: int
    roll: int
    condition: Condition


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
)
