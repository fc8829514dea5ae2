"""What a captain does about an invasion: watch for it, hunt what it can beat, and flee the rest."""

from collections.abc import Iterator

from battledeck.voyage import ships
from battledeck.voyage.cards import Scan
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.invasions import advance, raids
from battledeck.voyage.invasions.omens import POSITION, foreknown
from battledeck.voyage.invasions.records import Invasion, Raider
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.state import FOR_EVER, UNSEEN, Captain

_NERVE = 1.3
"""Its power over a raider's, at which it would fight."""
_DUTIFUL = 0.25
"""The share of invasions that it goes out to meet, by its taste for that."""
_AHEAD, _SOON = 14, 2
"""The turns after this one for which it follows a raider's march: to meet it, and to avoid it."""
_VIGILANCE = 0.3
"""The share of turns on which it scans, while it knows of an invasion and not where it is."""
_PEERING = 4
"""The most sensor levels that it spends on a look at a raider."""


def _coming(outlook: Outlook) -> Invasion | None:
    return outlook.view.world.invasion if outlook.met("invasions") else None


def roused(outlook: Outlook) -> Invasion | None:
    """Most captains leave an invasion to the others, until Earth is besieged."""
    if (invasion := _coming(outlook)) is None or invasion.sacks or outlook.wits.ambitious:
        return invasion
    whim = outlook.mood("duty", invasion.arrives, lasts=FOR_EVER)
    return invasion if whim < _DUTIFUL * outlook.bent.tastes["defending"] else None


def _located(outlook: Outlook, invasion: Invasion) -> list[Raider]:
    """Under a truce it can meet none."""
    safe = outlook.captain.truce >= outlook.turn
    return [] if safe else [each for each in invasion.raiders if each.star != UNSEEN]


def news_worth(outlook: Outlook) -> float:
    """Of a rumour, while there is a weakness to learn."""
    if (invasion := roused(outlook)) is None:
        return 0
    facts = {POSITION, *(each.number for each in invasion.raiders)}
    known = foreknown(outlook.view.world, outlook.view.seat)
    return outlook.setup.laws.invasions.bounty / 2 if facts - known else 0


def _levels_to_study(outlook: Outlook, star: int, known: set[int]) -> int | None:
    """Of a Scan from a star, for the nearest raider whose weakness it has yet to learn."""
    invasion = advance.raging(outlook.view)
    strange = [r for r in _located(outlook, invasion) if r.number not in known] if invasion else []
    if not strange:
        return None
    gap = min(outlook.sky.distance(star, each.star) for each in strange)
    return max(1, gap - outlook.setup.tuning.space.scan - 1)


def watch(outlook: Outlook, plan: Plan) -> Plan:
    """For the fleet's position now and then, and for the weakness of any raider that is near."""
    if not news_worth(outlook) or Scan() in plan.deck:
        return plan
    known = foreknown(outlook.view.world, outlook.view.seat)
    levels = _levels_to_study(outlook, plan.captain.star, known)
    if levels and levels <= min(_PEERING, plan.stock("sensor") // 2):
        return doing(plan, Scan(), levels) or plan
    if POSITION not in known and outlook.mood("watch") < _VIGILANCE:
        return doing(plan, Scan(), 1) or plan
    return plan


def _beatable(outlook: Outlook, invasion: Invasion, raider: Raider) -> bool:
    setup, captain = outlook.setup, outlook.captain
    foe = raids.raid_on(outlook.view, invasion, raider, captain).auxiliaries[0]
    theirs = ships.power(setup, Captain(captain.seat, captain.star, foe.parts))
    return ships.power(setup, captain) >= _NERVE * theirs


def _march(outlook: Outlook, invasion: Invasion, star: int, turns: int) -> dict[int, int]:
    """A raider's star, by each turn on which it can be met: this one, and so many more."""
    stars = {}
    for turn in range(outlook.turn, min(outlook.turn + turns, invasion.sacks or FOR_EVER) + 1):
        if turn >= invasion.arrives:
            stars[turn] = star
        if advance.moves_on(outlook.view, invasion, turn):
            star = advance.next_star(outlook.sky, star)
    return stars


def aims(outlook: Outlook) -> Iterator[Aim]:
    """The first place where it could be in time to meet each raider that it can beat."""
    if (invasion := roused(outlook)) is None:
        return
    setup = outlook.setup
    gain = setup.laws.invasions.bounty + setup.tuning.trade.modules[invasion.tech - 1]
    for raider in (r for r in _located(outlook, invasion) if _beatable(outlook, invasion, r)):
        name = invasion.name_of(raider.number)
        for turn, star in _march(outlook, invasion, raider.star, _AHEAD).items():
            if (wait := turn + 1 - outlook.turn - outlook.turns_to(star)) >= 0:
                errand = Errand("rest" if star == outlook.captain.star else "travel", star)
                yield Aim("raider", "defending", star, errand, gain, wait + 1, name)
                break


def perils(outlook: Outlook, turns: int = _SOON) -> set[int]:
    """The stars where a raider that would beat it will be, this turn or within so many more."""
    if not outlook.wits.wary or (invasion := _coming(outlook)) is None:
        return set()
    feared = (r for r in _located(outlook, invasion) if not _beatable(outlook, invasion, r))
    return {star for r in feared for star in _march(outlook, invasion, r.star, turns).values()}


def blunders(outlook: Outlook, star: int) -> bool:
    """Whether ending this turn at a star would take it out of safety, and into a raider."""
    overrun = perils(outlook, turns=0)
    return star in overrun and outlook.captain.star not in overrun
