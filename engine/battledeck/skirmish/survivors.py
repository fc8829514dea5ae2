"""Those who come out of a skirmish, as a squad for the next."""

from msgspec.structs import replace

from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tuning import LOCATED, TIERS


def survivors(scene: Scene, seat: int) -> list[Member]:
    """All but the dead. Those who were out come round, with their wounds."""
    own = (fighter for fighter in scene.fighters if fighter.seat == seat)
    return [survivor(fighter) for fighter in own if fighter.fate != "dead" and fighter.heads]


def survivor(fighter: Fighter) -> Member:
    character = replace(fighter.character, name=fighter.name)
    if character.tier == "crowd":
        character = replace(character, heads=fighter.heads)
    wounds = (
        tuple(min(wound, fighter.body) for wound in fighter.wounds) if any(fighter.wounds) else ()
    )
    return Member(
        own=character, wounds=wounds, severed=fighter.severed, battles=fighter.battles + 1
    )


def healed(member: Member) -> Member:
    """What was severed stays so."""
    return replace(member, wounds=())


def can_rise(member: Member) -> bool:
    return member.own is not None and member.own.tier != TIERS[-1]


def promoted(member: Member) -> Member:
    """One tier up. Of a crowd, one steps forward; and an Injury track has no place on a body."""
    if member.own is None or not can_rise(member):
        return member
    was, tier = member.own.tier, TIERS[TIERS.index(member.own.tier) + 1]
    risen = replace(member, own=replace(member.own, tier=tier))
    return risen if (was in LOCATED) == (tier in LOCATED) else healed(risen)
