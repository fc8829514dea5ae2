"""A conquest's setup and state. Nothing in it is secret but the dice."""

from typing import Literal, NamedTuple

from battledeck.board import Board, Cell
from battledeck.conquest.cards import Card, Marker, Stage
from battledeck.conquest.catalogue import Catalogue, Tuning
from battledeck.core.nesting import Battle, Overview
from battledeck.core.ruleset import Outcome, Status
from battledeck.core.value import Value
from battledeck.fleet.design import Colour, Design
from battledeck.variants import hosted
from battledeck.variants.kinds import KINDS, DuelKind

Way = Literal["board", "duels", "at-once"]
"""In which a battle is fought."""
Victory = Literal["conquest", "building", "research", "worth"]


class System(Value, frozen=True):
    card: Card
    """Its ownership card."""
    cell: Cell
    stage: Stage
    owner: int | None = None
    tokens: int = 0
    improvements: tuple[Marker, ...] = ()
    nexus: Colour | None = None
    """Its kind, once it is one."""

    @property
    def name(self) -> str:
        return self.card.name


class Vessel(Value, frozen=True):
    """A ship in the galaxy. What it is just now follows from its hull and its realm's cards."""

    id: int
    seat: int
    hull: str
    cell: Cell
    damage: int = 0
    """In boxes."""
    moved: int = 0
    """Steps taken this turn."""
    halted: bool = False


class Realm(Value, frozen=True):
    colour: Colour
    hulls: tuple[str, ...]
    """Those that it can build with no technology."""
    technologies: tuple[str, ...] = ()
    fallen: bool = False


class Place(NamedTuple):
    """In the order of a turn."""

    card: int
    seat: int


class Assault(Value, frozen=True):
    """A battle that has been declared."""

    cell: Cell
    attacker: int
    defender: int
    way: Way
    kind: DuelKind = "cards"
    """Of its duels, if it is fought as duels."""

    @property
    def manner(self) -> str:
        """As in "fought on the board"."""
        duels = f"as {KINDS[self.kind].many}"
        return {"board": "on the board", "duels": duels, "at-once": "at once"}[self.way]


class Galaxy(Value, frozen=True):
    systems: tuple[System, ...]
    vessels: tuple[Vessel, ...]
    realms: tuple[Realm, ...]
    launched: int = 0
    """The next ship's id."""
    turn: int = 0
    order: tuple[Place, ...] = ()
    active: int = 0
    """The seat whose turn it is. The next four fields tell how far it has got."""
    grown: tuple[Cell, ...] = ()
    researched: int = 0
    fighting: bool = False
    assault: Assault | None = None
    battles: int = 0
    cards_played: int = 0
    worths: tuple[tuple[int, ...], ...] = ()
    """By seat, at the start of each turn and at the end of the game."""
    victory: Victory | None = None

    def system_at(self, cell: Cell) -> System | None:
        return next((system for system in self.systems if system.cell == cell), None)

    def systems_of(self, seat: int) -> list[System]:
        return [system for system in self.systems if system.owner == seat]

    def vessel(self, id: int) -> Vessel | None:
        return next((vessel for vessel in self.vessels if vessel.id == id), None)

    def vessels_of(self, seat: int) -> list[Vessel]:
        return [vessel for vessel in self.vessels if vessel.seat == seat]

    def fleet_at(self, cell: Cell, seat: int) -> list[Vessel]:
        return [vessel for vessel in self.vessels if vessel.cell == cell and vessel.seat == seat]

    def rivals_at(self, cell: Cell, seat: int) -> list[Vessel]:
        """They are all of one realm, since no turn ends with two in a sector."""
        return [vessel for vessel in self.vessels if vessel.cell == cell and vessel.seat != seat]

    @property
    def standing(self) -> list[int]:
        return [seat for seat, realm in enumerate(self.realms) if not realm.fallen]

    @property
    def contested(self) -> list[Cell]:
        """The sectors where the active seat has a battle to fight."""
        theirs = {vessel.cell for vessel in self.vessels if vessel.seat != self.active}
        return sorted({vessel.cell for vessel in self.vessels_of(self.active)} & theirs)


class Setup(Value, frozen=True):
    title: str
    briefing: str
    sides: tuple[str, ...]
    board: Board
    """Its walls are the void, which no ship enters."""
    catalogue: Catalogue
    hulls: dict[str, Design]
    galaxy: Galaxy
    """As it begins."""
    turn_limit: int | None

    @property
    def tuning(self) -> Tuning:
        return self.catalogue.tuning


class Conquest(Value, frozen=True):
    setup: Setup
    seed: int
    galaxy: Galaxy
    battle: Battle[hosted.State] | None = None
    outcome: Outcome | None = None


class ConquestView(Overview, frozen=True, kw_only=True):
    setup: Setup
    galaxy: Galaxy


Scene = Conquest | ConquestView
"""Either will do for any rule that rolls no dice."""


def status(conquest: Conquest) -> Status:
    galaxy = conquest.galaxy
    waiting = galaxy.assault.defender if galaxy.assault else galaxy.active
    return Status(
        title=conquest.setup.title,
        seats=conquest.setup.sides,
        round=galaxy.turn,
        to_act=() if conquest.outcome else (waiting,),
        outcome=conquest.outcome,
        round_name="turn",
        in_turns=True,
        secrets=False,
        revealed=galaxy.turn + galaxy.battles,
    )
