"""Aims that take a captain somewhere: a market, a new star, an adventure or another ship."""

from collections.abc import Iterator
from math import cos, sin, tau

from battledeck.voyage import finds, ships, yard
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer import ashore, haggling, outfitting, raids
from battledeck.voyage.computer.aim import CALL, Aim, Motive
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.pilot.errands import new_stars
from battledeck.voyage.stars import EARTH

_CASHED = 0.45
"""The share of ore's price that is put down to selling it, and not to mining it."""
_CRAMMED = 20
"""With less room than this, it is twice as keen to sell."""
_OUTBID, _HAMMER = 0.3, 1.5
"""The share of the lots that it waits for which it expects to win, and at what over the reserve."""
_LOTS = 3
_FRONTIER, _NEW_STARS = 12, 6
"""The parsecs within which it looks for new stars, and how many of the nearest it weighs."""
_HEADING_LASTS = 25
_VISIT, _ADVENTURE, _WIN = 1.5, 3, 8
"""The renown that each is taken to bring, over the turns for which its table counts it."""
_STAYS = 0.7
"""The chance that prey is still at its star a turn later."""
_LAST_TURN = 10_000
"""That an errand can name."""


def errand_to(outlook: Outlook, star: int, wait: int = 1) -> Errand:
    if star != outlook.captain.star:
        return Errand("travel", star)
    return Errand("rest", star, level=min(_LAST_TURN, outlook.turn + wait))


def _lots(outlook: Outlook, first: int) -> Iterator[tuple[float, int, str]]:
    """Earth's that it could bid for: what it would gain, the turns until each, and its name."""
    for ahead, lot in list(enumerate(outlook.view.world.lots))[first : first + _LOTS]:
        if lot.reserve <= outlook.captain.credits:
            gain = _OUTBID * (outfitting.worth(outlook, lot.part) - _HAMMER * lot.reserve)
            if gain > 0:
                yield gain, ahead, ships.part_name(outlook.setup, lot.part)


def markets(outlook: Outlook) -> Iterator[Aim]:
    """Whatever can be done at this star has been done, but for lots that are yet to come."""
    setup, captain = outlook.setup, outlook.captain
    if captain.star == EARTH:
        for gain, ahead, name in _lots(outlook, 1):
            yield Aim(
                "auction", "dealing", EARTH, errand_to(outlook, EARTH, ahead), gain, ahead, name
            )
    for star in outlook.markets.keys() - {captain.star}:
        trade, lot = haggling.business(outlook, star), ""
        keen = _CASHED * outlook.hunger("commerce") * (2 if outlook.room < _CRAMMED else 1)
        gains: dict[Motive, float] = {
            "sell": keen * trade.takings + trade.premium * (star != EARTH),
            "stores": 1.5 * trade.stores,
            "freight": trade.freight,
        }
        if star == EARTH:
            lots = _lots(outlook, round(outlook.turns_to(EARTH)))
            gains["auction"], _, lot = max(lots, default=(0, 0, ""))
            scrap = sum(yard.scrap_price(setup, part) for part in captain.spares) * _CASHED
            wants = outfitting.plain_wants(outlook)
            gains["yard"] = scrap + setup.tuning.trade.modules[0] * len(wants)
        motive = max(gains, key=gains.__getitem__)
        yield Aim(motive, "dealing", star, errand_to(outlook, star), sum(gains.values()), CALL, lot)


def frontier(outlook: Outlook) -> Iterator[Aim]:
    """Each captain has a heading of its own, so that they do not all race for one star."""
    tuning, sky, view = outlook.setup.tuning, outlook.sky, outlook.view
    here, heading = sky.star(outlook.captain.star), tau * outlook.mood("way", lasts=_HEADING_LASTS)
    new = list(new_stars(view, here.id, _FRONTIER))
    for star in {*new[:_NEW_STARS], *(each for each in new if not each.shines)}:
        points = 1 if star.shines else tuning.space.hidden_points
        site = tuning.crew.sites / 100 if star.shines else 1
        prize = 0.4 * tuning.trade.modules[finds.usual_tech(view, star.id) - 1]
        along = (star.x - here.x) * cos(heading) + (star.y - here.y) * sin(heading)
        gain = _VISIT * points * tuning.credits_a_point * outlook.hunger("science") + site * prize
        gain *= 1 + 0.3 * along / here.distance(star)
        yield Aim("explore", "exploring", star.id, Errand("explore", star.id), gain, 0)


def adventures(outlook: Outlook) -> Iterator[Aim]:
    fame = _ADVENTURE * outlook.setup.tuning.credits_a_point
    for star, secret, site in ashore.sites(outlook):
        if star != outlook.captain.star:
            name = outlook.setup.catalogue.adventures[site.adventure].name
            gain = (ashore.promise(outlook, star, site) + fame) * outlook.hunger("fieldcraft")
            yield Aim("adventure", "venturing", star, Errand("travel", star, secret), gain, 1, name)


def hunts(outlook: Outlook) -> Iterator[Aim]:
    """With no prey in sight, a pirate makes for a star where some ship has just been."""
    fame = _WIN * outlook.setup.tuning.credits_a_point * outlook.hunger("weaponry")
    for worth, other in raids.prey(outlook):
        name, errand = outlook.setup.sides[other.seat], errand_to(outlook, other.star)
        caught = _STAYS ** outlook.turns_to(other.star)
        yield Aim("hunt", "raiding", other.star, errand, (worth + fame) * caught, 1, name)
    if outlook.calling == "pirate" and raids.spoiling(outlook):
        seen = {each.star for each in outlook.view.world.captains} | {EARTH}
        for star, turn in outlook.view.world.visits.items():
            if turn >= outlook.turn - 1 and star not in seen:
                yield Aim("lurk", "raiding", star, errand_to(outlook, star), fame * 0.6, 1)


def company(outlook: Outlook) -> Iterator[Aim]:
    """A follower closes up when there is prey about, or a pirate."""
    captain = outlook.captain
    if captain.leader is not None:
        chief = outlook.view.world.captains[captain.leader]
        called = raids.spoiling(outlook) if outlook.calling == "pirate" else raids.threats(outlook)
        if called and chief.star not in (EARTH, captain.star):
            gain, name = outlook.setup.tuning.trade.modules[2], outlook.setup.sides[chief.seat]
            yield Aim("escort", "dealing", chief.star, Errand("escort"), gain, 0.5, name)
