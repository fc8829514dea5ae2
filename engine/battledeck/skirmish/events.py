"""What happens in a skirmish. Each event carries its results."""

from typing import Literal

from battledeck.board import Cell
from battledeck.core.ruleset import Outcome
from battledeck.core.value import Value
from battledeck.skirmish.attributes import AttackKind
from battledeck.skirmish.fighter import Fate, Held

Modifiers = tuple[tuple[str, int], ...]
Pool = Literal["stress", "fatigue", "time", "advantage", "disadvantage"]


class Throw(Value, frozen=True):
    """A d10, and all that is added to it."""

    die: int
    modifiers: Modifiers = ()

    @property
    def total(self) -> int:
        return self.die + sum(amount for _, amount in self.modifiers)


class Blow(Value, frozen=True):
    """Damage, at each of its steps."""

    rolled: int
    raised: int = 0
    lowered: int = 0
    """The defender's and the attacker's Disadvantages that were used up."""
    landed: int = 0
    location: int | None = None
    armour: int = 0
    through: int = 0
    scaled: int = 0
    stress: int = 0
    saved: int = 0
    """The defender's Advantages that were used up."""
    injury: int = 0
    pain: int = 0
    heads: int = 0
    severs: bool = False
    stuns: bool = False
    panics: bool = False
    fate: Fate = "standing"


class _Event(Value, frozen=True, tag_field="event"):
    pass


class Deed(_Event, frozen=True):
    """Something that one character does or suffers."""

    character: int


class Stealthy(Deed, frozen=True, kw_only=True):
    secret: bool = False
    """Whether it was hidden at the time, so that only its own side is told."""


class RoundBegan(_Event, frozen=True, tag="round-began"):
    round: int
    throws: tuple[tuple[int, Throw], ...]
    """Each seat's, the first to act first."""


class TurnPassed(_Event, frozen=True, tag="turn-passed"):
    seat: int


class TurnBegan(Deed, frozen=True, tag="turn-began"):
    pass


class TurnEnded(Deed, frozen=True, tag="turn-ended"):
    pass


class Used(Stealthy, frozen=True, tag="used"):
    ability: str
    weapon: str = ""
    targets: tuple[Cell, ...] = ()


class Moved(Stealthy, frozen=True, tag="moved"):
    path: tuple[Cell, ...]
    facing: int
    how: Literal["walked", "leapt", "pushed", "turned"] = "walked"


class Attacked(Deed, frozen=True, tag="attacked"):
    target: int
    kind: AttackKind
    name: str
    origin: Cell
    attack: Throw
    defence: Throw
    figure: int = 0
    dice: tuple[int, ...] = ()
    blow: Blow | None = None
    """None for a miss, and for a transformation."""

    @property
    def margin(self) -> int:
        """Negative for a miss."""
        return self.attack.total - self.defence.total


class Harmed(Deed, frozen=True, tag="harmed"):
    cause: str
    blow: Blow


class Tested(Deed, frozen=True, tag="tested"):
    name: str
    throw: Throw
    needed: int
    target: int | None = None
    against: Throw | None = None

    @property
    def passed(self) -> bool:
        return self.throw.total >= self.needed


class Shifted(Deed, frozen=True, tag="shifted"):
    pool: Pool
    amount: int
    cause: str = ""
    """Empty if it is an ability's cost."""


class Attached(Deed, frozen=True, tag="attached"):
    aspect: Held


class Detached(Deed, frozen=True, tag="detached"):
    aspect: str


class Fell(Deed, frozen=True, tag="fell"):
    fate: Fate


class DoorMoved(_Event, frozen=True, tag="door-moved"):
    cell: Cell
    open: bool


class Hacked(Deed, frozen=True, tag="hacked"):
    lock: int
    dice: tuple[int, ...]
    score: int
    points: int


class GroundHeld(_Event, frozen=True, tag="ground-held"):
    goal: int


class Looped(_Event, frozen=True, tag="looped"):
    """Effects were setting each other off without end, and have been stopped."""

    aspects: tuple[str, ...]


class Conceded(_Event, frozen=True, tag="conceded"):
    seat: int


class Ended(_Event, frozen=True, tag="ended"):
    outcome: Outcome


Event = (
    RoundBegan
    | TurnPassed
    | TurnBegan
    | TurnEnded
    | Used
    | Moved
    | Attacked
    | Harmed
    | Tested
    | Shifted
    | Attached
    | Detached
    | Fell
    | DoorMoved
    | Hacked
    | GroundHeld
    | Looped
    | Conceded
    | Ended
)
