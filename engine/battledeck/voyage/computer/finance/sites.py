"""Where a gate would pay, and the journeys that a captain makes to build one."""

from collections.abc import Iterator

from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.characters import ADVISER
from battledeck.voyage.computer.finance.values import earnings, purse
from battledeck.voyage.computer.journeys import errand_to
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.gates.records import GATE, Company
from battledeck.voyage.stars import EARTH

_TOO_LATE = 30
"""With fewer turns left it builds nothing."""
_ENTERPRISE, _ENTERPRISE_LASTS = 0.5, 50
"""The share of captains who would found a company, and the turns until they think again."""
_SPARE_CHARTERS = 3
"""It leaves so many to the players."""
_SEEDLING = 3
"""The gates that a company builds before it asks what they earn."""
_HURDLE = 0.15
"""In fees a turn: what each must earn, for there to be more."""
_APART = 7
"""Parsecs from any other gate, for one that has no market to serve."""
_NEIGHBOURHOOD, _LATELY, _BUSY = 5, 30, 5
"""A star is busy if, within so many parsecs and turns, so many stars have been visited."""
_PAYS_FOR, _TRAFFIC = 80, 0.3
"""The turns that it counts a new gate's takings for, and the fees that it expects in each."""


def own_company(outlook: Outlook) -> Company | None:
    """The largest that it chairs."""
    chaired = outlook.view.world.exchange.chaired_by(outlook.view.seat)
    return max(chaired, key=lambda each: len(each.gates), default=None)


def _expanding(outlook: Outlook) -> bool:
    """Whether it has the will and the credits for another gate."""
    laws, company = outlook.setup.laws.gates, own_company(outlook)
    if outlook.turns_left < _TOO_LATE or purse(outlook) < GATE - (
        company.capital if company else 0
    ):
        return False
    if company is None:
        room = len(outlook.view.world.exchange.companies) < max(1, laws.companies - _SPARE_CHARTERS)
        return room and outlook.mood("enterprise", lasts=_ENTERPRISE_LASTS) < _ENTERPRISE
    gates = len(company.gates)
    return gates < _SEEDLING or earnings(outlook, company) >= _HURDLE * laws.fee * gates


def _busy(outlook: Outlook, star: int) -> bool:
    world, sky = outlook.view.world, outlook.sky
    if EARTH not in (gates := world.exchange.gates):
        return False
    if any(sky.distance(star, gate) < _APART for gate in gates):
        return False
    visits = (world.visits.get(each.id) for each in sky.around(star, _NEIGHBOURHOOD))
    return sum(turn > outlook.turn - _LATELY for turn in visits if turn) >= _BUSY


def building(outlook: Outlook) -> bool:
    """Whether it would build where it is."""
    star = outlook.captain.star
    if outlook.view.world.exchange.owner(star) or not _expanding(outlook):
        return False
    return star in outlook.markets or _busy(outlook, star)


def aims(outlook: Outlook) -> Iterator[Aim]:
    """Markets that lack a gate. Earth is the end of most journeys, so it is worth two."""
    if outlook.wits == ADVISER:  # Suggest builds nothing, so it would go for nothing.
        return
    if not (outlook.met("gates") and _expanding(outlook)) or building(outlook):
        return
    gain = _TRAFFIC * outlook.setup.laws.gates.fee * min(_PAYS_FOR, outlook.turns_left)
    for star in outlook.markets.keys() - {*outlook.view.world.exchange.gates}:
        yield Aim(
            "gate", "dealing", star, errand_to(outlook, star), gain * (1 + (star == EARTH)), 0
        )
