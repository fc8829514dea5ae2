"""Checks that each level of the pass's computer player beats the one below, and any fixed plan.

    python -m tests.benchmarks.levels.passes [--battles 200] [--jobs 2] [--only WORDS]

Both sides have the same ships, and each side is fought from both seats. The exit status is 1 if a
figure misses its target.
"""

from functools import partial

from battledeck.core.driver import make_bot
from battledeck.rulesets import RULESETS
from battledeck.variants.bot import VariantBot
from battledeck.variants.passes import Approach, Fly
from battledeck.variants.passes.habits import Habit, attack
from battledeck.variants.passes.state import facing
from tests.benchmarks.levels import duel
from tests.benchmarks.levels.pairings import LADDER, Row, main

PASS = RULESETS["pass"]
PLANS = {
    "rush in and fire everything": (("intercept", "short", "creep"), Habit()),
    "fly by and fire everything": (("fly-by", "long", "slip"), Habit()),
    "keep half for defence": (("fly-by", "medium", "creep"), Habit(0.5)),
    "hold fire at first": (("intercept", "short", "creep"), Habit(wait=2)),
}
ROWS = [
    *(Row(*pair, field, least=0.7) for pair in LADDER for field in ("built-in", "generated")),
    *(Row(plan, "hard", "both", most=0.4, part=0.5) for plan in PLANS),
]


def follow(wishes, habit, view, ship, seed, temperament):
    bout, craft, enemy = facing(view, ship)
    return attack(craft, enemy, bout.run, habit) if bout.run else Approach(ship.id, *wishes)


def player(name, seed):
    if name in PLANS:
        return VariantBot(Fly, partial(follow, *PLANS[name]), seed)
    return make_bot(PASS, name, seed)


def setup_for(field, seed, number):
    return PASS.adopt(duel.setup_for(field, seed, number))


if __name__ == "__main__":
    raise SystemExit(main(__doc__, ROWS, setup_for, player))
