"""What happens in a duel, besides the events that it shares with fleet battles."""

from battledeck.duel.state import Bout, Range
from battledeck.fleet import events as shared
from battledeck.fleet.cards import Aim
from battledeck.fleet.events import Absorbed, BaseEvent, Cards, Radiation, ShipEvent


class Paired(BaseEvent, frozen=True, tag="paired"):
    bouts: tuple[Bout, ...]


class Sighted(ShipEvent, frozen=True, tag="sighted"):
    """The first attack of a bout has set its range."""

    range: Range


class Raced(ShipEvent, frozen=True, tag="raced"):
    """An Open or a Close. Both ships' primed impulse cards are spent."""

    target: int
    wanted: Range
    levels: tuple[int, int]
    """The acting ship's, and its opponent's."""

    @property
    def won(self) -> bool:
        return self.levels[0] > self.levels[1]


class Exchanged(ShipEvent, frozen=True, tag="exchanged"):
    """A volley."""

    target: int
    aim: Aim
    cards: tuple[tuple[int, int, int], ...]
    """For each weapon card: its module, its hits, and those that got through."""
    absorbed: Absorbed
    covered: int
    stripped: Cards
    radiation: Radiation

    @property
    def through(self) -> int:
        return sum(through for *_, through in self.cards)


class Covered(ShipEvent, frozen=True, tag="covered"):
    mate: int
    spent: Cards
    hits: int


class Decided(ShipEvent, frozen=True, tag="decided"):
    """The end of a ship's bout. It is the winner's event, if there is one."""

    won: bool
    reason: str


Event = shared.Event | Paired | Sighted | Raced | Exchanged | Covered | Decided
