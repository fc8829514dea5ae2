"""The aims of a miner: deposits to work, stars to prospect, and wrecks to salvage."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from battledeck.mechanics.coins import chance
from battledeck.voyage import finds, ships, tasks
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer import haggling, outfitting
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.outlook import Outlook, remembered
from battledeck.voyage.ores import COMMON, cruder, ore_of
from battledeck.voyage.stars import EARTH, Star

_PROSPECTED = 12
"""Parsecs from the ship, within which it thinks of the nearest star of each type."""
_CARRIAGE = 0.4
"""The share of the way to Earth that one load is charged with."""
_LEAST_LOAD = 8
_LONG_SHOT = 0.1
_levels_found = cache(tasks.levels_found)


@remembered
def load_worth(outlook: Outlook, ore: str, units: float) -> float:
    """Some would feed its own modules, or be refined to. The rest is for sale."""
    total, usual = 0.0, ships.ore_worth(outlook.setup, ore)
    for fuel, share in ((ore, 1), (cruder(ore), 0.7)) if ore != COMMON else ():
        if lack := outlook.lack(fuel):
            burnt = min(units, 2 * lack)
            total += burnt * share * ships.ore_worth(outlook.setup, fuel) * outlook.urgency(fuel)
            units -= burnt
    total /= outlook.bent.tastes["mining"]  # Its needs are the same, whatever its taste for it.
    glut = 1 / (1 + outlook.surplus(ore) / 60)
    wanted = 1 + 0.05 * min(4, outlook.burners.get(ore, 0))
    return total + units * max(haggling.resale(outlook, ore) * wanted, usual / 5) * glut


@remembered
def _digging(outlook: Outlook, units: int) -> float:
    """The turns that it takes to get a load aboard."""
    drives = outlook.fitted("impulse")
    heads = outlook.skill("engineering").bit_length()
    tech = sum(part.tech for part in drives) / len(drives)
    cards = units / (outlook.setup.tuning.mining.rare * (tech + heads))
    unready = max(0, cards - sum(part.cards for part in drives) / 2)
    work = max(2 * cards / max(2, outlook.cards_a_turn), unready * tech / outlook.flow("impulse"))
    return max(1, work)


def _fetching(outlook: Outlook, star: int, units: int) -> float:
    return _digging(outlook, units) + _CARRIAGE * outlook.turns_to(EARTH, star)


def deposits(outlook: Outlook) -> Iterator[Aim]:
    for secret in outlook.view.world.secrets if outlook.room >= _LEAST_LOAD else ():
        if secret.kind == "exploration":
            units, errand = min(secret.units, outlook.room), Errand("mine", secret.star, secret.id)
            gain = load_worth(outlook, secret.ore, units) * outlook.hunger("engineering")
            turns = _fetching(outlook, secret.star, units)
            yield Aim("mine", "mining", secret.star, errand, gain, turns, secret.ore)


def _grounds(outlook: Outlook) -> list[Star]:
    """Here, wherever it was going, and the nearest unworked star of each type."""
    here, errand, sky = outlook.captain.star, outlook.captain.errand, outlook.sky
    worked = {strike.star for strike in outlook.view.world.strikes}
    nearest = {
        star.letter: star
        for star in reversed(sky.around(here, _PROSPECTED))
        if (star.shines or star.id in outlook.captain.chart) and star.id not in worked
    }
    stars = [sky.star(here), *nearest.values()]
    bound = errand.star if errand and errand.task == "prospect" else None
    if bound is not None and tasks.known(outlook.view, outlook.captain, bound):
        stars.append(sky.star(bound))
    return stars


def _prospect(outlook: Outlook, star: Star, level: int, sensors: int) -> Aim | None:
    tries = outlook.skill("science")
    roll = tasks.prospect(outlook.view, replace(outlook.captain, star=star.id), level, "", 0)
    levels = max(1, min(roll.wanted, sensors))
    struck = [strike.ore for strike in outlook.view.world.strikes if strike.star == star.id]
    units = min(
        outlook.room, finds.deposit_size(outlook.setup, outlook.captain, tries.bit_length())
    )
    found, gain = 0.0, 0.0
    for named, odds in _levels_found(level).items():
        ore = ore_of(star.letter, named)
        odds *= chance(tries, max(roll.floor, roll.difficulty - levels) + 2 * struck.count(ore))
        found, gain = found + odds, gain + odds * load_worth(outlook, ore, units)
    if found < _LONG_SHOT:
        return None
    # The first try or so is paid for with the cards in hand.
    tried = max(1, (1 / found - 0.5) * max(0.5, levels / outlook.flow("sensor")))
    errand, gain = Errand("prospect", star.id, level=level), gain * outlook.hunger("engineering")
    turns = tried + _fetching(outlook, star.id, units)
    return Aim("prospect", "mining", star.id, errand, gain / found, turns, star.letter)


def prospects(outlook: Outlook) -> Iterator[Aim]:
    if outlook.room < 2 * _LEAST_LOAD:
        return
    cards = sorted((p.tech for p in outlook.fitted("sensor") for _ in range(4)), reverse=True)
    sensors = sum(cards[: max(1, outlook.cards_a_turn - 1)])
    for star in _grounds(outlook):
        yield from filter(None, (_prospect(outlook, star, n, sensors) for n in (1, 2, 3)))


def wrecks(outlook: Outlook) -> Iterator[Aim]:
    for secret in outlook.view.world.secrets:
        if part := secret.part:
            task = tasks.salvage(outlook.view, outlook.captain, part.tech, 0)
            short = task.difficulty - 4 * sum(each.tech for each in outlook.fitted("impulse"))
            errand, name = (
                Errand("salvage", secret.star, secret.id),
                ships.part_name(outlook.setup, part),
            )
            gain, turns = (
                outfitting.worth(outlook, part),
                1 / max(0.01, chance(task.tries, max(task.floor, short))),
            )
            yield Aim("salvage", "salvaging", secret.star, errand, gain, turns, name)
