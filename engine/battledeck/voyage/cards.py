"""The cards of a turn's deck: a battle's module cards, and actions for peaceful work."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.core.value import Value
from battledeck.fleet.cards import Prime
from battledeck.voyage.conditions import Condition
from battledeck.voyage.ores import Ore

Job = Literal["place", "capture", "rekey", "destroy"]


class Action(Value, frozen=True, kw_only=True, tag_field="card"):
    when: Condition | None = None
    """If it is false as the card ends, the card has taken its time for nothing."""


class Navigate(Action, frozen=True, tag="navigate"):
    """Lays a course for this turn's next Jump. Nobody aboard can tell a false one."""

    star: int


class Jump(Action, frozen=True, tag="jump"):
    pass


class Scan(Action, frozen=True, tag="scan"):
    """Looks for hidden stars and wrecks."""


class Prospect(Action, frozen=True, tag="prospect"):
    level: Annotated[int, Meta(ge=1, le=3)] = 1


class Collect(Action, frozen=True, tag="collect"):
    secret: int | None = None
    """Of a deposit. With none it collects X1, which every star has."""


class Refine(Action, frozen=True, tag="refine"):
    """Turns ore into more of the level below."""

    ore: Ore


class Salvage(Action, frozen=True, tag="salvage"):
    secret: int


class Beacon(Action, frozen=True, tag="beacon"):
    job: Job = "place"


class Treat(Action, frozen=True, tag="treat"):
    pass


class Venture(Action, frozen=True, tag="venture"):
    """Sends an officer ashore for the rest of the turn."""

    officer: int
    taken: tuple[bool, ...]
    """For each episode of the row, whether to face it or to skip it."""
    secret: int | None = None
    """Of an adventure that needs one. With none, it is the star's own adventure."""


class Attack(Action, frozen=True, tag="attack"):
    target: int | None = None
    """A seat. By default, the most laden stranger here of whom the condition holds."""


class PodCall(Action, frozen=True):
    pod: int


class Favour(PodCall, frozen=True, tag="favour"):
    """Does what a pod asks, for influence with its people."""

    loyal: bool = True
    """Whether the help raises their loyalty to the Federation, or lowers it."""


class Ask(PodCall, frozen=True, tag="ask"):
    """Spends influence on the pod's boon."""


class Bombard(PodCall, frozen=True, tag="bombard"):
    pass


class Smuggle(PodCall, frozen=True, tag="smuggle"):
    pass


class Subvert(PodCall, frozen=True, tag="subvert"):
    pass


class Prophesy(PodCall, frozen=True, tag="prophesy"):
    """A random prophecy, at a temple. Its mana is of the kind that the officer uses."""

    officer: int


class Excavate(Action, frozen=True, tag="excavate"):
    """Digs where an archaeological secret says, for the next."""

    secret: int


class Wait(Action, frozen=True, tag="wait"):
    pass


AnyAction = (
    Navigate
    | Jump
    | Scan
    | Prospect
    | Collect
    | Refine
    | Salvage
    | Beacon
    | Treat
    | Venture
    | Attack
    | Favour
    | Ask
    | Bombard
    | Smuggle
    | Subvert
    | Prophesy
    | Excavate
    | Wait
)
Card = Prime | AnyAction
Deck = tuple[Card, ...]
