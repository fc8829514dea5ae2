import pytest

from battledeck.skirmish.character import Character
from battledeck.skirmish.flaws import flaws
from battledeck.skirmish.squads import Member, Squad
from tests.engine.skirmish.bestiary import GHOUL, STOCK


def person(*archetypes, **parts):
    return Character("Ann", archetypes or ("average",), **parts)


@pytest.mark.parametrize(
    ("flawed", "warning"),
    [
        (person("brawler"), "Brawler is only a variant"),
        (person("average", "elite"), "Average and Elite are each a whole archetype"),
        (person("elite", "strong", "strong"), "Strong more than once"),
        (person("elite", traits=("detect",)), "already give it Detect"),
        (person(traits=("brawn",) * 4), "Brawn has only 3 levels"),
        (person(changes={"siz": -3}), "SIZ cannot go below 1"),
        (person(changes={"mov": -2}), "no MOV"),
        (person(equipment=("sword", "sword")), "a second Sword"),
        (person(equipment=("vest", "plate")), "its Vest covers only"),
        (person("cave-bear", equipment=("rifle",)), "cannot hold its Rifle, which takes 2 hands"),
        (person(tier="crowd", heads=1), "a crowd of one"),
        (Squad("Pair", (Member(own=GHOUL),) * 2, budget=100), "18 BP over its budget of 100"),
        (Squad("Pair", (Member(own=person("brawler")),) * 2), "Ann: Brawler is only a variant"),
    ],
)
def test_each_slip_gets_one_warning(flawed, warning):
    (found,) = flaws(flawed, STOCK)
    assert warning in found


@pytest.mark.parametrize(
    "sound",
    [
        GHOUL,
        person(equipment=("rifle", "sword", "plate", "helmet"), traits=("brawn",) * 3),
        Squad("Pair", (Member(own=GHOUL),) * 2, budget=118),
    ],
)
def test_a_sound_design_gets_none(sound):
    assert flaws(sound, STOCK) == []
