"""What every contest of decks has, with a board or without: ships, seats and sealed orders."""

from typing import Any, ClassVar, Generic, TypeVar

from battledeck.board import Cell
from battledeck.core.ruleset import Outcome, Status, View
from battledeck.core.value import Value
from battledeck.fleet.commands import Pick
from battledeck.fleet.design import Design
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Catalogue, Tuning

ROUND_LIMIT = 20


class Muster(Value, frozen=True):
    """What the seats choose their fleets from, in secret, before the first round."""

    designs: dict[str, Design]
    budgets: tuple[int, ...]
    """By seat. One with none has nothing to choose."""
    zones: tuple[tuple[Cell, ...], ...] = ()
    """By seat, the cells that it may deploy in, if there is a board."""


class Terms(Value, frozen=True, kw_only=True):
    ruleset: ClassVar[str]
    on_board: ClassVar[bool]
    round_name: ClassVar[str]

    title: str
    briefing: str
    catalogue: Catalogue
    sides: tuple[str, ...]
    ships: tuple[Ship, ...]
    """As they begin, perhaps damaged. A ship's id is its place here, and any picks follow."""
    round_limit: int = ROUND_LIMIT
    teams: tuple[int, ...] = ()
    """By seat. By default each seat fights all the others."""
    muster: Muster | None = None

    @property
    def tuning(self) -> Tuning:
        return self.catalogue.tuning

    @property
    def scripted(self) -> tuple[int, ...]:
        """The seats that nobody plays. Their ships' decks are fixed, and are no secret."""
        return ()

    def team_of(self, seat: int) -> tuple[int, ...]:
        """A seat and its allies."""
        if not self.teams or seat < 0:
            return (seat,)
        return tuple(other for other, team in enumerate(self.teams) if team == self.teams[seat])

    def team_name(self, seat: int) -> str:
        return " and ".join(self.sides[ally] for ally in self.team_of(seat))

    def in_one_fleet(self, ship: int, other: int) -> bool:
        """Of two ships of one side."""
        return True

    def ticks(self, ticks: int) -> int:
        """A time from a data file, on this contest's clock."""
        return ticks


Setting = TypeVar("Setting", bound=Terms, covariant=True)
Arena = TypeVar("Arena", covariant=True)
Orders = TypeVar("Orders", covariant=True)
"""What one ship is told to do in a round."""


class Contest(Value, Generic[Setting, Arena, Orders], frozen=True):
    setup: Setting
    seed: int
    ships: tuple[Ship, ...]
    arena: Arena
    """Whatever else the ruleset keeps track of. All of it is public."""
    sealed: tuple[tuple[Orders, ...] | None, ...]
    """Each seat's orders for this round, once it has committed."""
    picks: tuple[tuple[Pick, ...], ...] = ()
    """During the muster, each seat's fleet, which is empty until it has chosen."""
    round: int = 1
    cards_played: int = 0
    outcome: Outcome | None = None


class ContestView(View, Generic[Setting, Arena, Orders], frozen=True):
    setup: Setting
    ships: tuple[Ship, ...]
    """Other seats' ships have empty programs and hands, unless they are scripted."""
    arena: Arena
    sealed: tuple[Orders, ...] | None
    """This seat's own committed orders, and its own `picks`."""
    picks: tuple[Pick, ...] = ()

    @property
    def round(self) -> int:
        return self.status.round


AnyContest = Contest[Terms, Any, Any]
AnyView = ContestView[Terms, Any, Any]
AnyScene = AnyContest | AnyView
"""Either will do for rules that read only what is public."""


def mustering(scene: AnyScene) -> bool:
    return not scene.ships


def on_show(scene: AnyScene) -> tuple[Ship, ...]:
    """The ships that anyone may see. During a muster, those are the ones that nobody picks."""
    return scene.ships or scene.setup.ships


def fleet_of(scene: AnyScene, seat: int) -> list[Ship]:
    return [ship for ship in scene.ships if ship.seat == seat and ship.alive]


def enemies_of(scene: AnyScene, seat: int) -> list[Ship]:
    team = scene.setup.team_of(seat)
    return [ship for ship in scene.ships if ship.seat not in team and ship.alive]


def opposed(scene: AnyScene, seat: int) -> bool:
    """Whether a seat has any enemy left."""
    team = scene.setup.team_of(seat)
    # A seat's ships lie together, so an enemy is seldom far from one end or the other.
    for ship in scene.ships if seat else reversed(scene.ships):
        if ship.seat not in team and ship.alive:
            return True
    return False


def seats_left(scene: AnyScene) -> tuple[int, ...]:
    return tuple(sorted({ship.seat for ship in scene.ships if ship.alive}))


def teams_left(scene: AnyScene) -> list[tuple[int, ...]]:
    return sorted({scene.setup.team_of(seat) for seat in seats_left(scene)})


def waiting_for(contest: AnyContest) -> tuple[int, ...]:
    """The seats that have yet to deploy, or to commit."""
    if mustering(contest):
        assert contest.setup.muster is not None
        budgets = enumerate(contest.setup.muster.budgets)
        return tuple([seat for seat, budget in budgets if budget and not contest.picks[seat]])
    return tuple([seat for seat in seats_left(contest) if contest.sealed[seat] is None])


def status(contest: AnyContest) -> Status:
    return Status(
        title=contest.setup.title,
        seats=contest.setup.sides,
        round=contest.round,
        to_act=() if contest.outcome else waiting_for(contest),
        outcome=contest.outcome,
        stage="muster" if mustering(contest) else "",
        round_name=contest.setup.round_name,
    )
