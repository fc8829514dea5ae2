"""Plays whole careers between computer captains, with real battles, and checks their balance.

    python -m tests.benchmarks.careers [balance] [levels] [plans] [modules] [newcomer] [raids] ...

No number was tuned on the seeds from 3,000, where it starts unless `--seed` says otherwise.
"""

import argparse
from collections import Counter, defaultdict, deque
from functools import cache
from itertools import groupby, pairwise
from statistics import fmean, median

from msgspec.structs import replace

from battledeck.core.driver import make_bot
from battledeck.core.players import LEVELS
from battledeck.files.library import built_in_library
from battledeck.voyage import events as ev
from battledeck.voyage import rankings, ships
from battledeck.voyage.almanac import CALLINGS, Profile
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.pilot.errands import piloted
from battledeck.voyage.scenario import Scenario, prepare
from battledeck.voyage.stars import EARTH
from battledeck.voyage.tuning import VITAL
from tests.benchmarks.career_plans import PLANS, Heeding, Unimproved
from tests.engine.voyage.staging import VOYAGES, submit, turn, view_of, with_captain, with_parts

CAPTAINS = 13
LAST_TURNS = 20
WAY_HOME = 60
"""The turns that a ship is given, to be piloted to Earth from where the career left it."""
_ARMS = (("lance", 3), ("shield", 2))


@cache
def setup(turns, without=()):
    """A captain of no calling, and the almanac's first twelve."""
    scenario = Scenario(
        "Trial", (Profile("Reyes", "Good Intentions"),), turn_limit=turns, without=without
    )
    return prepare(scenario, built_in_library())


def seated(seed, players=None):
    """By seat. All are `normal` but those named, and the last is the locals'."""
    players = dict.fromkeys(range(CAPTAINS + 1), "normal") | (players or {})
    return {seat: make_bot(VOYAGES, name, 100 * seed + seat) for seat, name in players.items()}


def lived(state, bots):
    """Each step's events, with the state that they leave."""
    while not state.outcome:
        seats = VOYAGES.status(state).to_act
        turns = [(seat, each) for seat in seats for each in bots[seat].choose(view_of(state, seat))]
        record = submit(state, *turns)
        yield record.events, (state := record.state)


def final(state, bots):
    return deque(lived(state, bots), maxlen=1)[0][1]


def _between_captains(event):
    return len({fill.units > 0 for fill in event.fills if fill.seat is not None}) == 2


def _turns_home(state):
    """By seat, or None for a ship that the pilot does not get there. Nobody deals or fights."""
    state = replace(state, outcome=None, setup=replace(state.setup, turn_limit=None))
    state, home = replace(state, sealed=(None,) * CAPTAINS), dict.fromkeys(range(CAPTAINS))
    for taken in range(WAY_HOME + 1):
        home |= {c.seat: taken for c in state.world.at(EARTH) if home[c.seat] is None}
        if None not in home.values():
            break
        held, errand = Commit(quotes=()), Errand("travel", EARTH)
        state = turn(state, *(piloted(view_of(state, seat), held, errand) for seat in home)).state
    return list(home.values())


def _longest_run(values):
    return max((len(list(run)) for value, run in groupby(values) if value is not None), default=0)


def _measured(seed, turns):
    tally, stars, starving, first_fight = Counter(), [], [], turns
    for events, state in lived(VOYAGES.start(setup(turns), seed), seated(seed)):
        for event in events:
            tally[type(event).__name__] += 1
            if isinstance(event, ev.Traded) and state.world.turn > turns - LAST_TURNS:
                tally.update(late=1, between=_between_captains(event))
            elif isinstance(event, ev.Fought):
                first_fight = min(first_fight, state.world.turn)
                tally["attacker won"] += event.ships[0].fate == "won"
            elif isinstance(event, ev.Ranked):
                captains = state.world.captains
                stars.append([each.star for each in captains])
                starving.append([_starved(state, each) or None for each in captains])
    fitted = [[ships.best_tech(state.setup, c, role) for role in VITAL] for c in captains]
    return {
        "state": state,
        "tally": tally,
        "first fight": first_fight,
        "best tech": [max(part.tech for part in each.parts) for each in captains],
        "drive tech": [fmean(each) for each in fitted],
        "immobile": max(map(_longest_run, zip(*stars, strict=True))),
        "starved": max(map(_longest_run, zip(*starving, strict=True))),
        "home": _turns_home(state),
    }


def _starved(state, captain):
    """Whether it has no ore for any warp drive."""
    drives = (part for part in captain.parts if ships.is_a(state.setup, part, "warp"))
    return not any(ships.fuel_of(state.setup, part) in captain.ore for part in drives)


def spread(values):
    values = list(values)
    return f"{min(values):g} / {median(values):g} / {max(values):g}"


def _share(values):
    values = list(values)
    return f"{sum(values)} of {len(values)}"


def balance(seeds, turns):
    runs = [_measured(seed, turns) for seed in seeds]
    wins, scores = Counter(), defaultdict(list)
    for state in (run["state"] for run in runs):
        callings = [profile.calling or "no calling" for profile in state.setup.profiles]
        wins.update(callings[seat] for seat in state.outcome.winners)
        for calling, standing in zip(callings, state.world.standings, strict=True):
            scores[calling].append(standing.score)
    print(f"{len(runs)} careers of {turns} turns. Spreads are least / median / most, by career")
    for calling in (*CALLINGS, "no calling"):
        print(f"  {calling}: first in {wins[calling]}, mean score {fmean(scores[calling]):.0f}")
    for label, key in {
        f"trades in the last {LAST_TURNS} turns": "late",
        "  with a captain on each side": "between",
        "fights": "Fought",
        "  won by the attacker": "attacker won",
        "skirmishes": "Brawled",
        "adventures": "Landed",
    }.items():
        print(f"  {label}: {spread(run['tally'][key] for run in runs)}")
    print(f"  first fight, on turn: {spread(run['first fight'] for run in runs)}")
    for key in ("best tech", "drive tech"):
        print(f"  {key} of 3 or more: {_share(tech >= 3 for run in runs for tech in run[key])}")
    print(f"  longest at one star: {spread(run['immobile'] for run in runs)}")
    print(f"  longest with no ore for any warp: {spread(run['starved'] for run in runs)}")
    homes = [taken for run in runs for taken in run["home"]]
    print(f"  piloted home: {_share(taken is not None for taken in homes)}", end="")
    print(f", the slowest in {max(filter(None, homes), default=0)} turns")


def levels(seeds, turns):
    """The twelve rivals take turns at each level, so that three careers give each all three."""
    names, scores, wins = list(LEVELS), defaultdict(dict), Counter()
    for seed in seeds:
        for shift in range(len(names)):
            players = {seat: names[(seat + (seat - 1) // 3 + shift) % 3] for seat in range(1, 13)}
            state = final(VOYAGES.start(setup(turns), seed), seated(seed, players))
            wins.update(
                players.get(seat, "the captain of no calling") for seat in state.outcome.winners
            )
            for seat, level in players.items():
                scores[level][seed, seat] = state.world.standings[seat].score
    print(f"Levels, in {3 * len(seeds)} careers of {turns} turns. First: {dict(wins)}")
    for level in names:
        print(f"  {level}: mean score {fmean(scores[level].values()):.0f}")
    for lower, upper in pairwise(names):
        better = (scores[upper][key] > scores[lower][key] for key in scores[upper])
        print(f"  {upper} outscored {lower}, in the same seat and galaxy: {_share(better)}")


def plans(seeds, turns):
    """The first seat keeps to one plan, with `hard`'s wits, among twelve `normal` rivals."""
    print(f"Single-minded plans, in {len(seeds)} careers of {turns} turns each")
    for name, plan in PLANS.items():
        places, shares = [], []
        for seed in seeds:
            bots = seated(seed)
            bots[0] = plan(bots[0], seed)
            world = final(VOYAGES.start(setup(turns), seed), bots).world
            own, *others = (standing.score for standing in world.standings)
            places.append(rankings.place_of(own, others))
            shares.append(own / max(others))
        print(f"  {name}: places {sorted(places)}, {fmean(shares):.0%} of the best rival's score")


def modules(seeds, turns):
    """Every ship is a miner with two warps, three sensors and two impulses of one tech level."""
    kit, gains = ("warp",) * 2 + ("sensor",) * 3 + ("impulse",) * 2, defaultdict(list)
    for seed in seeds:
        state, techs = (
            VOYAGES.start(setup(turns), seed),
            [1 + (seed + n) % 5 for n in range(CAPTAINS)],
        )
        for seat, tech in enumerate(techs):
            rest = tuple(part for part in state.world.captains[seat].parts if part.type not in kit)
            state = with_parts(
                with_captain(state, seat, parts=rest), seat, *((t, tech) for t in kit)
            )
        end = final(
            state, {seat: Unimproved(bot, seed + seat) for seat, bot in seated(seed).items()}
        )
        for tech, *ends in zip(techs, state.world.captains, end.world.captains, strict=True):
            before, after = (ships.worth(state.setup, each) for each in ends)
            gains[tech].append((after - before) / turns)
    print(f"Credits' worth gained a turn, after paying for ore, over {turns} turns")
    for tech, each in sorted(gains.items()):
        print(f"  tech {tech}: {fmean(each):.0f}, from {len(each)} ships")


def _milestones(event, state):
    own, captain = getattr(event, "seat", None) == 0, state.world.captains[0]
    fills = event.fills if isinstance(event, ev.Traded) else ()
    fighters = event.ships if isinstance(event, ev.Fought) else ()
    return {
        "explored": own and isinstance(event, ev.Arrived) and event.first,
        "found ore": own and isinstance(event, ev.Prospected) and event.roll.made,
        "sold it": any(fill.seat == 0 and fill.units < -9 for fill in fills),
        "bought a better module": isinstance(event, ev.Auctioned) and event.buyer == 0,
        "fitted one": any(part.tech > 1 for part in captain.parts),
        "finished an adventure": own and isinstance(event, ev.Returned),
        "won a duel": any(ship.seat == 0 and ship.fate == "won" for ship in fighters),
        "an officer rose": any(g.level > 1 for o in captain.officers for g in o.grades.values()),
        "was attacked": isinstance(event, ev.Fought) and 0 in event.clash.defenders,
    }


def newcomer(seeds, turns):
    """The first seat takes every suggestion, in the first turns of a career twice as long."""
    reached = defaultdict(dict)
    for seed in seeds:
        bots = seated(seed)
        bots[0] = Heeding(bots[0])
        now = 1
        for events, state in lived(VOYAGES.start(setup(2 * turns), seed), bots):
            for name in (n for e in events for n, met in _milestones(e, state).items() if met):
                reached[name].setdefault(seed, now)
            if (now := state.world.turn) > turns:
                break
    print(f"A newcomer who takes every suggestion, in {len(seeds)} careers' first {turns} turns")
    for name in _milestones(None, state):
        when = reached[name].values()
        print(f"  {name}: {len(when)}" + (f", on turn {spread(when)}" if when else ""))


def raids(seeds, turns):
    """The first seat has no calling, as a person has none, but lives as a trader or an explorer."""
    print(f"Attacks on the first seat, in {len(seeds)} careers of {turns} turns each")
    for life, arms in (("trader", ()), ("explorer", ()), ("trader", _ARMS)):
        counts, fates = [], Counter()
        for seed in seeds:
            state = with_parts(VOYAGES.start(setup(turns), seed), 0, *arms)
            steps = lived(state, seated(seed, {0: f"normal:{life}"}))
            fights = (e for events, _ in steps for e in events if isinstance(e, ev.Fought))
            met = [s.fate for e in fights if 0 in e.clash.defenders for s in e.ships if s.seat == 0]
            counts.append(len(met))
            fates.update(met)
        print(f"  {'armed ' * bool(arms)}{life}: {spread(counts)}, {dict(fates)}")


STUDIES = {
    balance: (20, 200),
    levels: (4, 100),
    plans: (4, 100),
    modules: (4, 50),
    newcomer: (20, 30),
    raids: (5, 100),
}
"""With how many seeds and turns."""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", default=["balance"])
    parser.add_argument("--seed", type=int, default=3000)
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--turns", type=int)
    given = parser.parse_args()
    for study, (seeds, turns) in STUDIES.items():
        if study.__name__ in given.studies:
            study(range(given.seed, given.seed + (given.seeds or seeds)), given.turns or turns)
