"""What follows from a fighter's aspects and attributes alone, kept so as to be worked out once."""

from collections.abc import Hashable
from typing import Any

from battledeck.skirmish.effects import Effect
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import Aspect
from battledeck.skirmish.tuning import Catalogue

_MOST_KEPT = 2000

Bearing = tuple[Aspect, Effect, int]
"""An effect, with its aspect and that one's strength."""


class Makeup:
    def __init__(self, catalogue: Catalogue, fighter: Fighter) -> None:
        # Held so that no other catalogue can take its id.
        self._catalogue = catalogue
        self.effects: dict[str, list[Bearing]] = {}
        """By the stat that they change."""
        for id, strength, _ in fighter.aspects:
            for effect in (aspect := catalogue.book.aspect(id)).effects:
                if effect.stat and strength >= effect.level:
                    self.effects.setdefault(effect.stat, []).append((aspect, effect, strength))
        self._conditional = {
            name for name, found in self.effects.items() if any(e.conditional for _, e, _ in found)
        }
        self.steady: dict[str, int] = {}
        """The stats found so far that no circumstance can change."""
        self.notes: dict[Hashable, Any] = {}
        """Anything else that is as sure. Its key must hold whatever more it depends on."""

    def is_steady(self, name: str) -> bool:
        """Whether the same effects always bear on a stat. Hands decide whose equipment counts."""
        return name not in self._conditional and "hands" not in self._conditional


_kept: dict[Hashable, Makeup] = {}


def makeup_of(scene: Scene, fighter: Fighter) -> Makeup:
    """A catalogue has no hash, but it never changes, so its id serves."""
    catalogue = scene.setup.catalogue
    key = id(catalogue), fighter.aspects, fighter.attributes, fighter.character.tier
    if (found := _kept.get(key)) is None:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        found = _kept[key] = Makeup(catalogue, fighter)
    return found
