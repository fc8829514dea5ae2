"""A ship design, as its data file describes it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Count, Id, KindName, Layers, Name, Positive, Prose, Save
from battledeck.core.limits import DECK_CARDS
from battledeck.core.value import Value
from battledeck.fleet.modules import MODULE, ModuleType
from battledeck.fleet.officers import Officers
from battledeck.fleet.steps import Step, check_steps
from battledeck.fleet.tuning import CLASSES, ShipClass, Thrust
from battledeck.mechanics.tracks import NO_SAVE

Colour = Literal["red", "blue", "yellow", "green"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
SILHOUETTES = tuple(f"{ship_class}-{colour}" for ship_class in CLASSES for colour in COLOURS)
RAIDER = "raider"
"""One more silhouette, which is an invader's and so is not offered to a designer."""
MOST_MODULES = 24
Passive = Literal["armour", "shield", "ecm", "deflector"]
# Not a fixed-length tuple: in a union with a bounded int, that crashes msgspec 0.23.
FourLayers = Annotated[tuple[Layers, ...], Meta(min_length=4, max_length=4)]


class Mount(Value, frozen=True):
    type: Id
    tech: Annotated[int, Meta(ge=1, le=6)] = 1
    arcs: Annotated[tuple[Quadrant, ...], Meta(min_length=1)] = ("fore",)
    """The quadrants that it covers, if it is a weapon."""


class Shield(Value, frozen=True):
    value: Count = 0
    layers: Layers | FourLayers = 0
    """One number for all quadrants, or fore, starboard, aft and port."""

    def layers_in(self, quadrant: Quadrant) -> int:
        if not self.value:
            return 0
        layers = self.layers
        return layers if isinstance(layers, int) else layers[QUADRANTS.index(quadrant)]


class Design(Value, frozen=True):
    name: Name
    ship_class: ShipClass = field(name="class")
    colour: Colour
    modules: Annotated[tuple[Mount, ...], Meta(max_length=MOST_MODULES)]
    text: Prose = ""
    frame: Positive | None = None
    thrust: Thrust | None = None
    hull: Positive | None = None
    armour: Count = 0
    ecm: Annotated[int, Meta(ge=0, le=12)] = 0
    deflector: Save = NO_SAVE
    shield: Shield = Shield()
    tunnel_drive: bool = False
    defence_names: dict[Passive, Name] = field(default_factory=dict)
    officers: Officers = Officers()
    ore: dict[str, Count] | None = None
    silhouette: KindName = ""
    picture: Annotated[str, Meta(max_length=120)] = ""
    """The name of a file among its library's pictures, for its card."""
    deck: Annotated[tuple[Step, ...], Meta(max_length=DECK_CARDS)] = ()

    @property
    def outline(self) -> str:
        return self.silhouette or f"{self.ship_class}-{self.colour}"

    def name_of(self, defence: Passive) -> str:
        return self.defence_names.get(defence, "ECM" if defence == "ecm" else defence.title())


def ore_for(module: ModuleType, tech: int) -> str:
    return "X1" if tech == 1 else f"{module.ore.upper()}{tech}"


def _verify(design: Design, content: Content) -> None:
    known = content.every(MODULE)
    for number, mount in enumerate(design.modules, 1):
        if mount.type not in known:
            raise Invalid(
                f"modules[{number}].type",
                f'there is no module "{mount.type}". {suggestion(mount.type, known)}',
            )
    for ore in design.ore or ():
        if not (len(ore) == 2 and ore[0].isalpha() and ore[1] in "123456"):
            raise Invalid(f"ore.{ore}", "an ore is a letter and a tech level, such as X1 or B2")
    if design.outline not in (*SILHOUETTES, RAIDER):
        hint = suggestion(design.outline, SILHOUETTES)
        raise Invalid("silhouette", f'there is no silhouette "{design.outline}". {hint}')
    check_steps("deck", design.deck, known)


SHIP = Kind("ship", "ships", "fleet", Design, _verify, design=True)
