"""Ships that follow one leader are a fleet, even when the leader is away."""

from battledeck.voyage import ships
from battledeck.voyage.events import Balked, Followed
from battledeck.voyage.play import Turn
from battledeck.voyage.senate import levies
from battledeck.voyage.state import Captain, Clash, Scene


def engaged(scene: Scene, seat: int) -> bool:
    """Whether a ship is caught up in a fight, which ends its deck."""
    return any(isinstance(each, Clash) and seat in each.seats for each in scene.world.affairs)


def company(scene: Scene, captain: Captain) -> list[Captain]:
    """A ship, and then those of its fleet that are here and free to fight beside it."""
    mates = (each for each in scene.world.at(captain.star) if each.fleet == captain.fleet)
    free = (m for m in mates if m.truce < scene.world.turn and not engaged(scene, m.seat))
    return [captain, *(mate for mate in free if mate.seat != captain.seat)]


def strangers(scene: Scene, captain: Captain) -> list[Captain]:
    return [each for each in scene.world.at(captain.star) if each.fleet != captain.fleet]


def strength(scene: Scene, captain: Captain) -> int:
    return sum(
        ships.power(scene.setup, each) + levies.power(scene, each.seat)
        for each in company(scene, captain)
    )


def follow(record: Turn, seat: int, wish: int | None) -> None:
    """It is also how a leader's new refusal turns an old follower out."""
    captains, names = record.state.world.captains, record.state.setup.sides
    old, leader = captains[seat].leader, None
    for choice in dict.fromkeys(each for each in (wish, old) if each is not None):
        if choice == seat or seat not in captains[choice].refused:
            leader = None if choice == seat else choice
            break
        record.emit(Balked(seat, f"Follow {names[choice]}", f"{names[choice]} will not have you"))
    if leader != old:
        record.emit(Followed(seat, leader))
