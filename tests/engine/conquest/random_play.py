"""What the contract suite needs of conquests. Their battles are left to their own rulesets."""

from functools import cache

from msgspec.structs import replace

from battledeck import conquest as c
from battledeck.conquest import lanes
from battledeck.conquest.cards import MARKERS
from battledeck.conquest.check import refusal
from battledeck.conquest.hulls import hulls_of
from battledeck.core.nesting import REPORT, Leave
from battledeck.variants.kinds import KINDS
from tests.engine.conquest.staging import CATALOGUE, setup_of, ship, star
from tests.engine.fleet import random_play as fleet
from tests.engine.variants.hosted import GUESTS

_WAYS = ("board", None), ("at-once", None), *(("duels", kind) for kind in KINDS)
_PATIENCE = 8
"""Random play gets nowhere, so after so many turns it begins to concede."""


@cache
def mustered():
    """Three realms at close quarters, for three turns."""
    homes = (0, 0), (3, 3), (3, 0)
    return setup_of(
        *(star(cell, "major", seat, "capital", tokens=15) for seat, cell in enumerate(homes)),
        *(ship(hull, homes[seat], seat) for seat, hull in enumerate(("tack", "glint", "burr"))),
        star((1, 2)),
        star((2, 1), "province"),
        rows=("....", ".#..", "*.~.", "...."),
        colours=("red", "blue", "green"),
        turn_limit=3,
        catalogue=CATALOGUE,
    )


def commands(view, random):
    galaxy = view.galaxy
    if view.status.stage == REPORT or (view.battle and view.battle.status.outcome):
        return [Leave()]
    if view.battle:
        return fleet.commands(view.battle, random)
    if galaxy.turn > _PATIENCE and random.random() < 0.5:
        return [c.Concede()]
    if galaxy.assault:
        answers = [*[c.Answer()] * 3, c.Answer("retreat"), *(c.Answer(*way) for way in _WAYS)]
        return [random.choice(_legal(view, answers))]
    if random.random() < 0.7 and (jobs := _legal(view, _jobs(view))):
        kind = random.choice([*dict.fromkeys(map(type, jobs)), type(jobs[-1]), type(jobs[-1])])
        return [random.choice([job for job in jobs if type(job) is kind])]
    if galaxy.contested:
        cell = random.choice(galaxy.contested)
        return [random.choice(_legal(view, (c.Attack(cell, *way) for way in _WAYS)))]
    return [c.EndTurn()]


def _legal(view, commands):
    return [command for command in commands if not refusal(view, view.seat, command)]


def _jobs(view):
    """Moves come last, and go for an enemy if they can."""
    galaxy, seat = view.galaxy, view.seat
    for system in galaxy.systems_of(seat):
        yield c.Grow(system.cell)
        yield from (c.Improve(system.cell, marker) for marker in MARKERS)
        yield from (c.Build(system.cell, hull) for hull in hulls_of(view, seat))
    yield from map(c.Research, view.setup.catalogue.technologies)
    yield from (c.Scrap(vessel.id) for vessel in galaxy.vessels_of(seat)[2:])
    for vessel in galaxy.vessels_of(seat):
        reach = lanes.routes(view, [vessel])
        enemies = [cell for cell in reach if galaxy.rivals_at(cell, seat)]
        systems = [cell for cell in reach if galaxy.system_at(cell)]
        yield from (c.Move((vessel.id,), cell) for cell in enemies or systems or reach)


def refusable(view):
    settling = view.status.stage == REPORT or view.battle
    return [
        c.EndTurn() if settling else Leave(),
        c.Move((), (0, 0)),
        c.Move((10**6,), (1, 1)),
        c.Build((-1, 0), "tack"),
        c.Research("alchemy"),
        c.Attack((99, 99)),
        c.Grow("home"),
        c.Answer("parley"),
        c.Answer("duels", "pistols"),
    ]


def with_other_secrets(conquest, seat):
    """Other dice, and whatever its battle hides."""
    if battle := conquest.battle:
        guest = GUESTS[battle.state.__struct_config__.tag]
        inner = guest.with_other_secrets(battle.state.inner, battle.seat_of(seat))
        battle = replace(battle, state=replace(battle.state, inner=inner))
    return replace(conquest, seed=conquest.seed + 1, battle=battle)
