"""Tables name each other's entries, so one of the user's must never take others down with it."""

import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.core.content import Key
from battledeck.files.folder import Folder
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.files.stock import Stock, built_ins, sound
from battledeck.fleet.tuning import catalogue_of as fleet_catalogue
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.compendium import TABLE, compendium
from battledeck.skirmish.squads import SQUAD, Member, Squad
from tests.engine.files.samples import sample, write
from tests.engine.files.stocks import value_of

HEAD = 'format = 1\nkind = "table"\nname = "Mine"\n'
YIN = HEAD + 'traits.yin = { name = "Yin", immune = ["yang"] }\n'
YANG = HEAD + 'traits.yang = { name = "Yang", immune = ["yin"] }\n'
BROKEN = 'traits.odd = { name = "Odd", abilities = ["nothing"] }\n'
A, B, MONK = Key(TABLE, "a"), Key(TABLE, "b"), Key(CHARACTER, "monk")
YIN_MONK = Character("Monk", ("average",), ("yin",))
BUILT_IN = {key.id for key in built_ins() if key.kind is TABLE}


@pytest.fixture(params=["library", "folder"])
def load(request, home):
    """Installs some tables, and gives the content and the names of the files left out."""

    def loaded(**texts):
        for id, text in texts.items():
            write(home / "tables" / f"{id}.toml", text)
        if request.param == "library":
            content = source = Library()
            content.every(TABLE)
        else:
            content = (source := Folder(home)).saved
        return content, sorted(fault.file[-6:] for fault in source.problems)

    return loaded


def test_tables_may_name_each_other(load):
    content, left_out = load(a=YIN, b=YANG)
    assert (set(content.every(TABLE)), left_out) == (BUILT_IN | {"a", "b"}, [])


def test_a_bad_table_takes_only_those_that_need_it(load):
    content, left_out = load(a=YIN, b=YANG + BROKEN, c=HEAD)
    assert (set(content.every(TABLE)), left_out) == (BUILT_IN | {"c"}, ["a.toml", "b.toml"])


def test_an_id_that_clashes_with_a_built_ins_is_the_users_fault(load):
    content, left_out = load(a=HEAD + 'aspects.sword = { name = "Sword" }')
    assert (set(content.every(TABLE)), left_out) == (BUILT_IN, ["a.toml"])


def test_a_bad_copy_of_a_built_in_gives_way_to_it(load):
    content, left_out = load(basics=HEAD + BROKEN)
    assert (content.every(TABLE), len(left_out)) == (Stock().every(TABLE), 1)


def test_a_table_with_a_built_ins_id_changes_its_entries_and_removes_none(load):
    texts = dict.fromkeys(BUILT_IN, HEAD) | {"basics": HEAD + 'aspects.hidden = { name = "Gone" }'}
    content, left_out = load(**texts)
    book, usual = (compendium(each.every(TABLE).values()) for each in (content, Stock()))
    assert (book.aspects["hidden"].name, left_out) == ("Gone", [])
    assert replace(book, aspects={}) == replace(usual, aspects={})
    assert content.every(CHARACTER) == Stock().every(CHARACTER)


def test_two_bad_copies_in_turn_leave_the_built_in(tmp_path):
    roots = [bundled("resources"), tmp_path / "one", tmp_path / "two"]
    for root in roots[1:]:
        write(root / "tables" / "basics.toml", HEAD + BROKEN)
    library = Library(roots)
    assert (library.every(TABLE), len(library.problems)) == (Stock().every(TABLE), 2)


def test_one_games_tuning_cannot_replace_anothers(home):
    write(home / "tuning" / "fleet.toml", sample("skirmish-tuning.toml"))
    assert fleet_catalogue(library := Library()).tuning.round_ticks
    assert "only a fleet tuning can have this name" in str(*library.problems)


def test_sound_follows_a_fault_back_through_all_that_need_it():
    own = {A: value_of(YIN), B: value_of(YANG + BROKEN), MONK: YIN_MONK}
    stock, faults = sound(Stock(own))
    assert (stock.own, set(faults)) == ({}, set(own))


def test_tables_that_name_each_other_are_put_together_and_keep_what_is_in_use():
    stock = Stock().put_all({A: value_of(YIN), B: value_of(YANG), MONK: YIN_MONK})
    with pytest.raises(Refused, match=r'would no longer load: .* no aspect "yang"'):
        stock.put(B, value_of(HEAD))
    with pytest.raises(Refused, match='Monk would no longer load: traits: there is no trait "yin"'):
        stock.put_all({A: value_of(HEAD), B: value_of(HEAD)})


def test_a_squad_names_its_characters_in_any_letter_case():
    squad = Squad("Pair", (Member(character="Trooper"),))
    assert Stock().put(key := Key(SQUAD, "pair"), squad)[key] == squad


def test_a_table_that_goes_bad_keeps_its_last_good_values_and_its_characters(home):
    folder = Folder(home)
    folder.write(stock := Stock().put_all({A: value_of(YIN), B: value_of(YANG), MONK: YIN_MONK}))
    write(home / "tables" / "b.toml", YANG + BROKEN)
    folder.read()
    assert folder.saved.own == stock.own
    assert 'no ability "nothing"' in str(folder.problems[0])
