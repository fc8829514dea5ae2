"""What follows from a fighter's aspects and attributes alone, kept so as to be worked out once."""

from collections.abc import Hashable
from typing import Any

from battledeck.skirmish.effects import Effect, Trigger
from battledeck.skirmish.fighter import Fighter, Held
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import Aspect
from battledeck.skirmish.tuning import Catalogue

_MOST_KEPT = 2000

Bearing = tuple[Aspect, Effect, int]
"""An effect, with its aspect and that one's strength."""


class Makeup:
    def __init__(self, catalogue: Catalogue, fighter: Fighter) -> None:
        # Held so that no other catalogue can take its id.
        self.catalogue = catalogue
        self.effects: dict[str, list[Bearing]] = {}
        """By the stat that they change."""
        self.answers: dict[Trigger, list[tuple[Held, Aspect, Effect]]] = {}
        """The effects that wait for each event."""
        for held in fighter.aspects:
            for effect in (aspect := catalogue.book.aspect(held.id)).effects:
                if effect.on:
                    self.answers.setdefault(effect.on, []).append((held, aspect, effect))
                if effect.stat and held.strength >= effect.level:
                    self.effects.setdefault(effect.stat, []).append((aspect, effect, held.strength))
        self.conditional = {
            name: unsure
            for name, found in self.effects.items()
            if (unsure := [(e, strength) for _, e, strength in found if e.conditional])
        }
        """By stat, the effects that hang on circumstances."""
        self.steady: dict[str, int] = {}
        """The stats found so far that no circumstance can change."""
        self.notes: dict[Hashable, Any] = {}
        """Anything else that is as sure. Its key must hold whatever more it depends on."""

    def is_steady(self, name: str) -> bool:
        """Whether the same effects always bear on a stat. Hands decide whose equipment counts."""
        return name not in self.conditional and "hands" not in self.conditional


_kept: dict[Hashable, Makeup] = {}
_recent: dict[int, tuple[Fighter, Makeup]] = {}
"""By a fighter's identity, which is far quicker to look up than its aspects."""


def makeup_of(scene: Scene, fighter: Fighter) -> Makeup:
    """A catalogue has no hash, but it never changes, so its id serves."""
    catalogue = scene.setup.catalogue
    if (recent := _recent.get(id(fighter))) and recent[1].catalogue is catalogue:
        return recent[1]
    key = id(catalogue), fighter.aspects, fighter.attributes, fighter.character.tier
    if (found := _kept.get(key)) is None:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        found = _kept[key] = Makeup(catalogue, fighter)
    if len(_recent) >= _MOST_KEPT:
        _recent.clear()
    # The fighter is held so that no other can take its id.
    _recent[id(fighter)] = fighter, found
    return found
