"""The odds of a battle, in words for their bars."""

from battledeck.conquest.odds import Odds
from battledeck.core.words import count
from battledeck.mechanics.confidence import wilson
from battledeck.variants.kinds import KINDS
from battledeck_qt.conquest.battle.outlook import Outlook
from battledeck_qt.sheets.odds import Reading, awaited


def reading(name: str, odds: Odds, capture: float | None, *, defending: bool) -> Reading:
    wins = odds.stands if defending else odds.wins
    ours, theirs = (
        (odds.defenders, odds.attackers) if defending else (odds.attackers, odds.defenders)
    )
    chance, (low, high) = wins / odds.trials, wilson(wins, odds.trials)
    help = (
        f"You {'held' if defending else 'won'} the sector in {wins} of {odds.trials} simulated "
        f"battles, with normal tactics on both sides and dice of their own. The true chance is "
        f"very likely between {low:.0%} and {high:.0%}.\n"
        f"On average you lose {ours.ships:.1f} ships, or {ours.points:.0%} of your points, and the "
        f"enemy {theirs.ships:.1f}, or {theirs.points:.0%}. Your survivors take {ours.damage:.0%} "
        "damage."
    )
    trust = f"{100 * low:.0f}–{high:.0%}, from {count(odds.trials, 'trial')}"
    falls = "" if capture is None else f" · system falls {capture:.0%}"
    losses = f"Ships lost: {ours.ships:.1f} of yours, {theirs.ships:.1f} of theirs"
    figure = f"{chance:.0%} to {'hold' if defending else 'win'}"
    return Reading(name, figure, (trust + falls, losses), help, chance, (low, high))


def readings(outlook: Outlook, *, defending: bool) -> list[Reading]:
    names = {"board": "On the board", "duels": f"As {KINDS[outlook.kind].many}"}
    return [
        reading(names[way], odds, outlook.capture(way), defending=defending)
        if (odds := outlook.odds(way))
        else awaited(names[way], failed=outlook.failed)
        for way in outlook.ways
    ]
