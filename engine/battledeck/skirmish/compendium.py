"""All the tables as one, and the checks that each table's names are to be found there."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.memory import remembered
from battledeck.skirmish.abilities import Ability, Attack
from battledeck.skirmish.effects import IMPLIED, Act, Effect
from battledeck.skirmish.tables import Aspect, Item, Table

T = TypeVar("T")

SECTIONS = ("aspects", "traits", "equipment", "abilities", "archetypes", "rolls")

EVERYONE, HIDDEN, PANICKED, STUNNED = "everyone", "hidden", "panicked", "stunned"
WOUNDED, MAIMED, LAMED, BLEEDING = "wounded", "maimed", "lamed", "bleeding"
NEEDED = (EVERYONE, HIDDEN, PANICKED, STUNNED, WOUNDED, MAIMED, LAMED, BLEEDING)
"""The rules themselves attach these. What each does is still the tables' to say."""


def compendium(tables: Iterable[Table]) -> Table:
    """An entry replaces any earlier one with its id."""
    return _merged(list(tables))


@remembered(lambda listed: tuple(map(id, listed)), 32)
def _merged(listed: list[Table]) -> Table:
    merged = {
        section: {id: entry for table in listed for id, entry in getattr(table, section).items()}
        for section in SECTIONS
    }
    return Table("Compendium", **merged)


def check_names(place: str, what: str, ids: Iterable[str], known: Collection[str]) -> None:
    for id in ids:
        if id not in known:
            raise Invalid(place, f'there is no {what} "{id}". {suggestion(id, known)}')


class _Checker:
    def __init__(self, book: Table) -> None:
        self._book = book
        self._attachable = {*book.aspects, *book.traits}
        self._testable = {*self._attachable, *book.equipment, *IMPLIED}

    def tests(self, place: str, holder: object, *keys: str) -> None:
        for key in keys:
            check_names(f"{place}.{key}", "aspect", getattr(holder, key), self._testable)

    def attaches(self, place: str, aspect: str) -> None:
        check_names(f"{place}.aspect", "aspect", [aspect], self._attachable)

    def aspect(self, place: str, aspect: Aspect) -> None:
        check_names(f"{place}.abilities", "ability", aspect.abilities, self._book.abilities)
        check_names(f"{place}.immune", "aspect", aspect.immune, self._attachable)
        for inner, effect in _numbered(f"{place}.effects", aspect.effects):
            self.effect(inner, effect)
        if isinstance(aspect, Item) and aspect.attack:
            self.attack(f"{place}.attack", aspect.attack)
            if aspect.attack.kind not in ("melee", "ranged"):
                raise Invalid(
                    f"{place}.attack.kind",
                    "a weapon is melee or ranged. Give it an ability instead",
                )
        if isinstance(aspect, Item) and bool(aspect.armour) != bool(aspect.covers):
            raise Invalid(place, 'armour needs both "armour" and "covers"')

    def effect(self, place: str, effect: Effect) -> None:
        changes = (effect.set, effect.add, effect.multiply, effect.cap) != (None, 0, 1, None)
        if (bool(effect.stat), changes, not effect.on, not effect.does).count(True) not in (0, 4):
            raise Invalid(
                place, 'give a "stat" with set, add, multiply or cap; or else "on" with "does"'
            )
        self.tests(place, effect, "has", "lacks", "against")
        if effect.aspect and effect.on not in ("attached", "detached"):
            raise Invalid(f"{place}.aspect", 'it goes only with "attached" and "detached"')
        if effect.aspect:
            self.attaches(place, effect.aspect)
        self.acts(place, effect.does, ())

    def acts(self, place: str, acts: Iterable[Act], targets: Collection[str]) -> None:
        for inner, act in _numbered(f"{place}.does", acts):
            if act.does in ("attach", "detach"):
                self.attaches(inner, act.aspect)
            if act.does in ("attach", "harm", "push") and act.amount < 1:
                raise Invalid(f"{inner}.amount", f'"{act.does}" needs at least 1')
            if (needed := {"open": "door", "hack": "lock"}.get(act.does)) and needed not in targets:
                raise Invalid(inner, f'only an ability that targets a {needed} can do "{act.does}"')

    def attack(self, place: str, attack: Attack) -> None:
        if attack.aspect or attack.kind == "transformation":
            self.attaches(place, attack.aspect)

    def ability(self, place: str, ability: Ability) -> None:
        self.tests(place, ability, "has", "lacks")
        for inner, target in _numbered(f"{place}.targets", ability.targets):
            self.tests(inner, target, "has", "lacks")
            if (target.has or target.lacks) and target.what != "character":
                raise Invalid(inner, f"a {target.what} has no aspects")
            if target.inferred and target.what != "character":
                raise Invalid(inner, "only characters can be inferred")
        sorts = [target.what for target in ability.targets]
        self.acts(place, ability.does, sorts)
        if ability.attack:
            self.attack(f"{place}.attack", ability.attack)
        attacks = bool(ability.attack) + bool(ability.wields)
        for broken, cause in (
            (
                (ability.verb == "attack") != attacks,
                'an attack, and no other verb, has one of "attack" and "wields"',
            ),
            (
                (ability.verb == "move") != bool(ability.move),
                'a move, and no other verb, has "move"',
            ),
            (
                ability.move and any(not t.inferred for t in ability.targets),
                "a move chooses only its cell",
            ),
            (attacks and "character" not in sorts, "an attack needs a character among its targets"),
            (
                ability.test and ability.test.against and "character" not in sorts,
                "an opposed test needs a character among its targets",
            ),
            (
                not (ability.time or ability.advantages or ability.once or ability.charges),
                'it must cost Time or an Advantage, or have "once" or "charges"',
            ),
        ):
            if broken:
                raise Invalid(place, cause)


def _numbered(place: str, items: Iterable[T]) -> Iterator[tuple[str, T]]:
    return ((f"{place}[{number}]", item) for number, item in enumerate(items, 1))


def _verify(table: Table, content: Content) -> None:
    book = compendium((*content.every(TABLE).values(), table))
    checker = _Checker(book)
    check_names("aspects", "aspect", NEEDED, book.aspects)
    for section in SECTIONS[:3]:
        for id, aspect in getattr(table, section).items():
            others = [
                other for other in SECTIONS[:3] if other != section and id in getattr(book, other)
            ]
            if others or id in IMPLIED:
                raise Invalid(
                    f"{section}.{id}",
                    f"this id is taken, among the {(*others, 'implied aspects')[0]}",
                )
            checker.aspect(f"{section}.{id}", aspect)
    for id, ability in table.abilities.items():
        checker.ability(f"abilities.{id}", ability)
    for id, archetype in table.archetypes.items():
        check_names(f"archetypes.{id}.traits", "trait", archetype.traits, book.traits)
    for id, roll in table.rolls.items():
        check_names(f"rolls.{id}.archetype", "archetype", [roll.archetype], book.archetypes)
        for step, outcomes in roll.steps.items():
            for place, outcome in _numbered(f"rolls.{id}.steps.{step}", outcomes):
                check_names(f"{place}.traits", "trait", outcome.traits, book.traits)


def _overlay(built_in: Table, own: Table) -> Table:
    return replace(compendium((built_in, own)), name=own.name)


TABLE = Kind("table", "tables", "skirmish", Table, _verify, overlay=_overlay)
