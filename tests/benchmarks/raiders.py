"""How often ships beat a raider in a duel, with and without its weakness.

python -m tests.benchmarks.raiders
"""

from collections import Counter

from msgspec.structs import replace

import battledeck
from battledeck.fleet.modules import CARDS
from battledeck.variants.kinds import KINDS
from battledeck.voyage.counsel.fights.sparring import fight_odds
from battledeck.voyage.invasions import raids
from battledeck.voyage.state import Clash
from tests.engine.voyage.galaxy import invaded
from tests.engine.voyage.staging import view_of, with_captain

TURN, DUELS = 125, 4
"""Duels are for each ship."""


def fates(state, kind, *, weak):
    """Each ship has all its cards, and fights alone."""
    found = Counter()
    for captain in state.world.captains:
        parts = tuple(replace(part, held=CARDS, primed=0) for part in captain.parts)
        staged = with_captain(state, captain.seat, parts=parts, rads=0)
        staged = invaded(staged, captain.star, tech=state.setup.laws.invasions.tech)
        view, invasion = view_of(staged, captain.seat), staged.world.invasion
        foe = raids.armed(view, invasion, invasion.raiders[0], weak=weak)
        trials = range(DUELS * captain.seat, DUELS * (captain.seat + 1))
        clash = Clash(captain.star, (captain.seat,), (), (foe,))
        found.update(fight_odds(view, clash, "duel", trials, kind).fates)
    return dict(found)


def main():
    game, bot = battledeck.new_game("the-long-haul", seed=1), battledeck.bot("normal", seed=1)
    first = game.state
    while game.status.round <= TURN:
        game.submit(seat := game.to_act[0], *bot.choose(game.view(seat)))
    for name, state in (("New ships", first), (f"After turn {TURN}", game.state)):
        for kind in KINDS:
            whole, weak = (fates(state, kind, weak=weak) for weak in (False, True))
            print(f"{name}, {kind}: whole {whole}, weakness known {weak}")


if __name__ == "__main__":
    main()
