"""What a captain asks of temples, and what it does with mana and with foreknowledge."""

from battledeck.voyage.business import Business, Foretell, Ordain
from battledeck.voyage.cards import Prophesy
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.religion import prophecy
from battledeck.voyage.religion.luck import foreseen, prophecy_of
from battledeck.voyage.religion.records import Creed
from battledeck.voyage.state import FOR_EVER, Officer

_DEVOUT, _CURIOUS = 0.3, 0.25
"""The share of captains who aim to be prophets, and of temples at which the rest ask once."""
_PRAYERS = 4
"""The most in a turn."""
_PROPHECY = 45
"""What one is worth to the devout, in credits."""
_REIGN = 3
"""The turns of upkeep that it saves up, before it becomes a prophet."""


def _devout(outlook: Outlook) -> bool:
    return outlook.mood("devout", lasts=FOR_EVER) < _DEVOUT


def _priest(outlook: Outlook) -> tuple[Officer, Creed, int]:
    """The officer whose kind of mana it has most of, with that kind and how much."""
    mana = outlook.captain.mana
    creeds = ((each, prophecy.creed_of(outlook.setup, each)) for each in outlook.captain.officers)
    return max(((o, creed, mana.get(creed, 0)) for o, creed in creeds), key=lambda each: each[2])


def prayers(outlook: Outlook, pod: Pod, influence: int) -> list[Prophesy]:
    if not (pod.temple and outlook.met("religion")):
        return []
    curious = (
        outlook.mood("temple", pod.id, lasts=FOR_EVER) < _CURIOUS
        and not outlook.captain.mana.get(_priest(outlook)[1], 0) > 12
    )
    paid = influence // prophecy.random_price(outlook.setup, outlook.captain)
    return [Prophesy(pod.id, _priest(outlook)[0].id)] * min(
        paid, _PRAYERS if _devout(outlook) else curious
    )


def temple_worth(outlook: Outlook, pod: Pod, influence: int) -> float:
    return _PROPHECY * len(prayers(outlook, pod, influence)) if _devout(outlook) else 0


def doomed(outlook: Outlook) -> bool:
    """It then keeps its cards for a better day."""
    return foreseen(outlook.view.world, outlook.view.seat) == "doomed"


def business(outlook: Outlook) -> list[Business]:
    """The devout save their mana. The rest spend it on a look at their own next turn."""
    laws, seat, (officer, creed, mana) = (
        outlook.setup.laws.religion,
        outlook.view.seat,
        _priest(outlook),
    )
    if _devout(outlook):
        ready = not outlook.captain.prophet and mana >= laws.prophet + _REIGN * laws.upkeep
        return [Ordain(creed)] * ready
    known = prophecy_of(outlook.view.world, seat, seat, outlook.turn + 1)
    able = mana >= prophecy.directed_price(outlook.setup, outlook.captain) and outlook.turns_left
    return [Foretell(officer.id, seat, outlook.turn + 1)] if able and not known else []


def reason(outlook: Outlook, order: Business) -> str:
    if isinstance(order, Ordain):
        return "become a prophet, for special cards in battle and prophecies at half cost"
    return "spend mana to learn next turn's luck"
