"""What the Federation would be called. It is only a description: no rule reads it."""

from typing import NamedTuple

from battledeck.voyage.senate.estates import estates
from battledeck.voyage.senate.records import Senate
from battledeck.voyage.state import Scene

HELP = (
    "It is a principate while one captain's offices take the tax of more than a third of all "
    "pods, and an empire while they take more than half. The name changes no rule."
)


class Regime(NamedTuple):
    name: str
    ruler: int | None = None


def regime(scene: Scene, senate: Senate) -> Regime:
    pods = len(scene.world.peoples.pods)
    for seat, tax in estates(scene, senate).tax.most_common(1):
        if 3 * tax > pods:
            return Regime("Empire" if 2 * tax > pods else "Principate", seat)
    return Regime("Republic")


def regime_words(scene: Scene, found: Regime) -> str:
    """As in "a republic", or "Reyes's empire"."""
    whose = "a" if found.ruler is None else f"{scene.setup.sides[found.ruler]}'s"
    return f"{whose} {found.name.lower()}"
