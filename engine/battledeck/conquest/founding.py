"""A conquest with no scenario, in a generated galaxy; and the designs that realms bring."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Shape
from battledeck.conquest.economy import ship_cost
from battledeck.conquest.hulls import points, speed, strength
from battledeck.conquest.scenario import enrol, prepare
from battledeck.conquest.scenario_file import Generated, Scenario, Side
from battledeck.conquest.state import Conquest, Setup, Vessel
from battledeck.core.content import Content
from battledeck.core.errors import Invalid
from battledeck.core.soundness import Carried
from battledeck.core.words import numbered
from battledeck.fleet.design import SHIP, Colour, Design
from battledeck.fleet.modules import MODULE

TURN_LIMIT = 40


class Tender(NamedTuple):
    """A design that a realm could bring."""

    design: Design
    points: int
    cost: int
    """In tokens."""
    speed: int
    strength: int


def generated(
    content: Content,
    shape: Shape,
    colours: Sequence[Colour],
    seed: int,
    turn_limit: int | None = TURN_LIMIT,
) -> Setup:
    """The map follows from the shape, the seed and the number of colours, but not from which."""
    sides = tuple(map(Side, colours))
    wish = Scenario(name="Conquest", galaxy=Generated(shape, seed), sides=sides)
    setup = prepare(replace(wish, turn_limit=turn_limit), content)
    heart = setup.galaxy.systems[0].name
    briefing = f"Every realm has an ancient claim to {heart}, and has just remembered it."
    return replace(setup, title=f"The War for {heart}", briefing=briefing)


def with_names(setup: Setup, names: Sequence[str]) -> Setup:
    """A realm whose name is blank keeps the one that it has."""
    pairs = zip(names, setup.sides, strict=True)
    return replace(setup, sides=numbered([new.strip() or old for new, old in pairs]))


def with_designs(setup: Setup, seat: int, designs: Mapping[str, Design]) -> Setup:
    """A realm can build these too. They are given by id."""
    hulls, realms = dict(setup.hulls), list(setup.galaxy.realms)
    own = [enrol(hulls, id, design) for id, design in designs.items()]
    realms[seat] = replace(realms[seat], hulls=tuple(dict.fromkeys((*realms[seat].hulls, *own))))
    return replace(setup, hulls=hulls, galaxy=replace(setup.galaxy, realms=tuple(realms)))


def own_hulls(setup: Setup, seat: int) -> list[str]:
    """Those that a realm has brought, beyond its colour's."""
    realm = setup.galaxy.realms[seat]
    usual = setup.catalogue.colours[realm.colour].designs
    return [hull for hull in realm.hulls if hull not in usual]


def tenders(setup: Setup, seat: int, designs: Mapping[str, Design]) -> dict[str, Tender]:
    """None for what the realm has or must research, or for modules that the game lacks."""
    added = (hull for each in setup.catalogue.technologies.values() for hull in each.designs)
    has = [setup.hulls[hull] for hull in (*setup.galaxy.realms[seat].hulls, *added)]
    scene = Conquest(replace(setup, hulls={**setup.hulls, **designs}), 0, setup.galaxy)
    return {
        id: Tender(
            design,
            points(scene, design),
            ship_cost(scene, seat, id),
            speed(scene, seat, id),
            strength(scene, [Vessel(0, seat, id, (0, 0))]),
        )
        for id, design in designs.items()
        if design not in has and _can_be_built(setup, design)
    }


def _can_be_built(setup: Setup, design: Design) -> bool:
    try:
        SHIP.verify(design, Carried({MODULE: setup.catalogue.fleet.modules}))
    except Invalid:
        return False
    return True
