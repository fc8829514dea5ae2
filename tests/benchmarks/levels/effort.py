"""Checks that each level of the effort duel's computer player beats the one below, and any habit.

    python -m tests.benchmarks.levels.effort [--battles 200] [--jobs 2] [--only WORDS]

The ships are those of the duel's benchmark, and so is the exit status.
"""

from battledeck.core.driver import make_bot
from battledeck.rulesets import RULESETS
from battledeck.variants.bot import VariantBot
from battledeck.variants.effort import Exert
from battledeck.variants.effort.computer import drafts
from battledeck.variants.effort.forecast import alone
from tests.benchmarks.levels import duel
from tests.benchmarks.levels.pairings import LADDER, Row, main

EFFORT = RULESETS["effort"]


def all_out(view, ship, *_):
    return drafts.all_out(alone(view, ship.id), ship)


def on_guard(view, ship, *_):
    bout = alone(view, ship.id)
    wishes = [(order, drafts.ALL) for order in (*drafts.DEFENCES, *drafts.ATTACKS)]
    return drafts.drafted(bout, ship, wishes, drafts.likely_range(bout, ship, "short"))


HABITS = {"all out": all_out, "on guard": on_guard}
ROWS = [
    *(Row(*pair, field, least=0.7) for pair in LADDER for field in ("built-in", "generated")),
    *(Row(habit, "hard", "both", most=0.4, part=0.5) for habit in HABITS),
]


def player(name, seed):
    return VariantBot(Exert, HABITS[name], seed) if name in HABITS else make_bot(EFFORT, name, seed)


def setup_for(field, seed, number):
    return EFFORT.adopt(duel.setup_for(field, seed, number))


if __name__ == "__main__":
    raise SystemExit(main(__doc__, ROWS, setup_for, player))
