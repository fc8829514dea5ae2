"""A ship in battle: its design, and everything that has happened to it."""

from collections import Counter
from typing import Literal, NamedTuple

from battledeck.board import QUADRANTS, Board, Cell, Pose, Quadrant
from battledeck.core.value import Value
from battledeck.fleet.cards import Card, Deck
from battledeck.fleet.design import Design, ore_for
from battledeck.fleet.modules import CARDS, Family, ModuleType
from battledeck.fleet.officers import Hand
from battledeck.fleet.tuning import Catalogue
from battledeck.mechanics import save_track, track
from battledeck.mechanics.toughness import marked

Soundness = Literal["sound", "damaged", "destroyed", "captured"]
Fate = Literal["fighting", "destroyed", "withdrawn", "jumped", "disarmed", "stood-down"]
LOST: tuple[Fate, ...] = ("destroyed", "disarmed")
"""The fates of a ship that was beaten, and did not get away."""
Ore = tuple[tuple[str, int], ...]
_SIDE = {quadrant: index for index, quadrant in enumerate(QUADRANTS)}


class Module(Value, frozen=True, gc=False):
    name: str
    """Its type's name, with a letter if the ship has several."""
    kind: str
    """Its type's id."""
    type: ModuleType
    tech: int
    arcs: tuple[Quadrant, ...]
    held: int = CARDS
    primed: tuple[int, ...] = ()
    """For each primed card, oldest first, how many the module held when it was played."""
    condition: Soundness = "sound"
    boost: int = 0
    """Levels that an officer card adds for this round."""
    origin: tuple[int, int] | None = None
    """If it is a prize, the ship and the place that it was taken from."""
    needs_ore: bool = True
    """If not, upkeep refills it for nothing."""

    def is_a(self, kind: str) -> bool:
        """A kind is a role or a type's id. Every module is of the empty kind."""
        return kind == self.type.role or kind == self.kind or not kind

    @property
    def family(self) -> Family | None:
        """What it counts as, if it is a weapon."""
        return self.type.weapon.family if self.type.weapon else None

    @property
    def level(self) -> int:
        """The tech level that its cards work at."""
        return self.tech + self.boost

    @property
    def fitted(self) -> bool:
        return self.condition in ("sound", "damaged")

    @property
    def missing(self) -> int:
        return CARDS - self.cards

    @property
    def cards(self) -> int:
        return self.held + len(self.primed)

    @property
    def broken(self) -> bool:
        return not (self.held or self.primed)

    @property
    def repairable(self) -> bool:
        return self.broken and self.fitted

    @property
    def is_shield(self) -> bool:
        return self.type.defence is not None and self.type.defence.shield


class Layer(NamedTuple):
    """One quadrant of a layered shield."""

    burnouts: int = 0
    wear: int = 0
    """Damage on the current layer."""


class Underway(Value, frozen=True, gc=False):
    card: Card
    start: int
    """Negative for a card that began in an earlier round."""
    end: int


class Program(Value, frozen=True, gc=False):
    """A ship's deck, and how far it has got. This is its side's secret."""

    deck: Deck = ()
    next: int = 0
    underway: Underway | None = None

    @property
    def finished(self) -> bool:
        return self.next == len(self.deck) and self.underway is None

    @property
    def standing(self) -> Deck:
        """What the ship will play next round if it is given no new deck."""
        return self.deck if self.finished else self.deck[self.next :]


class Ship(Value, frozen=True, gc=False):
    id: int
    seat: int
    name: str
    design: Design
    frame: int
    full_hull: int
    full_thrust: int
    cell: Cell
    facing: int
    modules: tuple[Module, ...]
    ore: Ore
    fate: Fate = "fighting"
    rads: int = 0
    damage: int = 0
    """Boxes marked, on armour and hull together."""
    shields: tuple[Layer, ...] = (Layer(),) * len(QUADRANTS)
    thrust_step: int = 0
    ecm_step: int = 0
    deflector_step: int = 0
    penalty: int = 0
    checks: int = 0
    """Damage checks rolled so far."""
    ward: int = 0
    """Rads that life support will still cancel this round."""
    emergency: bool = False
    last_attacker: int | None = None
    fired: bool = False
    """This round, like `haste` and `exposed`."""
    haste: int = 0
    exposed: bool = False
    """Whether its shields are down."""
    stalled: int = 0
    """The tick until which it plays nothing."""
    modules_lost: int = 0
    program: Program = Program()
    hand: Hand = Hand()

    @property
    def alive(self) -> bool:
        return self.fate == "fighting"

    @property
    def pose(self) -> Pose:
        return self.cell, self.facing

    @property
    def mass(self) -> int:
        ore = 0
        for _, units in self.ore:
            ore += units
        return self.frame + len(self.modules) - self.modules_lost + ore // 10

    @property
    def card_ticks(self) -> int:
        """How long a card takes if it starts now."""
        ticks = self.mass + self.rads - self.haste
        return ticks if ticks > 0 else 1

    @property
    def boxes(self) -> int:
        return self.full_hull + self.design.armour

    @property
    def hull(self) -> int:
        return self.full_hull - marked(self.damage, self.full_hull, self.design.armour)[0]

    @property
    def armour(self) -> int:
        return self.design.armour - marked(self.damage, self.full_hull, self.design.armour)[1]

    @property
    def thrust(self) -> int:
        return track(self.full_thrust)[self.thrust_step]

    @property
    def ecm(self) -> int:
        return track(self.design.ecm)[self.ecm_step]

    @property
    def save(self) -> int:
        return save_track(self.design.deflector)[self.deflector_step]

    def layer(self, quadrant: Quadrant) -> Layer:
        return self.shields[_SIDE[quadrant]]

    def layers_left(self, quadrant: Quadrant) -> int:
        return self.design.shield.layers_in(quadrant) - self.layer(quadrant).burnouts

    def shield_left(self, quadrant: Quadrant) -> int:
        """The points that a quadrant's shield can still stop."""
        if self.exposed:
            return 0
        shield, (burnouts, wear) = self.design.shield, self.layer(quadrant)
        return (shield.layers_in(quadrant) - burnouts) * shield.value - wear

    def primed_cards(self, kind: str) -> tuple[int, ...]:
        """A module's place for each of its primed cards."""
        cards: tuple[int, ...] = ()
        for index, module in enumerate(self.modules):
            if module.primed and module.is_a(kind):
                cards += (index,) * len(module.primed)
        return cards

    def primed_levels(self, kind: str) -> int:
        return sum([m.level * len(m.primed) for m in self.modules if m.primed and m.is_a(kind)])

    def tunnels_on(self, board: Board) -> bool:
        """Whether it may step diagonally."""
        return self.design.tunnel_drive and board.shape == "square"

    def irradiated(self, rads: int) -> tuple[int, int]:
        """The ship's rads and ward after more rads arrive."""
        cancelled = self.ward and min(rads, self.ward)
        return self.rads + rads - cancelled, self.ward - cancelled


def commission(
    design: Design,
    catalogue: Catalogue,
    *,
    id: int = 0,
    seat: int = 0,
    name: str = "",
    pose: Pose | None = ((0, 0), 0),
) -> Ship:
    """A fresh ship, with its class's figures wherever the design gives none.

    With no pose it is for a duel, where its frame plays no part.
    """
    cell, facing = pose or ((0, 0), 0)
    usual = catalogue.tuning.classes[design.ship_class]
    modules = _fit_modules(design, catalogue)
    ore: Counter[str] = Counter()
    if design.ore is None:
        for module in modules:
            ore[ore_for(module.type, module.tech)] += catalogue.tuning.ore_per_module
    else:
        ore.update({kind.upper(): units for kind, units in design.ore.items()})
    return Ship(
        id=id,
        seat=seat,
        name=name or design.name,
        design=design,
        frame=(design.frame or usual.frame) if pose else 0,
        full_hull=design.hull or usual.hull,
        full_thrust=usual.thrust if design.thrust is None else design.thrust,
        cell=cell,
        facing=facing,
        modules=modules,
        ore=tuple(sorted(ore.items())),
    )


def _fit_modules(design: Design, catalogue: Catalogue) -> tuple[Module, ...]:
    types = [mount.type for mount in design.modules]
    modules = []
    for index, mount in enumerate(design.modules):
        kind = catalogue.modules[mount.type]
        letter = chr(ord("A") + types[:index].count(mount.type))
        name = f"{kind.name} {letter}" if types.count(mount.type) > 1 else kind.name
        arcs = tuple(arc for arc in QUADRANTS if kind.weapon and arc in mount.arcs)
        modules.append(Module(name, mount.type, kind, mount.tech, arcs))
    return tuple(modules)
