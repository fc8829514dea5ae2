"""Prophets and their upkeep, and the optional rule by which deeds and followers bring mana."""

from battledeck.core.errors import Futile
from battledeck.voyage.business import Ordain
from battledeck.voyage.play import Turn
from battledeck.voyage.religion.events import Graced, Ordained
from battledeck.voyage.religion.records import CREEDS, Creed
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import Captain, Scene

PLEASED: dict[Speciality, tuple[Creed, Creed]] = {
    "engineering": ("mighty", "wise"),
    "weaponry": ("mighty", "fierce"),
    "commerce": ("mighty", "merciful"),
    "fieldcraft": ("wise", "fierce"),
    "science": ("wise", "merciful"),
    "medical": ("fierce", "merciful"),
}
"""By the table that a deed scores in. Six tables make every pair of the four, once."""


def ordain(record: Turn, seat: int, order: Ordain) -> None:
    captain, least = record.state.world.captains[seat], record.state.setup.laws.religion.prophet
    if order.creed == captain.prophet:
        raise Futile("you are that already" if order.creed else "you are no prophet")
    if order.creed and (held := captain.mana.get(order.creed, 0)) < least:
        raise Futile(f"it takes {least} {order.creed.title()} mana, and you have {held}")
    record.emit(Ordained(seat, order.creed))


def devotion(scene: Scene, captain: Captain) -> dict[Creed, int]:
    """Of this turn's deeds: for each table scored in, 1 in two kinds and 1 less in the others."""
    tables = {d.table for d in captain.deeds if d.turn == scene.world.turn and d.amount > 0}
    return {creed: sum(1 if creed in PLEASED[t] else -1 for t in tables) for creed in CREEDS}


def following(scene: Scene, prophet: Captain, creed: Creed) -> int:
    """1 from each follower, and 1 more if their deeds pleased. So two or three pay the upkeep."""
    followers = (each for each in scene.world.captains if each.leader == prophet.seat)
    return sum(1 + (devotion(scene, each)[creed] > 0) for each in followers)


def _grace(record: Turn, seat: int, cause: str, changes: dict[Creed, int]) -> None:
    """Mana is never less than none."""
    mana = record.state.world.captains[seat].mana
    real = {creed: max(change, -mana.get(creed, 0)) for creed, change in changes.items()}
    if real := {creed: change for creed, change in real.items() if change}:
        record.emit(Graced(seat, cause, real))


def worship(record: Turn) -> None:
    """As a turn ends."""
    career, laws = record.state, record.state.setup.laws.religion
    for captain in career.world.captains:
        seat, creed = captain.seat, captain.prophet
        if career.setup.devotion and "religion" in captain.met:
            _grace(record, seat, "deeds", devotion(career, captain))
        if creed is None:
            continue
        if career.setup.devotion:
            _grace(record, seat, "followers", {creed: following(career, captain, creed)})
        _grace(record, seat, "prophethood", {creed: -laws.upkeep})
        if record.state.world.captains[seat].mana.get(creed, 0) < laws.prophet:
            record.emit(Ordained(seat, None))
