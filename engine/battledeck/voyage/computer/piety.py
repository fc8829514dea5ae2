"""What a captain asks of temples, and what it does with mana and with foreknowledge."""

from typing import NamedTuple

from battledeck.voyage.business import Business, Foretell, Ordain
from battledeck.voyage.cards import Prophesy
from battledeck.voyage.computer.outlook import Outlook, remembered
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.religion import prophecy
from battledeck.voyage.religion.luck import foreseen, prophecy_of
from battledeck.voyage.religion.records import Creed
from battledeck.voyage.state import FOR_EVER

_DEVOUT, _CURIOUS = 0.3, 0.25
"""The share of captains who aim to be prophets, and of temples at which the rest ask once."""
_PRAYERS = 4
"""The most in a turn."""
_PROPHECY = 45
"""What one is worth to the devout, in credits."""
_REIGN = 3
"""The turns of upkeep that it saves up, before it becomes a prophet."""


class _Priest(NamedTuple):
    officer: int
    creed: Creed
    mana: int


@remembered
def _devout(outlook: Outlook) -> bool:
    return outlook.mood("devout", lasts=FOR_EVER) < _DEVOUT


def _priest(outlook: Outlook) -> _Priest:
    """The officer whose kind of mana it has most of."""
    captain = outlook.captain
    creeds = {each.id: prophecy.creed_of(outlook.setup, each) for each in captain.officers}
    priests = (_Priest(id, creed, captain.mana.get(creed, 0)) for id, creed in creeds.items())
    return max(priests, key=lambda each: each.mana)


def prayers(outlook: Outlook, pod: Pod, influence: int) -> list[Prophesy]:
    """As many as it wants, and can pay for with so much influence."""
    if not (pod.temple and outlook.met("religion")):
        return []
    curious = outlook.mood("temple", pod.id, lasts=FOR_EVER) < _CURIOUS
    wanted = _PRAYERS if _devout(outlook) else int(curious)
    affordable = influence // prophecy.random_price(outlook.setup, outlook.captain)
    return [Prophesy(pod.id, _priest(outlook).officer)] * min(wanted, affordable)


def temple_worth(outlook: Outlook, pod: Pod, influence: int) -> float:
    return _PROPHECY * len(prayers(outlook, pod, influence)) if _devout(outlook) else 0


def doomed(outlook: Outlook) -> bool:
    """It then keeps its cards for a better day."""
    return foreseen(outlook.view.world, outlook.view.seat) == "doomed"


def business(outlook: Outlook) -> list[Business]:
    """The devout save their mana. The rest spend it on a look at their own next turn."""
    laws, seat, priest = outlook.setup.laws.religion, outlook.view.seat, _priest(outlook)
    if outlook.captain.prophet or not outlook.turns_left:
        return []
    if _devout(outlook):
        return [Ordain(priest.creed)] if priest.mana >= laws.prophet + _REIGN * laws.upkeep else []
    known = prophecy_of(outlook.view.world, seat, seat, outlook.turn + 1)
    able = priest.mana >= prophecy.directed_price(outlook.setup, outlook.captain)
    return [Foretell(priest.officer, seat, outlook.turn + 1)] if able and not known else []


def reason(outlook: Outlook, order: Business) -> str:
    if isinstance(order, Ordain):
        upkeep = outlook.setup.laws.religion.upkeep
        return f"become a prophet, at {upkeep} mana a turn, for special cards and cheap prophecies"
    price = prophecy.directed_price(outlook.setup, outlook.captain)
    return f"spend {price} mana to learn next turn's luck"
