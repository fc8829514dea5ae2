"""The abilities that a fighter has, each with any weapon that it wields."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell
from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Ability, Attack, Target
from battledeck.skirmish.commands import Use
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.makeup import makeup_of
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import Item

Cells = tuple[Cell, ...]


class Option(NamedTuple):
    """An ability, with a weapon if it wields one."""

    id: str
    ability: Ability
    weapon: str = ""
    item: Item | None = None

    @property
    def attack(self) -> Attack | None:
        attack, ability = self.item.attack if self.item else self.ability.attack, self.ability
        if attack is None or not (ability.accuracy or ability.damage):
            return attack
        return replace(
            attack,
            accuracy=attack.accuracy + ability.accuracy,
            damage=attack.damage + ability.damage,
        )

    @property
    def name(self) -> str:
        return f"{self.ability.name} ({self.item.name.lower()})" if self.item else self.ability.name

    def range(self, target: Target) -> int:
        return (self.item.range if self.item else 1) if target.range is None else target.range

    def command(self, fighter: Fighter, cells: Cells = ()) -> Use:
        return Use(fighter.id, self.id, cells, self.weapon)


def options(scene: Scene, fighter: Fighter) -> list[Option]:
    notes, key = makeup_of(scene, fighter).notes, ("options", stats.stat(scene, fighter, "hands"))
    if key not in notes:
        notes[key] = _options(scene, fighter)
    return list(notes[key])


def _options(scene: Scene, fighter: Fighter) -> list[Option]:
    book = scene.book
    aspects = {held.id: book.aspect(held.id) for held in fighter.aspects}
    usable = {id: aspect for id, aspect in aspects.items() if stats.in_hand(scene, fighter, aspect)}
    granting = [aspect for aspect in usable.values() if aspect.exclusive] or list(usable.values())
    found = []
    for id in dict.fromkeys(id for aspect in granting for id in aspect.abilities):
        if not (ability := book.abilities[id]).wields:
            found.append(Option(id, ability))
        found += [
            Option(id, ability, weapon, item)
            for weapon, item in usable.items()
            if isinstance(item, Item) and item.attack and item.attack.kind == ability.wields
        ]
    return found
