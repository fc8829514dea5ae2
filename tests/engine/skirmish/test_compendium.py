"""A slip in a table or a scenario gets its file, its place and the nearest known name."""

import re
import shutil
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battledeck import BadFile
from battledeck.files.library import Library
from battledeck.files.places import bundled
from tests.engine.files.samples import FIXTURES, sample, write


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    root = tmp_path_factory.mktemp("library")
    write(root / "tables" / "legion.toml", sample("table.toml"))
    shutil.copy(FIXTURES / "character.toml", root)
    library = Library([bundled("resources"), root])
    return lambda text: library.lookup(str(write(root / "mine.toml", text)))


def refusal(read, name, old, new):
    with pytest.raises(BadFile) as caught:
        read(sample(name, old, new))
    assert caught.value.file.endswith("mine.toml")
    return caught.value.cause


@pytest.mark.parametrize(
    ("old", "new", "place", "nearest"),
    [
        ('["vault"]', '["vualt"]', "aspects.marked.abilities", "vault"),
        ('["hidden"]', '["hiden"]', "aspects.marked.immune", "hidden"),
        ('"defence"', '"defnce"', "aspects.marked.effects[1].stat", "defence"),
        ('"attached"', '"atached"', "traits.natural-armor.effects[1].on", "attached"),
        ('["engaged"]', '["engagd"]', "traits.natural-armor.effects[1].lacks", "engaged"),
        ('"harm"', '"harn"', "traits.natural-armor.effects[1].does[1].does", "harm"),
        ('"marked"\n', '"markd"\n', "equipment.epee.attack.aspect", "marked"),
        ("charges", "charge", "abilities.mark", "charges"),
        ('["enemy"], lacks', '["enmy"], lacks', "abilities.mark.targets[2].has", "enemy"),
        ('"stunned" }', '"stuned" }', "abilities.mark.does[1].aspect", "stunned"),
        ('["natural-armor"]\n', '["natural"]\n', "archetypes.legionnaire.traits", "natural-armor"),
        ('= "legionnaire"', '= "legionaire"', "rolls.recruit.archetype", "legionnaire"),
    ],
)
def test_a_mistyped_name_in_a_table(read, old, new, place, nearest):
    cause = refusal(read, "table.toml", old, new)
    assert cause.startswith(f"{place}: ")
    assert cause.endswith(f'Did you mean "{nearest}"?')


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[equipment.epee]", '[traits.marked]\nname="M"\n[equipment.epee]', "this id is taken"),
        ("[equipment.epee]", '[traits.ally]\nname="A"\n[equipment.epee]', "implied aspects"),
        ('stat = "defence", ', "", 'give a "stat"'),
        ('on = "attached"', 'on = "hit"', 'goes only with "attached" and "detached"'),
        ('immune = ["hidden"]', 'immune = ["epee"]', 'no aspect "epee"'),
        ("amount = 4", "amount = -4", '"harm" needs at least 1'),
        ('"harm"', '"open"', "only an ability that targets a door"),
        ("covers = [3, 4]", "", 'both "armour" and "covers"'),
        ('kind = "melee"', 'kind = "mental"', "a weapon is melee or ranged"),
        ("sight = false", "inferred = true", "only characters can be inferred"),
        ("sight = false", 'has = ["enemy"]', "a cell has no aspects"),
        ('verb = "move"', 'verb = "use"', 'a move, and no other verb, has "move"'),
        ('verb = "move"', 'verb = "move"\ntime = 0', "it must cost Time"),
        ('wields = "melee"', "", 'has one of "attack" and "wields"'),
        ('targets = [{ has = ["enemy"] }]', "", "an attack needs a character"),
    ],
)
def test_a_table_that_could_not_be_played(read, old, new, cause):
    assert cause in refusal(read, "table.toml", old, new)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("character", '"epee"', '"epe"', r'^equipment: .* Did you mean "epee"'),
        ("squad", '"character.toml"', '"troper"', r'^members\[1\]\.character: .* "trooper"'),
        ("squad", '"legionnaire"', '"x"', r"^members\[2\]\.own\.archetypes: "),
        ("squad", 'character = "character.toml", ', "", 'either a "character" or an "own"'),
        ("skirmish", "[0, 1], f", "[4, 0], f", r"^sides\[1\]\.characters\[1\]\.cell: .* a wall"),
        ("skirmish", "[0, 1], f", "[6, 0], f", "already holds Coffre"),
        ("skirmish", "[6, 0]", "[7, 0]", r"^locks\[1\]\.cell: .* off the board"),
        ("skirmish", '["hidden"]', '["hiden"]', 'Did you mean "hidden"'),
        ("skirmish", 'lock = "Coffre"', 'lock = "Cofre"', r'goals\[1\]\.lock: .* mean "coffre"'),
        ("skirmish", '= "Léa"', '= "Aînée"', 'no "Aînée" that this goal could mean'),
        ("skirmish", ", rounds = 2", "", 'to hold needs "rounds"'),
        ("skirmish", "rounds = 8", 'rounds = 8, lock = "Porte"', 'to survive has no "lock"'),
        ("skirmish-tuning", "mook =", "# mook =", 'tiers: "mook" is missing'),
    ],
)
def test_a_slip_in_another_file(read, name, old, new, cause):
    assert re.search(cause, refusal(read, f"{name}.toml", old, new))


def test_nobody_starts_with_an_aspect_that_it_is_immune_to(home):
    write(home / "tables" / "legion.toml", sample("table.toml", "cr = 1", 'immune = "hidden"'))
    with pytest.raises(BadFile, match='"natural-armor" keeps Léa from being hidden'):
        Library().lookup(str(FIXTURES / "skirmish.toml"))


@cache
def values_in(name):
    return list(re.finditer(r'(?<== )("[^"\n]+"|[\d.-]+|\[[^][{]*]|{[^{}]*})', sample(name)))


@settings(max_examples=120)
@given(
    st.sampled_from(["table.toml", "character.toml", "squad.toml", "skirmish.toml"]),
    st.data(),
    st.sampled_from(['""', '"x"', "-1", "0", "1.5", "9999", "true", "[]", "[0]", "{}", "[{}]"]),
)
def test_any_value_in_any_place_is_read_or_refused_with_a_place(read, name, data, value):
    text, (start, end) = sample(name), data.draw(st.sampled_from(values_in(name))).span()
    try:
        assert read(text[:start] + value + text[end:]).kind is read(text).kind
    except BadFile as fault:
        assert re.match(r"[\w.\[\]-]+: ", fault.cause)
