"""Pods, and who has influence with whom. All of it is public."""

from typing import Literal, NamedTuple, get_args

from battledeck.core.value import Value

Boon = Literal["join", "exploration", "salvage", "navigation", "archaeological", "rumour"]
"""What a pod offers: to join a ship, or a secret. A rumour is of an invasion, or of a crime."""
BOONS: tuple[Boon, ...] = get_args(Boon)
Purpose = Literal["favour", "boon", "smuggle", "subvert"]


class Pod(Value, frozen=True):
    id: int
    people: str
    star: int
    leaves: int
    """The turn at whose end it moves on, with a new wish and a new boon; or its levy ends."""
    wish: str
    boon: Boon
    temple: bool = False
    damage: int = 0
    levy: str = ""
    """The office that it serves. It is then with the holder, and not at its star."""


class Call(NamedTuple):
    """Something that a captain may do only once while a pod stays."""

    pod: int
    purpose: Purpose
    until: int


class Peoples(Value, frozen=True):
    pods: tuple[Pod, ...] = ()
    influence: tuple[dict[str, int], ...] = ()
    """By seat, and then by people. It may be less than none."""

    def pod(self, id: int) -> Pod | None:
        return next((pod for pod in self.pods if pod.id == id), None)

    def at(self, star: int) -> list[Pod]:
        return [pod for pod in self.pods if pod.star == star and not pod.levy]

    def standing(self, seat: int, people: str) -> int:
        return self.influence[seat].get(people, 0)
