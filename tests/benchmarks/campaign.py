"""How often each chapter of a campaign is won, with the computer in both seats.

python tests/benchmarks/campaign.py [--runs 20] [--seed 0] [--ai normal,normal] [CAMPAIGN]
"""

import argparse
from statistics import mean
from time import process_time

import battledeck
from battledeck.core.driver import play_on, seat_bots


def played(campaign, seed, levels):
    game = battledeck.new_game(campaign, seed)
    play_on(game, seat_bots(game, levels, seed))
    return game.state


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", default="final-notice")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="Of the first run.")
    parser.add_argument("--ai", default="normal")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.runs)
    runs = [played(asked.campaign, seed, asked.ai.split(",")) for seed in seeds]
    print("| Chapter | Won | Rounds | Ships lost | Officers killed | Modules gained |")
    print("|---|---|---|---|---|---|")
    for number, chapter in enumerate(runs[0].setup.chapters):
        tries = [entry for run in runs for entry in run.progress.log if entry.chapter == number]
        if not tries:
            continue
        tolls = (
            mean(sum(news.topic == topic for news in entry.news) for entry in tries)
            for topic in ("lost", "killed", "prize")
        )
        print(
            f"| {number + 1}. {chapter.name} | {sum(e.won for e in tries)} of {len(tries)} "
            f"| {mean(e.rounds for e in tries):.1f} | {' | '.join(f'{t:.1f}' for t in tolls)} |"
        )
    won = sum(run.outcome.winners == (0,) for run in runs)
    print(f"\n{won} of {len(runs)} campaigns won, in {process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
