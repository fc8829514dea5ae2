"""Checks that either side can win each built-in scenario, between normal players.

    python tests/benchmarks/scenarios.py [ID...] [--battles 200] [--seed 404] [--jobs 1]

A row is what `battledeck sim ID` gives with the same options. Draws are wins for nobody, and allies
win together. The exit status is 1 if one of two sides wins less than a quarter of the battles.
"""

import argparse

from battledeck.core.batches import play_many, tally
from battledeck.files.games import prepare
from battledeck.files.library import Library
from battledeck.files.places import bundled

LEAST = 0.25


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ids", nargs="*", help="by default, all but the puzzles")
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--seed", type=int, default=404, help="scenarios were tuned on 1 to 7")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    library, missed = Library([bundled("resources")]), []
    for id in options.ids or library.documents("scenarios"):
        ruleset, setup = prepare(library.lookup(id, "scenario"), library)
        if getattr(setup, "puzzle", None):
            continue
        status = ruleset.status(ruleset.start(setup, 0))
        teams = getattr(setup, "teams", ()) or range(len(status.seats))
        batch = {"games": options.battles, "seed": options.seed, "jobs": options.jobs}
        total = tally(play_many(ruleset, setup, ["normal"], **batch), len(status.seats))
        wins = [total.wins[seat] for seat in dict.fromkeys(teams)]
        share = min(wins) / total.battles
        missed += [status.title] * (len(wins) == 2 and share < LEAST)
        figures = f"{', '.join(map(str, wins))} | {total.draws} | {share:.1%}"
        print(
            f"| {status.title} | {ruleset.name} | {figures} | {total.mean_rounds:.1f} |", flush=True
        )
    print(f"Under {LEAST:.0%}: {', '.join(missed) or 'none'}")
    return int(bool(missed))


if __name__ == "__main__":
    raise SystemExit(main())
