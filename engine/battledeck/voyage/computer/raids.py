"""Who is prey and who is a threat, and whom to follow."""

from battledeck.fleet.modules import CARDS
from battledeck.voyage import attacks, fleets, rankings, ships, spoils
from battledeck.voyage.cards import Attack
from battledeck.voyage.computer import outfitting
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.conditions import AtLeast
from battledeck.voyage.senate import levies
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import UNSEEN, Captain

_PACK_LASTS = 40
_PACKS = 0.35
"""The share of the time for which a pirate would rather follow a stronger one."""
_FLEET_REACH = 14
"""Parsecs from its leader, beyond which a follower gives it up."""
_SCORN = 0.5
"""The share of its usual odds that a pirate needs against a mark, and of its usual rest."""
_TEMPTING = 4
"""How many times more it would rather hunt a mark."""
_RESPITE = 10
"""The turns after a truce, for which a ship is still not worth robbing."""


def reputed(outlook: Outlook, other: Captain) -> str | None:
    return outlook.setup.profiles[other.seat].calling


def _mark(outlook: Outlook, other: Captain) -> bool:
    """A pirate takes a captain of no calling for a novice, with no friends."""
    return outlook.calling == "pirate" and reputed(outlook, other) is None


def _nerve(outlook: Outlook, other: Captain) -> int:
    return round(outlook.bent.nerve * (_SCORN if _mark(outlook, other) else 1))


def _spared(outlook: Outlook, other: Captain) -> bool:
    """Also a mark that is reloading, so that one fight does not bring on the next."""
    setup = outlook.setup
    if other.star == EARTH or (other.truce and other.truce + _RESPITE >= outlook.turn):
        return True
    spent = (p for p in other.parts if ships.is_a(setup, p, "weapon") and p.cards < CARDS)
    return _mark(outlook, other) and any(ships.fuel_of(setup, p) in other.ore for p in spent)


def might(outlook: Outlook, captain: Captain) -> int:
    """In a duel the strongest ship of a fleet meets the strongest of the other. A navy adds."""
    company = fleets.company(outlook.view, captain) if captain.star != UNSEEN else [captain]
    navy = sum(levies.power(outlook.view, each.seat) for each in company)
    return navy + max(ships.power(outlook.setup, each) for each in company)


def in_sight(outlook: Outlook) -> list[Captain]:
    """The strangers."""
    own = outlook.captain
    return [c for c in outlook.view.world.captains if c.star != UNSEEN and c.fleet != own.fleet]


def dangerous(outlook: Outlook, other: Captain) -> bool:
    """A pirate, or a captain of no calling who has been winning fights."""
    calling = reputed(outlook, other)
    blooded = rankings.table(outlook.view.world, "weaponry")[other.seat] > 0
    return calling == "pirate" or (calling is None and blooded)


def threats(outlook: Outlook) -> list[Captain]:
    own = outlook.captain
    if own.truce > outlook.turn or all(part.tech == 1 for part in own.parts):
        return []
    strangers = (each for each in in_sight(outlook) if dangerous(outlook, each))
    return [each for each in strangers if might(outlook, each) > 1.2 * might(outlook, own)]


def spoiling(outlook: Outlook, rest: float = 1) -> bool:
    """Whether it is ready for a fight, after some share of its usual rest."""
    captain, turn = outlook.captain, outlook.turn
    if not outlook.bent.tastes["raiding"] or turn <= outlook.wits.grace:
        return False
    fights = [deed.turn for deed in captain.deeds if deed.table == "weaponry"]
    beaten = [captain.truce - outlook.setup.tuning.truce] * bool(captain.truce)
    weapons = outlook.fitted("weapon")
    loaded = any(part.cards == CARDS for part in weapons)
    return loaded and all(turn - last >= rest * outlook.wits.lies_low for last in fights + beaten)


def prey(outlook: Outlook) -> list[tuple[float, Captain]]:
    """Those in sight that it would attack, each with what a win is worth to it."""
    if not spoiling(outlook, _SCORN):
        return []
    setup, rested, found = outlook.setup, spoiling(outlook), []
    own = might(outlook, outlook.captain)
    for other in in_sight(outlook):
        # A pirate leaves pirates alone, and anyone else attacks nobody but them.
        fair = (reputed(outlook, other) == "pirate") != (outlook.calling == "pirate")
        weak = 100 * own >= _nerve(outlook, other) * might(outlook, other)
        mark, prize = _mark(outlook, other), spoils.forfeit(setup, list(other.parts))
        if fair and weak and (rested or mark) and prize.tech > 1 and not _spared(outlook, other):
            worth = ships.part_worth(setup, prize) + outfitting.worth(outlook, prize) / 2
            found.append((worth * (_TEMPTING if mark else 1), other))
    return found


def attack(outlook: Outlook) -> Attack | None:
    """Its condition calls it off if the prey's friends have come by then."""
    captain, view = outlook.captain, outlook.view
    sensors = sum(part.tech * part.cards for part in outlook.fitted("sensor"))
    here = [e for e in prey(outlook) if not attacks.out_of_reach(view, captain, e[1], sensors)]
    if not here:
        return None
    _, target = max(here, key=lambda each: each[0])
    odds = 100 * fleets.strength(view, captain) // max(1, fleets.strength(view, target))
    return Attack(target.seat, when=AtLeast("odds", min(odds, _nerve(outlook, target)) * 4 // 5))


def _sociable(outlook: Outlook) -> bool:
    captain = outlook.captain
    followed = any(each.leader == captain.seat for each in outlook.view.world.captains)
    if followed or outlook.turn <= outlook.wits.grace:
        return False
    if outlook.calling == "pirate":
        return outlook.mood("pack", lasts=_PACK_LASTS) < _PACKS
    return outlook.wits.wary and (captain.leader is not None or bool(threats(outlook)))


def _could_lead(outlook: Outlook, other: Captain) -> bool:
    """A stronger ship of its own sort. It joins one at its star, and stays while it is near."""
    captain, setup = outlook.captain, outlook.setup
    if other.star == UNSEEN or other.leader is not None:
        return False
    reach = _FLEET_REACH if other.seat == captain.leader else 0
    pirate = outlook.calling == "pirate"
    return (
        outlook.sky.distance(captain.star, other.star) <= reach
        and ships.power(setup, other) > ships.power(setup, captain)
        and (reputed(outlook, other) == "pirate" if pirate else not dangerous(outlook, other))
    )


def leader(outlook: Outlook) -> int:
    """A seat, which is its own to follow nobody. Pirates make packs, and their prey convoys."""
    captain, setup = outlook.captain, outlook.setup
    others = outlook.view.world.captains if _sociable(outlook) else ()
    return max(
        (other for other in others if _could_lead(outlook, other)),
        key=lambda other: (other.seat == captain.leader, ships.power(setup, other)),
        default=captain,
    ).seat


def unwelcome(outlook: Outlook) -> tuple[int, ...]:
    """A pirate takes pirates, and anyone of no calling who can fight. Others take the peaceful."""
    setup, captain = outlook.setup, outlook.captain

    def welcome(other: Captain) -> bool:
        if outlook.calling != "pirate":
            return not dangerous(outlook, other)
        armed = 2 * ships.power(setup, other) >= ships.power(setup, captain)
        return dangerous(outlook, other) or (reputed(outlook, other) is None and armed)

    others = (each for each in outlook.view.world.captains if each.seat != captain.seat)
    return tuple(each.seat for each in others if not welcome(each))
