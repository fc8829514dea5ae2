from msgspec.structs import replace

from battledeck.skirmish import building
from battledeck.skirmish.attributes import profile_of
from battledeck.skirmish.fighter import enlist
from battledeck.skirmish.squads import Member
from tests.engine.skirmish.builders import BOOK, CATALOGUE, LEFT_LEG, catalogue_with, person

STRONG = replace(person(), archetypes=("average", "strong"))


def steps(character):
    return building.bill(character, CATALOGUE).steps


def enlisted(character, catalogue=CATALOGUE, **status):
    member = Member(own=character, **status)
    return enlist(member, catalogue, id=0, seat=0, name="A", pose=((0, 0), 0))


def test_archetypes_and_changes_add_up_within_limits():
    changed = replace(STRONG, changes={"str": 9, "cca": 1, "rca": -5, "siz": -9})
    assert profile_of(building.attributes(changed, BOOK)) == "302|229|221"


def test_a_change_costs_only_as_far_as_it_has_an_effect():
    assert steps(person(changes={"rca": -2})) == steps(person(changes={"rca": -9})) == [6]
    assert steps(person(changes={"ref": 2})) == [26, 30]


def test_an_archetype_pays_for_its_traits_and_a_level_too_many_is_free():
    assert steps(STRONG) == [30, 33]
    assert steps(replace(STRONG, traits=("brawn",) * 5)) == [38, 41]
    taken = building.traits(replace(STRONG, traits=("mystic", "frail", *["brawn"] * 5)), BOOK)
    assert list(taken.items()) == [("frail", 1), ("brawn", 3), ("mystic", 1)]


def test_a_lower_tier_has_a_ratio_and_a_crowd_pays_for_its_heads():
    assert steps(person("sword", tier="player"))[-1] == 28
    assert steps(person("sword", tier="mook")) == [28, 18]
    assert steps(person(tier="crowd", heads=11)) == [90, 45]


def test_nobody_is_free():
    weakling = person(changes={"cca": -2, "rca": -2, "str": -2})
    assert building.bill(weakling, CATALOGUE).points == 1


def test_body_points_are_vigor_times_size_over_3_and_a_track_is_vigor():
    assert enlisted(STRONG).body == 45 * 4 // 3
    assert enlisted(replace(STRONG, tier="minor")).body == 45
    assert enlisted(person(changes={"str": -2})).body == 1


def test_a_survivor_keeps_its_wounds_but_can_stand_and_does_not_bleed():
    fighter = enlisted(person(), wounds=(99, 3), severed=(0, LEFT_LEG))
    assert (fighter.wounds, fighter.severed) == ((19, 3, *[0] * 7, 20), (LEFT_LEG,))
    assert [held.id for held in fighter.aspects] == ["everyone", "lamed", "wounded"]


def test_old_wounds_bring_no_aspect_that_it_is_immune_to():
    catalogue = catalogue_with('[traits.numb]\nname = "Numb"\nimmune = ["wounded"]')
    fighter = enlisted(person("numb", book=catalogue.book), catalogue, wounds=(15,))
    assert not fighter.strength("wounded")
