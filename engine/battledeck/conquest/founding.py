"""A conquest with no scenario, in a generated galaxy."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from battledeck.board import Shape
from battledeck.conquest.scenario import enrol, prepare
from battledeck.conquest.scenario_file import Generated, Scenario, Side
from battledeck.conquest.state import Setup
from battledeck.core.content import Content
from battledeck.fleet.design import Colour, Design

TURN_LIMIT = 40


def generated(
    content: Content,
    shape: Shape,
    colours: Sequence[Colour],
    seed: int,
    turn_limit: int | None = TURN_LIMIT,
    names: Sequence[str] = (),
) -> Setup:
    """The map follows from the shape, the seed and the number of colours, but not from which."""
    sides = tuple(
        Side(colour, name=name.strip() or None)
        for colour, name in zip(colours, names or [""] * len(colours), strict=True)
    )
    wish = Scenario(name="Conquest", galaxy=Generated(shape, seed), sides=sides)
    setup = prepare(replace(wish, turn_limit=turn_limit), content)
    heart = setup.galaxy.systems[0].name
    briefing = f"Every realm has an ancient claim to {heart}, and has just remembered it."
    return replace(setup, title=f"The War for {heart}", briefing=briefing)


def with_designs(setup: Setup, seat: int, designs: Mapping[str, Design]) -> Setup:
    """A realm can build these too. They are given by id."""
    hulls, realms = dict(setup.hulls), list(setup.galaxy.realms)
    own = [enrol(hulls, id, design) for id, design in designs.items()]
    realms[seat] = replace(realms[seat], hulls=tuple(dict.fromkeys((*realms[seat].hulls, *own))))
    return replace(setup, hulls=hulls, galaxy=replace(setup.galaxy, realms=tuple(realms)))
