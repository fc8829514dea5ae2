"""When a captain first meets each system of a living galaxy. Until then it stays out of sight."""

from collections.abc import Callable

from battledeck.voyage import ships
from battledeck.voyage.events import Met
from battledeck.voyage.play import Turn
from battledeck.voyage.religion.luck import luck_of
from battledeck.voyage.senate.offices import holders
from battledeck.voyage.state import Captain, Career, sky_of
from battledeck.voyage.systems import System

_WORKING = ("exploration", "salvage", "adventure")
"""Kinds of secret that a captain can use without knowing that there is a trade in them."""
_HOARD = 4
_CANVASSING = 5
"""Turns before the first election."""


def _holds(career: Career, captain: Captain, kind: str) -> bool:
    return any(each.kind == kind for each in career.world.secrets_of(captain.seat))


def _in_sight(career: Career, captain: Captain, stars: list[int]) -> bool:
    sky, reach = sky_of(career), ships.sight(career, captain)
    return any(sky.distance(captain.star, star) <= reach for star in stars)


def _peoples(career: Career, captain: Captain) -> bool:
    """At a pod; or from afar, as by informing on a crime or by taking a pod in a fight."""
    peoples = career.world.peoples
    aboard = any(part.people for part in (*captain.parts, *captain.spares))
    known = peoples.at(captain.star) or peoples.influence[captain.seat] or aboard
    return bool(known) or _senate_calls(career, captain)


def _secrets(career: Career, captain: Captain) -> bool:
    held = career.world.secrets_of(captain.seat)
    asked = any(offer.to == captain.seat for offer in career.world.offers)
    return asked or len(held) >= _HOARD or any(each.kind not in _WORKING for each in held)


def _invasions(career: Career, captain: Captain) -> bool:
    invasion = career.world.invasion
    due = invasion is not None and invasion.arrives <= career.world.turn + 1
    return due or _holds(career, captain, "doom")


def _religion(career: Career, captain: Captain) -> bool:
    """A temple, a prophecy, or a turn that was blessed or doomed."""
    temple = any(pod.temple for pod in career.world.peoples.at(captain.star))
    fated = luck_of(career, captain.seat, career.world.turn) in ("blessed", "doomed")
    return temple or fated or _holds(career, captain, "religious")


def _senate_calls(career: Career, captain: Captain) -> bool:
    return any(holder.seat == captain.seat for holder in holders(career.world.senate))


def _senate(career: Career, captain: Captain) -> bool:
    near = career.world.turn >= career.setup.laws.senate.opens - _CANVASSING
    known = bool(career.world.peoples.influence[captain.seat])
    return (near and known) or _senate_calls(career, captain)


def _gates(career: Career, captain: Captain) -> bool:
    rich = captain.credits >= career.setup.laws.gates.notice
    exchange = career.world.exchange
    return rich or bool(exchange.stake(captain.seat)) or _in_sight(career, captain, exchange.gates)


_MEETS: dict[System, Callable[[Career, Captain], bool]] = {
    "peoples": _peoples,
    "secrets": _secrets,
    "invasions": _invasions,
    "religion": _religion,
    "senate": _senate,
    "gates": _gates,
}


def introduce(record: Turn) -> None:
    career = record.state
    for captain in career.world.captains:
        for system in career.setup.systems:
            if system not in captain.met and _MEETS[system](career, captain):
                record.emit(Met(captain.seat, system))
