"""A captain's influence with each people: how it is won, lost and spent."""

from battledeck.core.errors import Futile
from battledeck.voyage.peoples.events import Swayed
from battledeck.voyage.play import Turn
from battledeck.voyage.state import Scene


def recoil(change: int) -> int:
    """With a people's enemy: half as far the other way, rounded toward zero."""
    return -int(change / 2)


def sway(record: Turn, seat: int, people: str, change: int, cause: str) -> None:
    enemy = record.state.setup.gazetteer.culture[people].enemy
    back = recoil(change) if enemy else 0
    if change:
        record.emit(Swayed(seat, people, change, cause, back, enemy if enemy and back else ""))


def afford(scene: Scene, seat: int, people: str, price: int) -> None:
    if (held := scene.world.peoples.standing(seat, people)) < price:
        name = scene.setup.gazetteer.culture[people].name
        raise Futile(f"it takes {price} influence with the {name}, and you have {held}")


def spend(record: Turn, seat: int, people: str, price: int, cause: str) -> None:
    """Calling a favour in wins no thanks from an enemy."""
    record.emit(Swayed(seat, people, -price, cause))
