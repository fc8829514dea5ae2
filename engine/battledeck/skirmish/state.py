"""A skirmish's setup and state, and the part of it that one seat may see."""

from typing import Literal

from battledeck.board import Board, Cell
from battledeck.board.locks import Lock
from battledeck.core.ruleset import Outcome, Status, View
from battledeck.core.value import Value
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.tables import Table
from battledeck.skirmish.tuning import Catalogue, Tuning

ROUND_LIMIT = 20
Look = Literal["deck", "wild", "town"]
Aim = Literal["hack", "hold", "slay", "reach", "survive"]


class Goal(Value, frozen=True):
    seat: int
    goal: Aim
    cells: tuple[Cell, ...] = ()
    rounds: int = 0
    lock: int | None = None
    character: int | None = None
    """The one to slay, or the one that must reach the cells. By default, any may."""


class Setup(Value, frozen=True, kw_only=True):
    title: str
    briefing: str
    catalogue: Catalogue
    board: Board
    sides: tuple[str, ...]
    fighters: tuple[Fighter, ...]
    """As they begin. A fighter's id is its place here."""
    round_limit: int = ROUND_LIMIT
    look: Look = "deck"
    gritty: bool = False
    token_cap: int | None = None
    """How many tokens of each sort count in one exchange."""
    locks: tuple[Lock, ...] = ()
    """One on a door keeps it shut. Any other is a terminal, which fills its cell."""
    goals: tuple[Goal, ...] = ()


class Scene(Value, frozen=True):
    """All but the dice. Rules that read it work the same on a view's, in which some are hidden."""

    setup: Setup
    board: Board
    """With its doors as they are now."""
    fighters: tuple[Fighter, ...]
    round: int = 0
    order: tuple[int, ...] = ()
    """Of the seats, this round."""
    seat: int = 0
    """Whose turn it is."""
    active: int | None = None
    """The fighter that has begun its turn."""
    hacks: tuple[tuple[int, int, int], ...] = ()
    """A lock, a seat and some points, for each attempt."""
    held: tuple[int, ...] = ()
    """A goal's place in the setup, once for each round that its cells were held."""
    rolls: int = 0
    discoveries: int = 0
    cards_played: int = 0
    outcome: Outcome | None = None

    @property
    def book(self) -> Table:
        return self.setup.catalogue.book

    @property
    def tuning(self) -> Tuning:
        return self.setup.catalogue.tuning

    def on_board(self) -> list[Fighter]:
        return [f for f in self.fighters if f.fate == "standing" and f.cell != NOWHERE]

    def at(self, cell: Cell) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.cell == cell and fighter.standing and cell != NOWHERE:
                return fighter
        return None

    def enemies(self, seat: int) -> list[Fighter]:
        return [fighter for fighter in self.on_board() if fighter.seat != seat]

    def waiting(self, seat: int) -> list[Fighter]:
        """Those of a seat that have yet to finish their turn this round."""
        return [f for f in self.fighters if f.seat == seat and f.standing and not f.done]


class Skirmish(Value, frozen=True):
    scene: Scene
    seed: int


class SkirmishView(View, frozen=True):
    scene: Scene


def status(state: Skirmish) -> Status:
    scene = state.scene
    return Status(
        title=scene.setup.title,
        seats=scene.setup.sides,
        round=scene.round,
        to_act=() if scene.outcome else (scene.seat,),
        outcome=scene.outcome,
        in_turns=True,
        secrets=any(fighter.standing and fighter.hidden for fighter in scene.fighters),
        revealed=scene.rolls + scene.discoveries,
    )
