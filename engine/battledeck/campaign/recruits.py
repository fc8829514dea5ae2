"""A company's ships, officers and spares, as a campaign's file lists them."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.campaign.officers import HIGHEST_SKILL
from battledeck.campaign.state import Officer, Vessel
from battledeck.campaign.vessels import bought
from battledeck.core.content import Content, find_at
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Name, Prose
from battledeck.core.value import Value
from battledeck.fleet.design import SHIP, Mount
from battledeck.fleet.officers import Field
from battledeck.fleet.tuning import Catalogue
from battledeck.skirmish.compendium import check_names
from battledeck.skirmish.effects import Ids
from battledeck.skirmish.squads import Member, resolved
from battledeck.skirmish.tuning import catalogue_of as armoury


class ShipFile(Value, frozen=True, kw_only=True):
    name: Name
    design: str


class OfficerFile(Value, frozen=True, kw_only=True):
    name: Name
    field: Field
    character: Annotated[str, Meta(min_length=1)]
    skill: Annotated[int, Meta(ge=1, le=HIGHEST_SKILL)] = 1
    equipment: Ids = ()
    """Besides the character's own."""
    text: Prose = ""


def vessel_of(place: str, file: ShipFile, content: Content, catalogue: Catalogue) -> Vessel:
    return bought(find_at(f"{place}.design", SHIP, file.design, content), file.name, catalogue)


def officer_of(place: str, file: OfficerFile, content: Content) -> Officer:
    character = resolved(place, Member(character=file.character), content).own
    assert character is not None
    if character.tier == "crowd":
        raise Invalid(f"{place}.character", "an officer cannot be a crowd")
    check_names(f"{place}.equipment", "equipment", file.equipment, armoury(content).book.equipment)
    character = replace(character, equipment=(*character.equipment, *file.equipment))
    return Officer(file.name, file.field, file.skill, Member(own=character), file.text)


def spare_of(place: str, file: Mount, catalogue: Catalogue) -> Mount:
    if file.type not in catalogue.modules:
        hint = suggestion(file.type, catalogue.modules)
        raise Invalid(f"{place}.type", f'there is no module "{file.type}". {hint}')
    return Mount(file.type, file.tech, file.arcs)
