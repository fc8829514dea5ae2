"""The odds of the fight that a captain must answer for."""

from battledeck.core.words import count, percent
from battledeck.voyage.commands import Way
from battledeck.voyage.counsel.fights.sparring import Odds
from battledeck.voyage.state import Affair, Clash
from battledeck_qt.sheets.odds import Reading, awaited
from battledeck_qt.voyage.pieces.bouts import Bouts, Fights

TRIALS = 60
_CLASH: dict[str, Way] = {"As a duel": "duel", "On the board": "board"}
_LANDING: dict[str, Way] = {"The skirmish": "board"}


def ways_of(fight: Affair) -> Fights:
    ways = _CLASH if isinstance(fight, Clash) else _LANDING
    return {name: (fight, way) for name, way in ways.items()}


def readings(bouts: Bouts, fight: Affair) -> list[Reading]:
    return [
        _reading(name, odds)
        if (odds := bouts.odds.get(name))
        else awaited(name, failed=bouts.failed)
        for name in ways_of(fight)
    ]


def _reading(name: str, odds: Odds) -> Reading:
    (low, high), neither = odds.interval, odds.share("drew", "fled")
    help = (
        f"You won {odds.fates.count('won')} of {odds.trials} simulated fights, with normal tactics "
        f"on both sides and dice of their own. The true chance is very likely between {low:.0%} "
        f"and {percent(high)}."
    )
    trust = f"{100 * low:.0f}–{high:.0%}, from {count(odds.trials, 'trial')}"
    rest = f"Beaten in {odds.share('lost'):.0%}" + f" · undecided in {neither:.0%}" * bool(neither)
    return Reading(name, f"{odds.chance:.0%} to win", (trust, rest), help, odds.chance, (low, high))
