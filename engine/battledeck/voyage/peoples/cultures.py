"""The data file of peoples, of what their pods wish for, and of what the Others left behind."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Id, Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.modules import MODULE, Role
from battledeck.voyage.almanac import Names
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.starts import Level
from battledeck.voyage.tuning import check_type

MOST_PEOPLES = 24
"""As many as the Senate's committees have room for."""


class Culture(Value, frozen=True):
    id: Id
    name: Name
    """As in "the Vikings"."""
    adjective: Name
    speciality: Speciality
    tech: Level
    module: Id
    """What one of its pods is, once it has joined a ship."""
    enemy: Id | None = None
    emblem: Id = "wheel"
    text: Prose = ""


class Wish(Value, frozen=True):
    """A favour that a pod may ask."""

    id: Id
    name: Name
    speciality: Speciality
    role: Role
    """Of the modules whose levels it takes."""
    text: Prose = ""


class Gazetteer(Value, frozen=True, dict=True):
    peoples: Annotated[tuple[Culture, ...], Meta(min_length=1, max_length=MOST_PEOPLES)]
    """In the order of their elections."""
    wishes: Annotated[tuple[Wish, ...], Meta(min_length=1, max_length=200)]
    relics: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=200)]
    """The links of the archaeological chain, which go round again."""
    hordes: Names
    """Names for invading fleets."""

    @cached_property
    def culture(self) -> dict[str, Culture]:
        return {each.id: each for each in self.peoples}

    @cached_property
    def wish(self) -> dict[str, Wish]:
        return {each.id: each for each in self.wishes}


def _verify(gazetteer: Gazetteer, content: Content) -> None:
    for key in ("peoples", "wishes"):
        ids = [each.id for each in getattr(gazetteer, key)]
        for number, id in enumerate(ids, 1):
            if id in ids[: number - 1]:
                raise Invalid(f"{key}[{number}].id", f'"{id}" is already taken')
    types, known = dict(content.every(MODULE)), gazetteer.culture
    for number, culture in enumerate(gazetteer.peoples, 1):
        check_type(f"peoples[{number}].module", culture.module, types)
        if (enemy := culture.enemy) is None:
            continue
        place = f"peoples[{number}].enemy"
        if enemy not in known:
            raise Invalid(place, f'there is no people "{enemy}". {suggestion(enemy, known)}')
        if enemy == culture.id or known[enemy].enemy != culture.id:
            raise Invalid(place, "enemies are two peoples who each name the other")


GAZETTEER = Kind("peoples", "peoples", "voyage", Gazetteer, _verify)
