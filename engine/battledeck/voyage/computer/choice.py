"""A captain's other aims, and its choice of the one that pays best for its time."""

from collections.abc import Iterator
from math import cos, sin, tau

from battledeck.voyage import finds, ships, yard
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer import ashore, haggling, outfitting, raids, workings
from battledeck.voyage.computer.aim import Aim, Motive
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.pilot.errands import new_stars
from battledeck.voyage.stars import EARTH

_RESOLVE = 1.4
"""What an aim gains for being the one in hand, so that a captain does not dither."""
_CASHED = 0.45
"""The share of ore's price that is put down to selling it, and not to mining it."""
_OUTBID = 0.3
"""The share of the lots that it waits for which it expects to win."""
_HEADING_LASTS = 25
_DANGER = 0.35
_SECOND_THOUGHTS = 3
"""The most adventures that it plans in full, to see whether they keep their promise."""


def _go(outlook: Outlook, star: int, wait: int = 1) -> Errand:
    here = star == outlook.captain.star
    return (
        Errand("rest", star, level=min(10_000, outlook.turn + wait))
        if here
        else Errand("travel", star)
    )


def _lots(outlook: Outlook, first: int) -> Iterator[tuple[float, int, str]]:
    """Earth's that it could bid for: what it would gain, the turns until each, and its name."""
    for ahead, lot in list(enumerate(outlook.view.world.lots))[first : first + 3]:
        if lot.reserve <= outlook.captain.credits:
            gain = _OUTBID * (outfitting.worth(outlook, lot.part) - 1.5 * lot.reserve)
            if gain > 0:
                yield gain, ahead, ships.part_name(outlook.setup, lot.part)


def _markets(outlook: Outlook) -> Iterator[Aim]:
    """Whatever can be done at this star has been done, but for lots that are yet to come."""
    setup, captain = outlook.setup, outlook.captain
    if captain.star == EARTH:
        for gain, ahead, name in _lots(outlook, 1):
            yield Aim("auction", "dealing", EARTH, _go(outlook, EARTH, ahead), gain, ahead, name)
    for star in outlook.markets.keys() - {captain.star}:
        trade, lot = haggling.business(outlook, star), ""
        keen = _CASHED * outlook.hunger("commerce") * (2 if outlook.room < 20 else 1)
        gains: dict[Motive, float] = {
            "sell": keen * trade.takings + trade.premium * (star != EARTH),
            "stores": 1.5 * trade.stores,
            "freight": trade.freight,
        }
        if star == EARTH:
            lots = _lots(outlook, round(outlook.turns_to(EARTH)))
            gains["auction"], _, lot = max(lots, default=(0, 0, ""))
            scrap = sum(yard.scrap_price(setup, part) for part in captain.spares) * _CASHED
            gains["yard"] = scrap + setup.tuning.trade.modules[0] * len(
                outfitting.plain_wants(outlook)
            )
        motive = max(gains, key=gains.__getitem__)
        yield Aim(motive, "dealing", star, _go(outlook, star), sum(gains.values()), 0.5, lot)


def _frontier(outlook: Outlook) -> Iterator[Aim]:
    """Each captain has a heading of its own, so that they do not all race for one star."""
    tuning, sky, view = outlook.setup.tuning, outlook.sky, outlook.view
    here, heading = sky.star(outlook.captain.star), tau * outlook.mood("way", lasts=_HEADING_LASTS)
    new = list(new_stars(view, here.id, 12))
    for star in {*new[:6], *(each for each in new if not each.shines)}:
        points = 1 if star.shines else tuning.space.hidden_points
        site = tuning.crew.sites / 100 if star.shines else 1
        prize = 0.4 * tuning.trade.modules[finds.usual_tech(view, star.id) - 1]
        along = (star.x - here.x) * cos(heading) + (star.y - here.y) * sin(heading)
        gain = 1.5 * points * tuning.credits_a_point * outlook.hunger("science") + site * prize
        gain *= 1 + 0.3 * along / here.distance(star)
        yield Aim("explore", "exploring", star.id, Errand("explore", star.id), gain, 0)


def _adventures(outlook: Outlook) -> Iterator[Aim]:
    for star, secret, site in ashore.sites(outlook):
        if star != outlook.captain.star:
            name = outlook.setup.catalogue.adventures[site.adventure].name
            gain = ashore.promise(outlook, star, site) + 3 * outlook.setup.tuning.credits_a_point
            errand = Errand("travel", star, secret)
            yield Aim(
                "adventure", "venturing", star, errand, gain * outlook.hunger("fieldcraft"), 1, name
            )


def _hunts(outlook: Outlook) -> Iterator[Aim]:
    """With no prey in sight, a pirate makes for a star where some ship has just been."""
    fame = 8 * outlook.setup.tuning.credits_a_point * outlook.hunger("weaponry")
    for worth, other in raids.prey(outlook):
        name, errand = outlook.setup.sides[other.seat], _go(outlook, other.star)
        caught = 0.7 ** outlook.turns_to(other.star)
        yield Aim("hunt", "raiding", other.star, errand, (worth + fame) * caught, 1, name)
    if outlook.calling == "pirate" and raids.spoiling(outlook):
        seen = {each.star for each in outlook.view.world.captains} | {EARTH}
        for star, turn in outlook.view.world.visits.items():
            if turn >= outlook.turn - 1 and star not in seen:
                yield Aim("lurk", "raiding", star, _go(outlook, star), fame * 0.6, 1)


def _company(outlook: Outlook) -> Iterator[Aim]:
    """A follower closes up when there is prey about, or a pirate."""
    captain = outlook.captain
    if captain.leader is not None:
        chief = outlook.view.world.captains[captain.leader]
        called = raids.spoiling(outlook) if outlook.calling == "pirate" else raids.threats(outlook)
        if called and chief.star not in (EARTH, captain.star):
            gain, name = outlook.setup.tuning.trade.modules[2], outlook.setup.sides[chief.seat]
            yield Aim("escort", "dealing", chief.star, Errand("escort"), gain, 0.5, name)


def _rate(outlook: Outlook, aim: Aim, perils: list[int]) -> float:
    captain, sky = outlook.captain, outlook.sky
    turns = outlook.turns_to(aim.star) + aim.turns
    rate = outlook.bent.tastes[aim.pursuit] * aim.gain / max(1, turns)
    rate *= 1 + outlook.wits.whim * (2 * outlook.mood(aim.pursuit, aim.star, lasts=15) - 1)
    if (last := captain.errand) and (last.task, last.star) == (aim.errand.task, aim.errand.star):
        rate *= _RESOLVE
    if (out := sky.distance(EARTH, aim.star)) > outlook.leash:
        rate *= max(0.3, outlook.leash / out) * (
            0.5 if out > sky.distance(EARTH, captain.star) else 1
        )
    if aim.star != EARTH and any(sky.distance(aim.star, each) <= 3 for each in perils):
        rate *= _DANGER if aim.motive != "escort" else 1
    return rate * (0.1 if outlook.wits.ambitious and turns > outlook.turns_left + 1 else 1)


def _sound(outlook: Outlook, aim: Aim) -> bool:
    wanted = aim.star, aim.errand.secret
    sites = (site for star, secret, site in ashore.sites(outlook) if (star, secret) == wanted)
    return aim.motive != "adventure" or ashore.worth_landing(outlook, aim.star, next(sites))


def best_aim(outlook: Outlook) -> Aim:
    sources = (
        *(workings.deposits, workings.prospects, workings.wrecks),
        *(_markets, _frontier, _adventures, _hunts, _company),
    )
    perils = [each.star for each in raids.threats(outlook)] if outlook.wits.wary else []
    aims = [aim for source in sources for aim in source(outlook) if aim.gain > 0]
    aims.sort(key=lambda aim: (-_rate(outlook, aim, perils), aim.star))
    likely = aims[:_SECOND_THOUGHTS] + [aim for aim in aims if aim.motive != "adventure"]
    home = Aim("home", "dealing", EARTH, _go(outlook, EARTH), 0, 0)
    return next((aim for aim in likely if _sound(outlook, aim)), home)
