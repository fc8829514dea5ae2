"""Ships and duels for tests, with the rulebook's starting values.

game = duel(duellist(0, BEAM), duellist(1, BEAM))
events = play_round(game, {0: [Prime(0), Fire()]})
"""

from msgspec.structs import replace

from battledeck.duel.state import DuelSetup
from battledeck.files.games import begin
from battledeck.fleet.ship import commission
from battledeck.rulesets import RULESETS
from tests.engine.fleet.builders import CATALOGUE, design, mount, primed

DUEL = RULESETS["duel"]
HULK = mount("lance", 6)
"""A weapon that outlasts a test, and loses one card for every 6 hits."""


def duellist(seat, *modules, **figures):
    """It carries no ore, so its mass is its modules and upkeep refills nothing."""
    figures = {"ore": {}, **figures}
    return commission(design(*modules, **figures), CATALOGUE, seat=seat, pose=None)


def ready(seat, *modules, **figures):
    """With one card primed in every module."""
    return primed(duellist(seat, *modules, **figures), *range(len(modules)))


def duel(*ships, seed=0, at=None, catalogue=CATALOGUE, **options):
    """Ships take their ids from their order here. `at` is a range that is already set."""
    fleet = tuple(replace(ship, id=id, name=f"Ship {id}") for id, ship in enumerate(ships))
    setup = DuelSetup(
        title="Test duel",
        briefing="",
        catalogue=catalogue,
        sides=("Red", "Blue"),
        ships=fleet,
        **options,
    )
    game = begin(DUEL, setup, seed)
    bouts = tuple(replace(bout, range=at) for bout in game.state.arena.bouts)
    game.history.present.state = replace(game.state, arena=replace(game.state.arena, bouts=bouts))
    return game


def bout(game):
    return game.state.arena.bouts[0]


def cards(game, id):
    return [module.cards for module in game.state.ships[id].modules]
