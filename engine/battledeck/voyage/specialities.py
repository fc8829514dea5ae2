"""What officers are good at, the tree that relates those things, and the table for each."""

from typing import Literal, get_args

from battledeck.core.dice import Dice

Speciality = Literal["engineering", "weaponry", "science", "medical", "commerce", "fieldcraft"]
SPECIALITIES: tuple[Speciality, ...] = get_args(Speciality)

ROOT = "crew"
TREE: dict[str, tuple[str, ...]] = {
    ROOT: ("ship", "study", "shore"),
    "ship": ("engineering", "weaponry"),
    "study": ("science", "medical"),
    "shore": ("commerce", "fieldcraft"),
}
_ABOVE = {branch: fork for fork, branches in TREE.items() for branch in branches}

TABLES: dict[Speciality, str] = {
    "engineering": "Mining",
    "weaponry": "Combat",
    "science": "Exploration",
    "medical": "Care",
    "commerce": "Trade",
    "fieldcraft": "Adventure",
}
"""The ranking table that pays experience in each."""


def related(speciality: Speciality, dice: Dice) -> Speciality:
    """A walk goes up, and then up or down with even chances. It may well come back."""
    place = _ABOVE[speciality]
    while place in TREE:
        place = _ABOVE[place] if place != ROOT and dice.below(2) else dice.choice(TREE[place])
    return SPECIALITIES[SPECIALITIES.index(place)]
