"""What happens in the Senate. All of it is news."""

from typing import Literal

from msgspec import field

from battledeck.core.nesting import Tagged
from battledeck.voyage.business import Outlay
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.senate.records import Act, Bill, Clause, Holder, Mood, Office, Senator


class Proceeding(Tagged, frozen=True, kw_only=True):
    """It carries whichever parts of the Senate it has changed."""

    senators: tuple[Senator, ...] | None = None
    offices: tuple[Office, ...] | None = None
    moods: dict[str, Mood] = field(default_factory=dict)


class Stirred(Proceeding, frozen=True, tag="stirred"):
    cause: str


class Elected(Proceeding, frozen=True, tag="elected"):
    people: str
    tally: dict[int, int]
    """By candidate."""
    holder: Holder | None
    """None leaves the seat empty."""


class Unseated(Proceeding, frozen=True, tag="unseated"):
    holder: Holder
    cause: Literal["death", "scandal"]


class Slipped(Proceeding, frozen=True, tag="slipped"):
    """Rebels' senators have dropped a place."""


class Tabled(Tagged, frozen=True, tag="tabled"):
    bill: Bill


class Reported(Tagged, frozen=True, tag="reported"):
    """A committee has voted."""

    committee: int
    tally: dict[int, int]
    """By sponsor."""
    against: int
    bill: Bill | None


class Divided(Tagged, frozen=True, tag="divided"):
    """The Senate has voted. If the proposal passed, each clause follows."""

    act: Act


class Enacted(Proceeding, frozen=True, tag="enacted"):
    clause: Clause
    lapsed: str = ""
    """Why it had no effect, if it had none."""


class Taxed(Proceeding, frozen=True, tag="taxed"):
    pass


class Spent(Proceeding, frozen=True, tag="spent"):
    """Any secret or experience follows."""

    seat: int
    title: str
    on: Outlay
    influence: int
    credits: int = 0
    pods: tuple[Pod, ...] = ()


Event = (
    Stirred | Elected | Unseated | Slipped | Tabled | Reported | Divided | Enacted | Taxed | Spent
)
