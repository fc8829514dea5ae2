"""Officers: how they rise, how they are hurt, and who they are on foot."""

from msgspec.structs import replace

from battledeck.board import Pose
from battledeck.campaign.state import PLAYER, Officer
from battledeck.fleet.officers import Field
from battledeck.skirmish.attributes import HIGHEST, Attribute
from battledeck.skirmish.fighter import Fighter, enlist
from battledeck.skirmish.tuning import Catalogue

HIGHEST_SKILL = 6
FOR_VICTORY, FOR_DEFEAT = 2, 1
"""The experience of each officer who took part."""
ON_FOOT: dict[Field, Attribute] = {
    "weaponry": "rca",
    "engineering": "str",
    "science": "int",
    "medical": "ref",
}
"""The attribute that a field's skill adds to."""
_SKILL_A_POINT = 3
_CHEST = 2


def to_rise(officer: Officer) -> int:
    """The experience that the next level of skill takes."""
    return 2 * officer.skill


def seasoned(officer: Officer, experience: int) -> Officer:
    if officer.skill >= HIGHEST_SKILL:
        return officer
    experience += officer.experience
    if experience < to_rise(officer):
        return replace(officer, experience=experience)
    return replace(officer, skill=officer.skill + 1, experience=experience - to_rise(officer))


def bonus_on_foot(officer: Officer) -> int:
    return officer.skill // _SKILL_A_POINT


def on_foot(officer: Officer, armoury: Catalogue, id: int = 0, pose: Pose = ((0, 0), 0)) -> Fighter:
    member, character, attribute = officer.member, officer.member.own, ON_FOOT[officer.field]
    assert character is not None
    if bonus := bonus_on_foot(officer):
        change = min(HIGHEST, character.changes.get(attribute, 0) + bonus)
        character = replace(character, changes={**character.changes, attribute: change})
    member = replace(member, own=replace(character, text=officer.text or character.text))
    return enlist(member, armoury, id=id, seat=PLAYER, name=officer.name, pose=pose)


def shipwrecked(officer: Officer, armoury: Catalogue) -> Officer:
    """Half of the chest's Body Points are gone, which is enough to count as wounded on foot."""
    fighter = on_foot(officer, armoury)
    wounds, place = list(fighter.wounds), _CHEST if fighter.located else 0
    wounds[place] = max(wounds[place], (fighter.body + 1) // 2)
    return replace(officer, member=replace(officer.member, wounds=tuple(wounds)), ship=None)
