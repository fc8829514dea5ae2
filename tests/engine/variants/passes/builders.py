"""Passes for tests, with figures of their own.

game = running(duellist(0, BEAM), duellist(1, BEAM))
rounds = flown(game, Attack(0, (Launch(2, 0),)))
"""

from msgspec.structs import replace

from battledeck.duel.state import DuelSetup
from battledeck.files.games import begin
from battledeck.fleet.pass_figures import PassFigures
from battledeck.rulesets import RULESETS
from battledeck.variants.passes import Approach, Fly
from battledeck.variants.passes.events import Crossed
from battledeck.variants.passes.state import crafts_of
from tests.engine.fleet.builders import CATALOGUE

PASS = RULESETS["pass"]
FIGURES = PassFigures(armour=10, capacity=20, launch=1, rads=10_000, garrison=2, most_shift=2)
"""Capacity is plentiful and rads are harmless, unless a test says otherwise."""


def meeting(*ships, **figures):
    """Ships take their ids from their order here."""
    tuning = replace(CATALOGUE.tuning, passes=replace(FIGURES, **figures))
    setup = DuelSetup(
        title="Test pass",
        briefing="",
        catalogue=replace(CATALOGUE, tuning=tuning),
        sides=("Red", "Blue"),
        ships=tuple(replace(ship, id=id, name=f"Ship {id}") for id, ship in enumerate(ships)),
    )
    return begin(PASS, setup, 0)


def turn(game, *orders):
    """Its events. A seat that is given no orders commits none."""
    events = []
    for seat in game.to_act:
        game.submit(seat, Fly(tuple(o for o in orders if game.state.ships[o.ship].seat == seat)))
        events += game.history.present.events
    return events


def running(*ships, course="fly-by", **figures):
    game = meeting(*ships, **figures)
    turn(game, Approach(0, course), Approach(1, course))
    return game


def flown(game, *orders):
    return [event for event in turn(game, *orders) if isinstance(event, Crossed)]


def bout(game):
    return game.state.arena.bouts[0]


def crafts(game):
    return crafts_of(game.state, bout(game))
