"""The rulebook's worked examples. Those of cost and armour alone are with the mechanics."""

import pytest
from msgspec.structs import replace

from battledeck.files.library import Library
from battledeck.skirmish import building, stats
from battledeck.skirmish import events as ev
from battledeck.skirmish.attributes import modifier, pool, profile_of
from battledeck.skirmish.character import Character
from battledeck.skirmish.tuning import catalogue_of
from tests.engine.skirmish.builders import LEFT_LEG, Drill, at, foe, load_dice, only, scene

BRUTE = Character("Brute", ("brute", "brawler"))


@pytest.fixture(scope="module")
def built_in():
    return catalogue_of(Library())


def test_brute_with_brawler(built_in):
    book, bill = built_in.book, building.bill(BRUTE, built_in)
    assert profile_of(building.attributes(BRUTE, book)) == "402|044|424"
    traits = [
        building.written(book.traits[id], n) for id, n in building.traits(BRUTE, book).items()
    ]
    assert traits == ["[Beast+]", "Brawl", "Brawn"]
    assert (bill.steps, bill.points, bill.estimate) == ([51, 56, 46], 46, 45)


def test_the_character_of_59_points(built_in):
    whole = replace(BRUTE, traits=("bite", "claws", "leap", "detect", "berserker"))
    bill = building.bill(whole, built_in)
    assert [(p.bp, p.cr) for p in bill.parts[2:]] == [(9, 0), (3, 0), (8, 0), (5, 0), (-2, -1)]
    assert (bill.steps, bill.points, bill.estimate) == ([74, 81, 73, 59], 59, 59)


def test_scores_give_modifiers_and_pools():
    assert [modifier(score) for score in (14, 19, 20, 24, 30)] == [-2, -1, 0, 0, 2]
    assert [pool(ego) for ego in (0, 20, 30, 40, 60)] == [25, 50, 70, 100, 200]


def test_a_vest_covers_three_locations(built_in):
    worn = scene(at((0, 0), "vest"), catalogue=built_in)
    assert [n for n in range(10) if stats.armour(worn, worn.fighters[0], n)] == [1, 2, 5]


def test_a_gritty_sword_severs_a_bare_left_leg_at_margin_0(built_in, monkeypatch):
    load_dice(monkeypatch, location=LEFT_LEG)
    drill = Drill(at((0, 0), "sword"), foe((1, 0)), catalogue=built_in, gritty=True)
    hit = only(ev.Attacked, drill.use(0, "strike", (1, 0)))
    assert (hit.margin, hit.figure, hit.blow.injury) == (0, 20, 20)
    assert (drill[1].severed, drill[1].fate) == ((LEFT_LEG,), "standing")


def test_the_fifth_mental_hit_of_10_causes_panic(monkeypatch):
    load_dice(monkeypatch)
    drill, after = Drill(at((0, 0), "mystic"), foe((4, 0))), []
    for _ in range(5):
        drill.turn_of(0).use(0, "dread", (4, 0))
        after.append((stats.stress(drill.scene, drill[1]), drill[1].strength("panicked")))
    assert after == [(40, 0), (30, 0), (20, 0), (10, 0), (0, 1)]
    assert not any(drill[1].wounds)
