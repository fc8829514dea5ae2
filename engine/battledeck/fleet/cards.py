"""The cards of a deck."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.board import Cell, Quadrant
from battledeck.core.fields import Id
from battledeck.core.value import Value
from battledeck.fleet.conditions import Condition

Fallback = Literal["nearest", "weakest", "attacker", "none"]
Range = Annotated[int, Meta(ge=1, le=400)]
Aim = int | Id | None
"""One module of the named ship, by its place; or a module type or role; or else the hull."""
ORE = "ore"


class _Intent(Value, frozen=True, tag_field="intent"):
    pass


class Follow(_Intent, frozen=True, tag="follow"):
    """A drawn path: F steps forward, L turns to port and R to starboard.

    With a tunnel drive, P and S step diagonally forward, to port and to starboard.
    """

    steps: Annotated[str, Meta(pattern=r"^[FLRPS]*\Z", max_length=400)]


class GoTo(_Intent, frozen=True, tag="go-to"):
    cell: Cell
    facing: int | None = None


class Close(_Intent, frozen=True, tag="close"):
    """Comes within a range of an enemy (by default the nearest), with weapons bearing."""

    range: Range
    target: int | None = None


class Open(_Intent, frozen=True, tag="open"):
    """Draws off to at least a range."""

    range: Range
    target: int | None = None


class Show(_Intent, frozen=True, tag="show"):
    """Turns a quadrant to an enemy."""

    quadrant: Quadrant
    target: int | None = None


Intent = Follow | GoTo | Close | Open | Show


class _Card(Value, frozen=True, tag_field="card"):
    pass


class Prime(_Card, frozen=True, tag="prime"):
    """A module card, by the module's place in its ship's list."""

    module: int


class Action(_Card, frozen=True, kw_only=True):
    when: Condition | None = None
    """If it is false as the card ends, the card has taken its time for nothing."""


class Move(Action, frozen=True, tag="move"):
    intent: Intent


class Fire(Action, frozen=True, tag="fire"):
    """Fires on the named ship if a primed weapon reaches it, and otherwise on the fallback."""

    target: int | None = None
    fallback: Fallback = "nearest"
    aim: Aim = None


class Intercept(Action, frozen=True, tag="intercept"):
    """Fires on a counter: the named one if it is in reach, and otherwise the nearest."""

    flight: int | None = None


class Capture(Action, frozen=True, tag="capture"):
    target: int | None = None
    prize: Aim = None
    """Or `"ore"`. By default, the module that is easiest to take."""


class Replenish(Action, frozen=True, tag="replenish"):
    pass


class Rebalance(Action, frozen=True, tag="rebalance"):
    quadrant: Quadrant | None = None
    """By default, the most worn."""


class EmergencyPower(Action, frozen=True, tag="emergency-power"):
    pass


class Repair(Action, frozen=True, tag="repair"):
    module: int | None = None
    """By default, the broken module of the highest tech level."""
    burnout_first: bool = False
    """Whether a high score goes to a burnout even when a module is broken."""


class Wait(Action, frozen=True, tag="wait"):
    pass


class Treat(Action, frozen=True, tag="treat"):
    pass


class Hack(Action, frozen=True, tag="hack"):
    lock: int | None = None
    """By default, the nearest that is still shut."""


class JumpOut(Action, frozen=True, tag="jump-out"):
    pass


class Special(Action, frozen=True, tag="special"):
    """An officer's or a scenario's card, from the ship's hand. It reads the fields it needs."""

    id: str
    module: int | None = None
    target: int | None = None
    cell: Cell | None = None


class SetRange(Action, frozen=True, tag="set-range"):
    """A duel's Close and Open."""

    to: Literal["short", "long"]


class Cover(Action, frozen=True, tag="cover"):
    """In a duel, sends fighters to a fleet mate: by default, the one with fewest weapon cards."""

    mate: int | None = None


AnyAction = (
    Move
    | Fire
    | Intercept
    | Capture
    | Replenish
    | Rebalance
    | EmergencyPower
    | Repair
    | Treat
    | Hack
    | JumpOut
    | Wait
    | SetRange
    | Cover
)
Card = Prime | Special | AnyAction
Deck = tuple[Card, ...]


def target_of(card: Card) -> int | None:
    """The enemy that a card names."""
    named: int | None = getattr(card.intent if type(card) is Move else card, "target", None)
    return named
