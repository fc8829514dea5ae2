"""Effort duels for tests, with figures of their own.

game = meeting(ship("beam 2"), ship("shield", "lance"))
events = fought(game, plan(game, 0, beams=3), plan(game, 1, shields=2))
"""

from msgspec.structs import replace

from battledeck.duel.state import DuelSetup
from battledeck.files.games import begin
from battledeck.fleet.design import Design, Mount
from battledeck.fleet.effort_figures import EffortFigures
from battledeck.fleet.officers import Officers
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import catalogue_of
from battledeck.rulesets import RULESETS
from battledeck.variants.effort import Effort, Exert, Plan
from battledeck.variants.effort.orders import sources
from tests.engine.fleet.random_play import LIBRARY

EFFORT = RULESETS["effort"]
FIGURES = EffortFigures(10, 4, 4, bulk=3, hold=2, prize=2, stations=2, hospital=5, retreat=10)
_BUILT_IN = catalogue_of(LIBRARY)
CATALOGUE = replace(_BUILT_IN, tuning=replace(_BUILT_IN.tuning, effort=FIGURES))


def ship(*modules, rads=0, **officers):
    """Each module is a type, and perhaps a tech level."""
    parts = (module.partition(" ") for module in modules)
    mounts = tuple(Mount(kind, int(tech or 1)) for kind, _, tech in parts)
    design = Design("Test", "frigate", "red", mounts, officers=Officers(**officers))
    return replace(commission(design, CATALOGUE, pose=None), rads=rads)


def meeting(*ships):
    """Red and Blue take turns in the list. It starts from a plain duel's setup."""
    fleet = tuple(replace(s, id=id, seat=id % 2, name=f"Ship {id}") for id, s in enumerate(ships))
    sides = "Red", "Blue"
    setup = DuelSetup(title="Test", briefing="", catalogue=CATALOGUE, sides=sides, ships=fleet)
    return begin(EFFORT, setup, 0)


def plan(game, id, aim="", tend="", **orders):
    """Each order has a number of cards, or that and an officer."""
    own, efforts = game.state.ships[id], []
    for order, given in orders.items():
        number, officer = given if isinstance(given, tuple) else (given, None)
        held = [place for place in sources(own, order) for _ in range(own.modules[place].cards)]
        efforts.append(Effort(order, tuple(held[:number]), officer))
    return Plan(id, tuple(efforts), aim, tend)


def fought(game, *plans):
    for seat in (0, 1):
        game.submit(seat, Exert([each for each in plans if each.ship % 2 == seat]))
    return game.history.present.events


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def cards(game, id):
    return [module.cards for module in game.state.ships[id].modules]
