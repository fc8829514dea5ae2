"""What a captain does about an invasion: watch for it, hunt what it can beat, and flee the rest."""

from collections.abc import Iterator

from battledeck.voyage import ships
from battledeck.voyage.cards import Scan
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.outlook import Outlook, remembered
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
_AHEAD = 14
"""Turns, for which it follows a raider's march."""
_VIGILANCE = 0.3
"""The share of turns on which it scans, while it knows of an invasion and not where it is."""
_PEERING = 4
"""The most sensor levels that it spends on a look at a raider."""


def _coming(outlook: Outlook) -> Invasion | None:
    return outlook.view.world.invasion if outlook.met("invasions") else None


def _roused(outlook: Outlook) -> Invasion | None:
    """Most captains leave an invasion to the others, until Earth is besieged."""
    if (invasion := _coming(outlook)) is None or invasion.sacks or outlook.wits.ambitious:
        return invasion
    whim = outlook.mood("duty", invasion.arrives, lasts=FOR_EVER)
    return invasion if whim < _DUTIFUL * outlook.bent.tastes["defending"] else None


def news_worth(outlook: Outlook) -> float:
    """Of a rumour, while there is a weakness to learn."""
    invasion, known = _roused(outlook), foreknown(outlook.view.world, outlook.view.seat)
    unknown = invasion and ({each.number for each in invasion.raiders} | {POSITION}) - known
    return outlook.setup.laws.invasions.bounty / 2 if unknown else 0


def watch(outlook: Outlook, plan: Plan) -> Plan:
    """For the fleet's position now and then, and for the weakness of any raider that is near."""
    if not news_worth(outlook) or Scan() in plan.deck:
        return plan
    known, here = foreknown(outlook.view.world, outlook.view.seat), plan.captain.star
    strange = (each for each in _located(outlook) if each.number not in known)
    gaps = [
        outlook.sky.distance(here, each.star) for each in strange if advance.raging(outlook.view)
    ]
    levels = max(1, min(gaps, default=99) - outlook.setup.tuning.space.scan - 1)
    if levels <= min(_PEERING, plan.stock("sensor") // 2):
        return doing(plan, Scan(), levels) or plan
    keen = POSITION not in known and outlook.mood("watch") < _VIGILANCE
    return (doing(plan, Scan(), 1) if keen else None) or plan


@remembered
def _beatable(outlook: Outlook, raider: Raider) -> bool:
    invasion, captain = _coming(outlook), outlook.captain
    assert invasion is not None
    foe = raids.raid_on(outlook.view, invasion, raider, captain).auxiliaries[0]
    theirs = ships.power(outlook.setup, Captain(captain.seat, captain.star, foe.parts))
    return ships.power(outlook.setup, captain) >= _NERVE * theirs


@remembered
def _march(outlook: Outlook, raider: Raider) -> list[tuple[int, int]]:
    """Each coming turn on which it can be met, with its star."""
    invasion, star, found = _coming(outlook), raider.star, []
    assert invasion is not None
    for turn in range(outlook.turn, min(outlook.turn + _AHEAD, invasion.sacks or FOR_EVER) + 1):
        found += [(turn, star)] * (turn >= invasion.arrives)
        if advance.moves_on(outlook.view, invasion, turn):
            star = advance.next_star(outlook.sky, star)
    return found


def _located(outlook: Outlook) -> list[Raider]:
    invasion = _coming(outlook)
    safe = outlook.captain.truce >= outlook.turn
    return [r for r in invasion.raiders if r.star != UNSEEN] if invasion and not safe else []


def aims(outlook: Outlook) -> Iterator[Aim]:
    """The first place where it could be in time to meet each raider that it can beat."""
    for raider in (
        each for each in _located(outlook) if _roused(outlook) and _beatable(outlook, each)
    ):
        invasion, setup = _coming(outlook), outlook.setup
        assert invasion is not None
        gain = setup.laws.invasions.bounty + setup.tuning.trade.modules[invasion.tech - 1]
        for turn, star in _march(outlook, raider):
            if (wait := turn + 1 - outlook.turn - outlook.turns_to(star)) >= 0:
                errand = Errand("rest" if star == outlook.captain.star else "travel", star)
                yield Aim(
                    "raider",
                    "defending",
                    star,
                    errand,
                    gain,
                    wait + 1,
                    invasion.name_of(raider.number),
                )
                break


def perils(outlook: Outlook) -> set[int]:
    """The stars where a raider that would beat it will soon be."""
    feared = (each for each in _located(outlook) if not _beatable(outlook, each))
    return {star for raider in feared for _, star in _march(outlook, raider)[:3]}
