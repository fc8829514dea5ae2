"""A crowded galaxy of four realms, made up without playing it."""

from itertools import count, cycle

from msgspec.structs import replace

from battledeck.conquest.founding import generated
from battledeck.conquest.state import Vessel
from battledeck.files.games import begin
from battledeck.files.library import built_in_library
from battledeck.fleet.design import COLOURS
from tests.engine.conquest.staging import CONQUEST

_STAGES = ("mega", "major", "minor", "nexus", "nexus", "mega")


def late_war(shape="hex"):
    """Seat 0 is to act. Seat 1 is near to winning by research, and seat 2 by building."""
    setup = generated(built_in_library(), shape, COLOURS, 3)
    galaxy, trees = setup.galaxy, setup.catalogue.trees
    known = [
        [each.id for tree in trees for each in tree.technologies if not each.needs or each.designs],
        [each.id for tree in trees[-setup.tuning.trees :] for each in tree.technologies][:-1],
        [],
        [each.id for each in trees[0].technologies],
    ]
    realms = [replace(r, technologies=tuple(k)) for r, k in zip(galaxy.realms, known, strict=True)]
    systems = list(_settled(setup))
    ships = (
        (system.owner, hull, system.cell, 2 * index)
        for system in systems
        if system.stage == "mega"
        for index, hull in enumerate(realms[system.owner].hulls[:3])
    )
    vessels = tuple(Vessel(id, *ship) for id, ship in enumerate(ships))
    galaxy = replace(
        galaxy, systems=tuple(systems), realms=tuple(realms), vessels=vessels, launched=len(vessels)
    )
    games = (begin(CONQUEST, replace(setup, galaxy=galaxy), seed) for seed in count())
    return next(game for game in games if game.to_act == (0,))


def _settled(setup):
    """Each system goes to the nearest Capital."""
    systems, grid = setup.galaxy.systems, setup.board.grid
    homes = [system for system in systems if "capital" in system.improvements]
    stages = [cycle(_STAGES[::-1] if seat == 2 else _STAGES[:3]) for seat in range(len(homes))]
    for system in systems:
        seat = min(homes, key=lambda home: grid.range(home.cell, system.cell)).owner
        stage = "mega" if system in homes else next(stages[seat])
        nexus = COLOURS[seat] if stage == "nexus" else None
        markers = (*system.improvements, *["boost"] * (stage == "mega"))
        markers = tuple(dict.fromkeys(markers))
        yield replace(system, owner=seat, stage=stage, nexus=nexus, tokens=4, improvements=markers)
