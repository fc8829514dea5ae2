"""The choice of the aim that pays a captain best for its time."""

from battledeck.voyage.computer import (
    ashore,
    defence,
    diplomacy,
    finance,
    intrigue,
    journeys,
    raids,
    statecraft,
    workings,
)
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.stars import EARTH

_SOURCES = (
    workings.deposits,
    workings.prospects,
    workings.wrecks,
    journeys.markets,
    journeys.frontier,
    journeys.adventures,
    journeys.hunts,
    journeys.company,
    diplomacy.aims,
    finance.aims,
    intrigue.aims,
    defence.aims,
    statecraft.aims,
)
_WHIM_LASTS = 15
_RESOLVE = 1.4
"""What an aim gains for being the one in hand, so that a captain does not dither."""
_DANGER, _TOO_NEAR = 0.35, 3
"""What is left of an aim's worth, within so many parsecs of a ship that it fears."""
_TOO_LATE = 0.1
_SECOND_THOUGHTS = 3
"""The most adventures that it plans in full, to see whether they keep their promise."""


def _homesickness(outlook: Outlook, star: int) -> float:
    """Beyond its leash it likes a star less, and half as much again if that leads further out."""
    out, now = (outlook.sky.distance(EARTH, each) for each in (star, outlook.captain.star))
    return 1 if out <= outlook.leash else max(0.3, outlook.leash / out) * (0.5 if out > now else 1)


def _rate(outlook: Outlook, aim: Aim, perils: list[int]) -> float:
    """In credits a turn, as this captain sees it."""
    turns, last = outlook.turns_to(aim.star) + aim.turns, outlook.captain.errand
    whim = 2 * outlook.mood(aim.pursuit, aim.star, lasts=_WHIM_LASTS) - 1
    rate = outlook.bent.tastes[aim.pursuit] * aim.gain / max(1, turns)
    rate *= 1 + outlook.wits.whim * whim
    if last and (last.task, last.star) == (aim.errand.task, aim.errand.star):
        rate *= _RESOLVE
    rate *= _homesickness(outlook, aim.star)
    exposed = aim.star != EARTH and aim.motive != "escort"
    if exposed and any(outlook.sky.distance(aim.star, each) <= _TOO_NEAR for each in perils):
        rate *= _DANGER
    return rate * (_TOO_LATE if outlook.wits.ambitious and turns > outlook.turns_left + 1 else 1)


def _sound(outlook: Outlook, aim: Aim) -> bool:
    wanted = aim.star, aim.errand.secret
    sites = (site for star, secret, site in ashore.sites(outlook) if (star, secret) == wanted)
    return aim.motive != "adventure" or ashore.worth_landing(outlook, aim.star, next(sites))


def best_aim(outlook: Outlook) -> Aim:
    perils = [each.star for each in raids.threats(outlook)] if outlook.wits.wary else []
    aims = [aim for source in _SOURCES for aim in source(outlook) if aim.gain > 0]
    overrun = defence.perils(outlook)
    aims = [aim for aim in aims if aim.star not in overrun]
    aims.sort(key=lambda aim: (-_rate(outlook, aim, perils), aim.star))
    likely = aims[:_SECOND_THOUGHTS] + [aim for aim in aims if aim.motive != "adventure"]
    home = Aim("home", "dealing", EARTH, journeys.errand_to(outlook, EARTH), 0, 0)
    return next((aim for aim in likely if _sound(outlook, aim)), home)
