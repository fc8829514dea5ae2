"""Checks that each level of the fleet's computer player beats the one below, and any fixed plan.

    python -m tests.benchmarks.levels.fleet

Both sides have the same generated ships, on a board with terrain of its own.
"""

from functools import cache, partial

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.driver import make_bot
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import Close, Open
from battledeck.fleet.computer.bot import DeckBot
from battledeck.fleet.computer.ideas import Ideas
from battledeck.fleet.computer.normal import habits
from battledeck.fleet.computer.schemes import deck_for
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.computer.tempers import TEMPERS
from battledeck.fleet.quick import face_off
from battledeck.fleet.tuning import catalogue_of
from battledeck.rulesets import RULESETS
from tests.benchmarks.levels.pairings import LADDER, Row, main
from tests.engine.fleet.random_designs import random_designs

FLEET = RULESETS["fleet"]
SHAPES = ("hex", "square")
SIZES = (1, 2, 3, 4, 1, 2, 3)
"""The ships that a side has, in turn."""
DESIGNS = 300


def rush(captain, scheme):
    reach = captain.tuning.bands[next(filter(captain.rating.fire.by_band.get, ["short"]), "medium")]
    return replace(scheme, approach=Close(reach.reach, scheme.target))


def kite(captain, scheme):
    """Fires from as far off as it can, and then runs."""
    away = Open(captain.tuning.bands["long"].reach + 1, captain.rivals[0].id)
    near = Close(captain.rating.fire.reach or 1, scheme.target)
    return replace(scheme, approach=near, retreat=away)


PLANS = {
    "rush": rush,
    "kite": kite,
    "sit still": lambda _, scheme: replace(scheme, approach=None),
    "fire everything": lambda _, scheme: replace(scheme, volley="all"),
    "aim at weapons": lambda captain, scheme: replace(rush(captain, scheme), aim="weapon"),
    "fire first": lambda _, scheme: replace(scheme, timing="fire-first"),
    "move last": lambda _, scheme: replace(scheme, timing="late"),
}
"""Each keeps the normal player's choice of targets, precautions and chores."""


def follow(plan, view, ships, seed, temperament):
    dice = Dice(seed, view.round)
    return {
        captain.ship.id: deck_for(captain, plan(captain, Ideas(captain, dice).read(deck)))
        for captain, deck in habits(Assessment(view, TEMPERS[""]), ships, dice)
    }


def player(name, seed):
    if name in PLANS:
        return DeckBot(partial(follow, PLANS[name]), seed)
    return make_bot(FLEET, name, seed)


ROWS = [
    *(Row(*pair, shape, least=0.7) for pair in LADDER for shape in SHAPES),
    *(Row(plan, "hard", "both", most=0.4, part=0.5) for plan in PLANS),
    *(Row(f"normal:{each}", "normal", "both", least=0.3) for each in FLEET.temperaments),
]


@cache
def content(seed):
    catalogue = catalogue_of(Library([bundled("resources")]))
    return catalogue, random_designs(catalogue, DESIGNS, seed)


def setup_for(field, seed, number):
    (catalogue, designs), dice = content(seed), Dice(seed, field, number)
    side = dice.shuffled(designs)[: SIZES[number % len(SIZES)]]
    return face_off(side, side, catalogue, SHAPES[number % 2] if field == "both" else field, dice)


if __name__ == "__main__":
    raise SystemExit(main(__doc__, ROWS, setup_for, player))
