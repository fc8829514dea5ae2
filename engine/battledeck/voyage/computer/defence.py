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
from battledeck.voyage.state import UNSEEN, Captain

_NERVE = 1.3
"""Its power over a raider's, at which it would fight."""
_AHEAD = 14
"""Turns, for which it follows a raider's march."""
_VIGILANCE = 0.3
"""The share of turns on which it scans, while it knows of an invasion and no weakness."""


def _coming(outlook: Outlook) -> Invasion | None:
    return outlook.view.world.invasion if outlook.met("invasions") else None


def news_worth(outlook: Outlook) -> float:
    """Of a rumour, while there is a weakness to learn."""
    invasion, known = _coming(outlook), foreknown(outlook.view.world, outlook.view.seat)
    unknown = invasion and ({each.number for each in invasion.raiders} | {POSITION}) - known
    return outlook.setup.laws.invasions.bounty / 2 if unknown else 0


def watch(outlook: Outlook, plan: Plan) -> Plan:
    keen = news_worth(outlook) and outlook.mood("watch") < _VIGILANCE and Scan() not in plan.deck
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
    for turn in range(outlook.turn, min(outlook.turn + _AHEAD, invasion.sacks or 10**9) + 1):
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
    for raider in (each for each in _located(outlook) if _beatable(outlook, each)):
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
