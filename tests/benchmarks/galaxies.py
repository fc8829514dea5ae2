"""Plays long careers between computer captains, and counts what is done in each living system.

    python -m tests.benchmarks.galaxies [use] [cost] [--seed N] [--seeds N] [--turns N] [--jobs N]

No number was tuned on the seeds from 5,000, where it starts unless `--seed` says otherwise.
"""

import argparse
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from time import process_time

from battledeck.voyage import events as ev
from battledeck.voyage.counsel.senate.regimes import regime
from battledeck.voyage.gates import events as gates
from battledeck.voyage.gates.records import GATE
from battledeck.voyage.intrigue import events as intrigue
from battledeck.voyage.invasions import events as invasions
from battledeck.voyage.peoples import events as peoples
from battledeck.voyage.religion import events as religion
from battledeck.voyage.senate import events as senate
from battledeck.voyage.systems import SYSTEMS
from tests.benchmarks.careers import lived, seated, setup, spread
from tests.engine.voyage.staging import VOYAGES

COUNTED = {
    "peoples": {
        "favours": (peoples.Favoured, lambda e: e.influence),
        "boons": (peoples.Granted, None),
        "pods that joined a ship": (peoples.Granted, lambda e: e.part),
        "pods destroyed": (peoples.Perished, None),
    },
    "secrets": {
        "published": (intrigue.Published, None),
        "shared": (intrigue.Shared, None),
        "sold": (intrigue.Accepted, lambda e: not e.offer.threat),
        "relics dug up": (intrigue.Excavated, lambda e: e.roll.made),
        "crimes": (intrigue.Smuggled | intrigue.Subverted, None),
        "blackmail demanded": (intrigue.Offered, lambda e: e.offer.threat),
        "blackmail paid": (intrigue.Accepted, lambda e: e.offer.threat),
        "covered up": (
            intrigue.Destroyed,
            lambda e: (e.by, e.seat) == ("cover-up", e.secret.subject),
        ),
    },
    "invasions": {
        "raids": (invasions.Raided, None),
        "raiders beaten": (invasions.Felled, None),
        "invasions beaten": (invasions.Receded, lambda e: e.legend.beaten),
        "sacks of Earth": (invasions.Receded, lambda e: not e.legend.beaten),
    },
    "religion": {
        "random prophecies": (religion.Prophesied, None),
        "directed prophecies": (religion.Graced, lambda e: "directed" in e.cause),
        "prophets": (religion.Ordained, lambda e: e.creed),
    },
    "senate": {
        "senators elected": (senate.Elected, lambda e: e.holder),
        "proposals passed": (senate.Divided, lambda e: e.act.passed),
        "proposals thrown out": (senate.Divided, lambda e: not e.act.passed),
        "outlays by offices": (senate.Spent, None),
        "levies": (senate.Spent, lambda e: e.pods),
    },
    "gates": {
        "companies founded": (gates.Founded, None),
        "gates built": (gates.Built, None),
        "passages": (gates.Tolled, None),
        "clearings of the gate market": (gates.Shipped, None),
        "dividends": (gates.Paid, None),
        "dealings in shares": (gates.Dealt, None),
        "takeovers": (gates.Answered, lambda e: e.merged),
        "liquidations": (gates.Liquidated, None),
    },
}
"""By system: each count's events, and which of them count."""


def _earned(event):
    if isinstance(event, gates.Shipped):
        return sum(abs(each.units) for each in event.shipments)
    return sum(event.fees.values()) if isinstance(event, gates.Tolled) else 0


def _career(turns, seed):
    tally, counts = Counter(), [each for table in COUNTED.values() for each in table.items()]
    gifts = set()
    for events, state in lived(VOYAGES.start(setup(turns), seed), seated(seed)):
        for event in events:
            tally.update(
                label
                for label, (kind, counted) in counts
                if isinstance(event, kind) and (not counted or counted(event))
            )
            tally["earned"] += _earned(event)
            tally["fights"] += isinstance(event, ev.Fought)
            if isinstance(event, intrigue.Shared):
                gifts.add((event.secret.id, event.to))
            if isinstance(event, ev.Ranked):
                tally["gate turns"] += len(state.world.exchange.gates)
                rebels = sum(mood.rebel for mood in state.world.senate.moods.values())
                tally["rebel turns"] += rebels > 0
                tally["most rebels"] = max(tally["most rebels"], rebels)
                tally[regime(state, state.world.senate).name] += 1
    tally["shared"] = len(gifts)  # A giver cannot tell who knows what, so it may give twice.
    return tally, _results(state)


def _results(state):
    """Each captain's calling and score, and whether they came first."""
    return [
        (profile.calling or "no calling", standing.score, seat in state.outcome.winners)
        for seat, (profile, standing) in enumerate(
            zip(state.setup.profiles, state.world.standings, strict=True)
        )
    ]


def _print_callings(careers):
    scores, firsts = defaultdict(list), Counter()
    for calling, score, first in (each for results in careers for each in results):
        scores[calling].append(score)
        firsts[calling] += first
    for calling, each in sorted(scores.items()):
        print(f"{calling}, with {len(each) // len(careers)} of the seats: ", end="")
        print(f"first in {firsts[calling]}, mean score {fmean(each):.0f}")


def use(seeds, turns, jobs):
    with ProcessPoolExecutor(jobs) as pool:
        tallies, results = zip(*pool.map(partial(_career, turns), seeds), strict=True)
    print(f"{len(seeds)} careers of {turns} turns. Least / median / most, and the careers with any")
    for system, table in COUNTED.items():
        print(system)
        for label in table:
            counts = [tally[label] for tally in tallies]
            print(f"  {label}: {spread(counts)}, in {sum(map(bool, counts))}, {sum(counts)} in all")
    gated = [each for each in tallies if each["gate turns"]] or [Counter({"gate turns": 1})]
    yields = [round(each["earned"] / each["gate turns"], 1) for each in gated]
    repaid = sum(each["earned"] >= GATE * each["gates built"] > 0 for each in gated)
    print(f"Credits that a gate earned each turn: {spread(yields)}")
    print(f"Careers whose gates had earned all that they cost: {repaid}")
    print(f"Turns with some people in rebellion: {spread(t['rebel turns'] for t in tallies)}")
    print(f"Most peoples in rebellion at once: {spread(t['most rebels'] for t in tallies)}")
    for name in ("Republic", "Principate", "Empire"):
        counts = [tally[name] for tally in tallies]
        print(f"{name}, in turns: {spread(counts)}, in {sum(map(bool, counts))} careers")
    print(f"Fights: {spread(tally['fights'] for tally in tallies)}")
    _print_callings(results)


def _seconds(turns, without, seed):
    start = process_time()
    for _ in lived(VOYAGES.start(setup(turns, without), seed), seated(seed)):
        pass
    return process_time() - start


def cost(seeds, turns, _):
    """Thinking, rules and fights, in one process, with the two kinds of career taking turns."""
    ratios = [_seconds(turns, (), seed) / _seconds(turns, SYSTEMS, seed) for seed in seeds]
    each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
    print(f"A turn with every system on, over one with none: {median(ratios):.2f} ({each})")


STUDIES = {use: 20, cost: 3}
"""With how many seeds."""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", default=["use"])
    parser.add_argument("--seed", type=int, default=5000)
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--turns", type=int, default=300)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    for study, seeds in STUDIES.items():
        if study.__name__ in given.studies:
            study(range(given.seed, given.seed + (given.seeds or seeds)), given.turns, given.jobs)
