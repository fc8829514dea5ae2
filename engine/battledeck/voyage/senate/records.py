"""Senators, offices, proposals and the peoples' moods. All of it is public."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from battledeck.core.fields import Id, Name
from battledeck.core.value import Value

CONTENT = 10
"""A people with neither loyalty nor fear at this is in rebellion."""
UTMOST = 20
"""Of either."""
MOST_CLAUSES = 4
"""Enough to set up an office, and to offer an ally something too."""


class Mood(NamedTuple):
    loyalty: int
    fear: int = 0
    tax: str = ""
    """The office that its pods pay."""

    @property
    def rebel(self) -> bool:
        return max(self.loyalty, self.fear) < CONTENT


class Holder(NamedTuple):
    """An officer in public life."""

    seat: int
    officer: int
    name: str


class Senator(NamedTuple):
    people: str
    holder: Holder


class Office(Value, frozen=True):
    title: str
    holder: Holder | None = None
    purse: int = 0
    """In influence."""


class _Clause(Value, frozen=True, tag_field="clause"):
    pass


class Create(_Clause, frozen=True, tag="create"):
    title: Name


class Abolish(_Clause, frozen=True, tag="abolish"):
    title: Name


class Appoint(_Clause, frozen=True, tag="appoint"):
    """Whichever of a captain's officers has the least to give up."""

    title: Name
    seat: int


class Dismiss(_Clause, frozen=True, tag="dismiss"):
    title: Name


class Tax(_Clause, frozen=True, tag="tax"):
    peoples: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=24)]
    title: Name | None
    """None lifts it."""


class Sway(_Clause, frozen=True, tag="sway"):
    people: Id
    feeling: Literal["loyalty", "fear"]
    up: bool = True


Clause = Create | Abolish | Appoint | Dismiss | Tax | Sway


class Bill(Value, frozen=True):
    """A proposal."""

    sponsor: int
    clauses: tuple[Clause, ...]


class Act(Value, frozen=True):
    """A proposal that the whole Senate has voted on."""

    turn: int
    bill: Bill
    ayes: dict[int, int]
    noes: dict[int, int]
    """Each has votes, by seat."""

    @property
    def passed(self) -> bool:
        return sum(self.ayes.values()) > sum(self.noes.values())


class Senate(Value, frozen=True):
    moods: dict[str, Mood] = field(default_factory=dict)
    senators: tuple[Senator, ...] = ()
    """From the most senior."""
    offices: tuple[Office, ...] = ()
    bills: tuple[Bill, ...] = ()
    """Before a committee, or the one that is before the Senate."""
    acts: tuple[Act, ...] = ()
    """The last few."""

    def office(self, title: str | None) -> Office | None:
        return next((each for each in self.offices if each.title == title), None)

    def senator(self, people: str) -> Senator | None:
        return next((each for each in self.senators if each.people == people), None)
