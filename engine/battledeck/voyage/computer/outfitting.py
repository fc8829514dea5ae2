"""Which modules a captain keeps, bids for, buys and gets rid of."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.voyage import auctions, ships, yard
from battledeck.voyage.business import Release
from battledeck.voyage.check import MOST_PURCHASES
from battledeck.voyage.commands import Bid, Sale
from battledeck.voyage.computer.haggling import DEAREST
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Lot, Part
from battledeck.voyage.tuning import VITAL

_PAYBACK = 30
"""The turns that a module needs, to earn what its slot is worth."""
_MOST_PAYBACKS = 2.5
_PLAIN_SLOT = 35
"""A slot that is worth less is not filled from the yard."""
_MOST_BID = 1.5
"""Over the usual price."""
_ASKED = 0.6
"""Of the usual price: its reserve on a spare, and so what any useful module should fetch."""
_SPARES = 2
"""So many good spares are carried in the hope of a buyer. The rest are scrapped."""
_PLAIN = {"weapon": "beam", "defence": "shield"}
"""What it asks the yard for, if the catalogue has it."""


def strength(setup: Setup, part: Part) -> float:
    """Its tech level, and for a weapon its hits too. Troops win few duels."""
    kind = ships.type_of(setup, part)
    return part.tech * (kind.weapon.hits / 3 if kind.weapon else 1)


def _places(outlook: Outlook, parts: Sequence[Part]) -> dict[int, float]:
    """By id, the worth in credits of each part that has a slot, from the greatest."""
    setup, taken, worths = outlook.setup, dict[str, int](), []
    unit = setup.tuning.trade.modules[1] / 100
    for part in sorted(parts, key=lambda part: (-strength(setup, part), part.id)):
        role = ships.type_of(setup, part).role
        slots, place = outlook.bent.slots.get(role, ()), taken.get(role, 0)
        taken[role] = place + 1
        if place < len(slots):
            worth = unit * slots[place] * strength(setup, part)
            worths.append((role in VITAL and not place, worth, part.id))
    return {id: w for _, w, id in sorted(worths, reverse=True)[: setup.tuning.most_modules]}


def _owned(outlook: Outlook) -> list[Part]:
    return [*outlook.captain.parts, *outlook.captain.spares]


def improvement(outlook: Outlook, part: Part) -> float:
    """In credits, how much better the ship would be for it. It is less if its ore is scarce."""
    owned, setup = _owned(outlook), outlook.setup
    gain = sum(_places(outlook, [*owned, part]).values()) - sum(_places(outlook, owned).values())
    ore = ships.fuel_of(setup, part)
    sold = any(ore in market and market[ore].stock for market in outlook.markets.values())
    found = ore in outlook.captain.ore or any(s.ore == ore for s in outlook.view.world.secrets)
    return gain * min(_MOST_PAYBACKS, outlook.turns_left / _PAYBACK) * (1 if sold or found else 0.6)


def worth(outlook: Outlook, part: Part) -> float:
    """What it would gladly pay. A fitted module counts in the score, and any can be scrapped."""
    setup, gain = outlook.setup, improvement(outlook, part)
    if not gain:
        return yard.scrap_price(setup, part)
    return gain + _ASKED * ships.part_worth(setup, part)


def limit(outlook: Outlook, lot: Lot) -> int:
    """Its bid, or 0. The winner pays what the next one bid, so it has no reason to bid less."""
    usual = ships.part_worth(outlook.setup, lot.part)
    keen = 0.8 + 0.3 * outlook.mood("bid", lot.part.id)
    most = min(worth(outlook, lot.part), _MOST_BID * usual) * keen
    credits = int(min(most, outlook.captain.credits, DEAREST))
    return credits if credits >= lot.reserve and lot.seller != outlook.view.seat else 0


def bids(outlook: Outlook) -> tuple[Bid, ...]:
    """For the one lot that is the best bargain, so that it can pay for whatever it wins."""
    lots = auctions.lots_at(outlook.view, outlook.captain.star)
    offers = [
        (most - lot.reserve, Bid(lot.part.id, most))
        for lot in lots
        if (most := limit(outlook, lot))
    ]
    return (max(offers, key=lambda offer: offer[0])[1],) if offers else ()


def plain_wants(outlook: Outlook) -> list[str]:
    """The types that would fill its empty slots, from the most useful, as far as it can pay."""
    setup, owned, wants = outlook.setup, _owned(outlook), []
    types = setup.catalogue.fleet.modules
    for role, slots in outlook.bent.slots.items():
        have = sum(ships.type_of(setup, part).role == role for part in owned)
        able = sorted((id != _PLAIN.get(role), id) for id, t in types.items() if t.role == role)
        wants += [(slot, able[0][1]) for slot in slots[have:] if able and slot >= _PLAIN_SLOT]
    room = max(0, setup.tuning.most_modules - len(_places(outlook, owned)))
    paid = outlook.captain.credits * 2 // 3 // setup.tuning.trade.modules[0]
    most = min(room, paid, MOST_PURCHASES) if outlook.turns_left > _PAYBACK // 3 else 0
    return [type for _, type in sorted(wants, reverse=True)[:most]]


class Refit(NamedTuple):
    fitted: tuple[int, ...] | None
    scrap: tuple[int, ...]
    sale: Sale | None
    release: tuple[Release, ...]


def _keepers(outlook: Outlook) -> set[int]:
    """The score counts a fitted module at its full price, so at the last it fits the dearest."""
    setup, owned = outlook.setup, _owned(outlook)
    kept = {*_places(outlook, owned)}
    if outlook.turns_left < _PAYBACK // 2:
        rest = sorted((p for p in owned if p.id not in kept), key=lambda part: -part.tech)
        kept |= {p.id for p in rest[: setup.tuning.most_modules - len(kept)] if p.tech > 1}
    return kept


def refit(outlook: Outlook) -> Refit:
    captain, setup, kept = outlook.captain, outlook.setup, _keepers(outlook)
    fitted = tuple(part.id for part in _owned(outlook) if part.id in kept)
    unwanted = sorted(
        (p for p in _owned(outlook) if p.id not in kept and not p.people), key=lambda p: -p.tech
    )
    # A spare that no captain has bought may be given up on.
    carried = [p for p in unwanted[:_SPARES] if p.tech > 1 and outlook.mood("spare", p.id) > 0.2]
    scrap = tuple(
        part.id
        for part in unwanted
        if captain.star == EARTH and part not in carried and part in captain.spares
    )
    sale = None
    if offered := [part for part in unwanted if part.id not in scrap and part.tech > 1]:
        part = offered[outlook.turn // 2 % len(offered)]
        sale = Sale(part.id, max(1, min(DEAREST, int(_ASKED * ships.part_worth(setup, part)))))
    same = fitted == tuple(part.id for part in captain.parts)
    release = tuple(Release(p.id) for p in captain.spares if p.people and p.id not in kept)
    return Refit(None if same else fitted, scrap, sale, release)
