from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from battledeck.core.errors import Invalid
from battledeck.skirmish import building
from battledeck.skirmish.attributes import ATTRIBUTES
from battledeck.skirmish.character import Character
from battledeck.skirmish.tuning import TIERS
from battledeck.skirmish.writeups import read_write_up, write_up
from tests.engine.skirmish.bestiary import BOOK, CATALOGUE, GHOUL

TEXT = """Ghoul 402|044|424
Brute, Brawler + Bite, Claws, Leap, Detect, [Berserker]
[Beast+], [Berserker], Bite, Brawl, Brawn, Claws, Detect, Leap
59 BP /+74 dBP -2 CR"""


def read(text):
    return read_write_up(text, CATALOGUE)


def some(ids, **sizes):
    return st.lists(st.sampled_from(sorted(ids)), **sizes).map(tuple)


def test_the_rulebooks_character_is_four_lines():
    assert write_up(GHOUL, CATALOGUE) == TEXT
    assert read(TEXT) == (GHOUL, [])


@given(
    st.builds(
        Character,
        name=st.sampled_from(["Ann", "Unit 734", "222|222|223", "Мария + 熊 (minion)", "59 BP"]),
        archetypes=some(BOOK.archetypes, min_size=1, max_size=3),
        traits=some(BOOK.traits, max_size=6),
        changes=st.dictionaries(st.sampled_from(ATTRIBUTES), st.integers(-9, 9).filter(bool)),
        equipment=some(BOOK.equipment, max_size=4, unique=True),
        tier=st.sampled_from(TIERS),
        heads=st.integers(1, 30),
    )
)
def test_any_character_comes_back_the_same(character):
    back, notes = read(write_up(character, CATALOGUE))
    heads = character.heads if character.tier == "crowd" else back.heads
    assert replace(back, traits=()) == replace(character, traits=(), heads=heads)
    assert (Counter(back.traits), notes) == (Counter(character.traits), [])


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n\r\n"),
        f"\ufeff```\n{TEXT}\n```\n",
        TEXT.replace("-2", "−2").replace(" ", "\xa0 "),
        TEXT.replace("|", " | ").replace("/+", "/ +"),
        "Ghoul" + TEXT[5:].lower().replace("[", "").replace("]", ""),
        TEXT.replace("Brute, Brawler + Bite,", "Brute with Brawler+Bite;"),
        TEXT.replace(",", ""),
        "\n".join(TEXT.splitlines()[:2]),
    ],
)
def test_typing_is_forgiven(text):
    assert read(text) == (GHOUL, [])


@pytest.mark.parametrize("change", ["STR +1", "+1 str", "Strength + 1"])
def test_a_change_is_written_either_way_round(change):
    character, _ = read(f"Ann\nAverage + {change}, Mystic, REF −1, plate armor (Crowd of 4)")
    expected = ("mystic",), {"str": 1, "ref": -1}, ("plate",), "crowd", 4
    assert character == Character("Ann", ("average",), *expected)


def test_attributes_edited_by_hand_become_changes():
    character, notes = read(TEXT.replace("402|044", "502|043"))
    assert character.changes == {"cca": 1, "str": -1}
    assert "CCA is changed from 4 to 5, as written." in notes


def test_traits_edited_by_hand_are_gained_and_lost_but_for_those_of_archetypes():
    edited = TEXT.replace("Brawl, Brawn, Claws, Detect", "Brawn+++++, Nimble, Detect")
    character, notes = read(edited)
    traits = building.traits(character, BOOK)
    assert (traits["brawn"], traits["nimble"], traits["brawl"]) == (3, 1, 1)
    assert "claws" not in traits
    assert "It keeps Brawl, which its archetypes give." in notes


def test_additions_edited_by_hand_outweigh_the_lines_that_follow_from_them():
    character, notes = read(TEXT.replace("+ Bite", "+ Bite, Nimble, STR +2"))
    assert "nimble" in character.traits
    assert character.changes == {"str": 2}
    points = building.bill(character, CATALOGUE).points
    assert notes[-1] == f"It costs {points} BP, not the 59 that it states."


def test_another_archetype_brings_its_own_attributes_and_traits():
    character, _ = read(TEXT.replace("Brute", "Elite"))
    assert character == replace(GHOUL, archetypes=("elite", "brawler"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Brawler", "Brawlr", 'line 2: .* "Brawlr". Did you mean "Brawler"'),
        ("Brute,", "Cave baer,", 'line 2: .* "Cave baer". Did you mean "Cave bear"'),
        ("Brawn, Claws", "Brawn, Clews", 'line 3: there is no trait "Clews". Did you mean "Claws"'),
        ("[Berserker]\n", "[Berserker] (minoin)\n", 'line 2: .*"minoin". Did you mean "minion"'),
        ("[Berserker]\n", "[Berserker] (crowd of 99)\n", "line 2: a crowd has from 1 to 30"),
        ("+ Bite", "+ STR +50, Bite", "line 2: its changes are more than"),
        ("Brute, Brawler + ", "", "line 2: it needs an archetype"),
        ("|424", "|42", 'line 1: "402|044|42" is not nine attributes'),
        ("Ghoul", "", "line 1: it needs a name"),
        ("59 BP", "many", "line 4: expected the cost"),
        (TEXT, "Ghoul", "This has 1"),
        (TEXT, f"{TEXT}\n\n{TEXT}", "line 6: a write-up has only four lines"),
    ],
)
def test_a_slip_is_refused_with_its_line_and_the_nearest_name(old, new, message):
    with pytest.raises(Invalid, match=message):
        read(TEXT.replace(old, new))
