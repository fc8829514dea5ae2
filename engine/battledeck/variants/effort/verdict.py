"""Who has won a bout: by disarming the other ship, or else by doing it more harm."""

from battledeck.duel.state import arms
from battledeck.fleet.ship import Fate, Ship
from battledeck.variants.effort.state import Bout, Scene
from battledeck.variants.events import Settled

WHOLE = 100


def worth(ship: Ship) -> int:
    return sum([module.cards * module.tech for module in ship.modules])


def harms(scene: Scene, bout: Bout) -> tuple[int, int]:
    """The share of each ship's worth that it has lost, out of 100. A prize counts for more."""

    def harm(id: int, began: int, forfeit: int) -> int:
        ship = scene.ships[id]
        seized = sum([module.tech for module in ship.modules if module.condition == "captured"])
        lost = began - worth(ship) + seized * scene.setup.tuning.effort.prize
        return min(WHOLE, WHOLE * max(0, lost) // max(1, began) + forfeit)

    first, second = map(harm, bout.ships, bout.worth, bout.forfeits)
    return first, second


def both_armed(scene: Scene, bout: Bout) -> bool:
    return all(arms(scene.ships[id]) for id in bout.ships)


def verdict(scene: Scene, bout: Bout) -> Settled:
    """A ship that is beaten but still armed is driven off, as if it had jumped out."""
    ships, harm = [scene.ships[id] for id in bout.ships], harms(scene, bout)
    armed = [bool(arms(ship)) for ship in ships]
    fate: Fate
    if armed[0] != armed[1]:
        beaten, fate = armed.index(False), "disarmed"
        reason = f"{ships[beaten].name} has no weapon card left, so {ships[~beaten].name} wins."
    elif harm[0] != harm[1]:
        beaten, fate = harm.index(max(harm)), "jumped"
        reason = (
            f"{ships[~beaten].name} drives {ships[beaten].name} off, "
            f"having done {max(harm)} harm and taken {min(harm)}."
        )
    else:
        reason = f"Each ship has taken {harm[0]} harm, so the bout is drawn."
        return Settled(bout.ships, ("stood-down", "stood-down"), None, reason)
    fates: tuple[Fate, Fate] = ("stood-down", fate) if beaten else (fate, "stood-down")
    return Settled(bout.ships, fates, ships[~beaten].id, reason)
