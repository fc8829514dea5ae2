"""The odds of the fight that a captain must answer for."""

from battledeck.core.words import count, percent
from battledeck.variants.kinds import KINDS, DuelKind
from battledeck.voyage.counsel.fights.accord import may_duel
from battledeck.voyage.counsel.fights.sparring import Odds
from battledeck.voyage.state import Affair, Clash
from battledeck_qt.sheets.odds import Reading, awaited
from battledeck_qt.voyage.pieces.bouts import Bouts, Fights

TRIALS = 60


def ways_of(fight: Affair, kind: DuelKind) -> Fights:
    board: Fights = {
        "On the board" if isinstance(fight, Clash) else "The skirmish": (fight, "board")
    }
    return {f"As {KINDS[kind].one}": (fight, "duel"), **board} if may_duel(fight) else board


def readings(bouts: Bouts, fight: Affair, kind: DuelKind) -> list[Reading]:
    return [
        _reading(name, odds)
        if (odds := bouts.odds.get(name))
        else awaited(name, failed=bouts.failed)
        for name in ways_of(fight, kind)
    ]


def _reading(name: str, odds: Odds) -> Reading:
    (low, high), neither = odds.interval, odds.share("drew", "fled")
    help = (
        f"You won {odds.fates.count('won')} of {odds.trials} simulated fights, with normal tactics "
        f"on both sides and dice of their own. The true chance is very likely between {low:.0%} "
        f"and {percent(high)}."
    )
    trust = f"{100 * low:.0f}–{high:.0%}, from {count(odds.trials, 'trial')}"
    trust += f" · outright {odds.chance - odds.routs / odds.trials:.0%}" * bool(odds.routs)
    help += f"\nIn {odds.routs} of those wins the enemy was only driven off." * bool(odds.routs)
    shares = {"driven off": odds.share("routed"), "undecided": neither}
    others = (f" · {words} {share:.0%}" for words, share in shares.items() if share)
    rest = f"Beaten {odds.share('lost'):.0%}{''.join(others)}"
    return Reading(name, f"{odds.chance:.0%} to win", (trust, rest), help, odds.chance, (low, high))
