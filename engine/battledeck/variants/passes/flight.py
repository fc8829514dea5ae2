"""A whole run, round by round, and the verdict on a bout. Play, previews and searches share it."""

from typing import NamedTuple

from battledeck.fleet.ship import Fate
from battledeck.variants.events import Settled
from battledeck.variants.passes.commands import Attack
from battledeck.variants.passes.events import Crossed, Parted
from battledeck.variants.passes.exchange import after, exchange
from battledeck.variants.passes.state import Craft, Crafts, Run
from battledeck.variants.passes.systems import percent_left, stores, weapons


class Flight(NamedTuple):
    rounds: list[Crossed]
    parted: Parted
    crafts: Crafts
    """As they end."""


def fly(crafts: Crafts, run: Run, orders: tuple[Attack, Attack]) -> Flight:
    ids, rounds = (crafts[0].ship.id, crafts[1].ship.id), []
    for number, range in enumerate(run, 1):
        rounds.append(Crossed(ids, number, range, exchange(crafts, orders, number)))
        crafts = after(crafts, rounds[-1].accounts)
        if not all(map(weapons, crafts)) or not any(map(stores, crafts)):
            break
        if range == "contact" and number < len(run):
            pairs = zip(crafts, orders, strict=True)
            if leavers := tuple(c.ship.id for c, plan in pairs if not _stays(c, plan, number)):
                return Flight(rounds, Parted(ids, leavers), crafts)
    return Flight(rounds, Parted(ids), crafts)


def _stays(craft: Craft, orders: Attack, number: int) -> bool:
    """A ship leaves contact once it has nothing more that it means to launch, and can."""
    later = (launch for launch in orders.launches if launch.round > number)
    return craft.rig.reserve > 0 and any(craft.rig.armour[go.module] is not None for go in later)


def verdict(crafts: Crafts, *, last: bool) -> Settled | None:
    """`last` says that no pass is left to fly."""
    ids, armed = (crafts[0].ship.id, crafts[1].ship.id), [bool(weapons(each)) for each in crafts]

    def won(seat: int, beaten: Fate, reason: str) -> Settled:
        fates: tuple[Fate, Fate] = (beaten, "stood-down") if seat else ("stood-down", beaten)
        return Settled(ids, fates, ids[seat], reason)

    if armed[0] != armed[1]:
        winner, loser = crafts[armed[1]].ship, crafts[armed[0]].ship
        reason = f"{loser.name} has no weapon that works, so {winner.name} wins."
        return won(winner.seat, "disarmed", reason)
    if (stocked := any(map(stores, crafts))) and not last:
        return None
    why = "The last pass is flown" if stocked else "Neither ship can fight on"
    left = [percent_left(craft) for craft in crafts]
    if left[0] == left[1]:
        reason = f"{why}, and each has {left[0]}% of its armour left."
        return Settled(ids, ("stood-down", "stood-down"), None, reason)
    winner = crafts[left[1] > left[0]].ship
    score = f"{max(left)}% of its armour left against {min(left)}%"
    return won(winner.seat, "jumped", f"{why}. {winner.name} wins, with {score}.")
