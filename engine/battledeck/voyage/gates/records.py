"""Companies. All of it is public."""

from typing import NamedTuple

from msgspec import field

from battledeck.core.value import Value

PAR = 100
"""What a new share costs, and what backs each."""
GATE = 1000
DEAREST = 10_000
"""The most that an order can name: of shares, or of credits for one."""


class Tender(NamedTuple):
    """A takeover offer, with the money that is held for it."""

    quarry: str
    premium: int
    capital: int
    profit: int


class Company(Value, frozen=True):
    name: str
    chair: int
    holdings: dict[int, int]
    """Shares, by seat."""
    capital: int = 0
    profit: int = 0
    gates: tuple[int, ...] = ()
    """Their stars."""
    dividend: int = 0
    price: int = PAR
    """The dealing price."""
    tender: Tender | None = None
    takings: int = 0
    """All that its gates have ever earned."""
    livery: int = 0
    """Which colour and shape its gates have. No two companies share one."""

    @property
    def shares(self) -> int:
        return sum(self.holdings.values())

    @property
    def backing(self) -> int:
        """Always `PAR` for each share."""
        return self.capital + GATE * len(self.gates) + (self.tender.capital if self.tender else 0)

    @property
    def worth(self) -> int:
        return self.backing + self.profit + (self.tender.profit if self.tender else 0)

    @property
    def share_worth(self) -> int:
        """What liquidation would pay for each. It is never under `PAR`."""
        return self.worth // self.shares


class Mark(NamedTuple):
    """A company as a turn ended."""

    turn: int
    value: int
    shares: int
    price: int
    takings: int


class Exchange(Value, frozen=True):
    companies: tuple[Company, ...] = ()
    charts: dict[str, tuple[Mark, ...]] = field(default_factory=dict)

    def company(self, name: str) -> Company | None:
        return next((each for each in self.companies if each.name == name), None)

    def owner(self, star: int) -> Company | None:
        """Of the gate at a star."""
        return next((each for each in self.companies if star in each.gates), None)

    def suitor(self, name: str) -> Company | None:
        """Whoever has made an offer for a company."""
        return next((c for c in self.companies if c.tender and c.tender.quarry == name), None)

    @property
    def gates(self) -> list[int]:
        return [star for company in self.companies for star in company.gates]

    def chaired_by(self, seat: int) -> list[Company]:
        return [each for each in self.companies if each.chair == seat]

    def earnings(self, company: Company, span: int, least: int = 1) -> float:
        """Its takings for each of its last so many turns. It counts as `least` turns old."""
        marks = self.charts.get(company.name, ())[-span - 1 :]
        if not marks:
            return 0
        return (marks[-1].takings - marks[0].takings) / max(least, len(marks) - 1)

    def stake(self, seat: int) -> int:
        """What a captain's shares are worth, by the companies' books."""
        return sum(c.worth * c.holdings.get(seat, 0) // c.shares for c in self.companies)
