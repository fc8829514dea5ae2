"""What happens to pods, and between them and captains."""

from battledeck.core.nesting import Tagged
from battledeck.voyage.events import Own, Played, Roll
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.state import Part


class Swayed(Own, frozen=True, tag="swayed"):
    """A captain's influence has changed."""

    people: str
    change: int
    cause: str
    recoil: int = 0
    """The change with that people's enemy."""
    enemy: str = ""


class Called(Played, frozen=True, kw_only=True):
    """A card has been played at a pod."""

    pod: Pod


class Favoured(Called, frozen=True, kw_only=True, tag="favoured"):
    roll: Roll
    influence: int = 0


class Granted(Called, frozen=True, kw_only=True, tag="granted"):
    """Its boon. Any secret follows."""

    part: Part | None = None
    """The pod itself, which is now a spare."""


class Bombarded(Called, frozen=True, kw_only=True, tag="bombarded"):
    hits: int
    loot: int = 0


class Released(Own, frozen=True, tag="released"):
    part: Part


class Perished(Tagged, frozen=True, tag="perished"):
    """A pod has been destroyed, which is news."""

    pod: Pod
    culprit: int | None = None


class Wandered(Tagged, frozen=True, tag="wandered"):
    pods: tuple[Pod, ...]
    """Those that have moved, or are new, as they now are."""


Event = Swayed | Favoured | Granted | Bombarded | Released | Perished | Wandered
