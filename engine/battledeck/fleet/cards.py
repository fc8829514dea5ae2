"""The cards of a deck."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.board import Cell, Quadrant
from battledeck.core.value import Value

Fallback = Literal["nearest", "weakest", "attacker", "none"]
Range = Annotated[int, Meta(ge=1, le=400)]


class _Intent(Value, frozen=True, tag_field="intent"):
    pass


class Follow(_Intent, frozen=True, tag="follow"):
    """A drawn path: F steps forward, L turns to port and R to starboard."""

    steps: Annotated[str, Meta(pattern=r"^[FLR]*\Z", max_length=400)]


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


class _Action(_Card, frozen=True):
    pass


class Move(_Action, frozen=True, tag="move"):
    intent: Intent


class Fire(_Action, frozen=True, tag="fire"):
    """Fires on the named ship if a primed weapon reaches it, and otherwise on the fallback."""

    target: int | None = None
    fallback: Fallback = "nearest"


class Replenish(_Action, frozen=True, tag="replenish"):
    pass


class Rebalance(_Action, frozen=True, tag="rebalance"):
    quadrant: Quadrant | None = None
    """By default, the most worn."""


class EmergencyPower(_Action, frozen=True, tag="emergency-power"):
    pass


class Repair(_Action, frozen=True, tag="repair"):
    module: int | None = None
    """By default, the broken module of the highest tech level."""
    burnout_first: bool = False
    """Whether a high score goes to a burnout even when a module is broken."""


class Wait(_Action, frozen=True, tag="wait"):
    pass


Card = Prime | Move | Fire | Replenish | Rebalance | EmergencyPower | Repair | Wait
Deck = tuple[Card, ...]
