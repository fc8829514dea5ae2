from dataclasses import replace

import pytest

from battledeck.core.content import Key
from battledeck.core.errors import Refused
from battledeck.files.stock import Stock, sound
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.fleet.steps import Primes
from battledeck.lab.bench import Bench
from tests.engine.lab.benches import (
    ANVIL,
    BEAM,
    BEAM_COPY,
    COPY,
    CORONA,
    CRAFT,
    FRESH,
    RULES,
    hot_beam,
    mounts,
    setting,
)

ARMOURED = setting("armour", to=40)(FRESH)
CORONA_COPY = Key(SHIP, "corona-copy")


def test_editing_a_built_in_design_makes_one_copy():
    bench = setting("ecm", to=2)(ARMOURED)
    assert (list(bench.stock.own), bench.design, bench.focus) == ([COPY], COPY, COPY)
    assert (bench.document.name, bench.document.armour, bench.document.ecm) == ("Anvil copy", 40, 2)
    assert bench.stock[ANVIL] == FRESH.document


def test_setting_what_is_already_so_makes_no_copy():
    assert setting("armour", to=FRESH.document.armour)(FRESH) is FRESH


def test_editing_a_built_in_card_refits_only_the_design_in_hand():
    bench = hot_beam(FRESH.duplicating(CORONA).selecting(ANVIL))
    assert (bench.design, bench.focus) == (COPY, BEAM_COPY)
    assert (bench.stock[BEAM_COPY].rads, bench.stock[BEAM]) == (9, FRESH.stock[BEAM])
    assert mounts(bench, COPY) == {"impulse", "beam-copy", "missile"}
    assert "beam" in mounts(bench, ANVIL) & mounts(bench, CORONA_COPY)
    assert list(bench.touched(FRESH.stock)) == [COPY]


def test_a_default_deck_follows_the_card_to_its_copy():
    bench = hot_beam(setting("deck", to=(Primes("beam", 2), Primes("impulse", 1)))(FRESH))
    assert bench.stock[COPY].deck == (Primes("beam-copy", 2), Primes("impulse", 1))


def test_editing_a_card_that_the_design_lacks_leaves_the_design_alone():
    bench = FRESH.turning(Key(MODULE, "lance"), ("rads",), 9)
    assert (list(bench.stock.own), bench.design) == ([Key(MODULE, "lance-copy")], ANVIL)


def test_a_replacement_touches_every_user_and_deleting_it_brings_the_built_in_back():
    bench = hot_beam(replace(FRESH, replacing=True))
    assert (list(bench.stock.own), bench.stock[BEAM].rads) == ([BEAM], 9)
    users = [key for key in bench.designs if "beam" in mounts(bench, key)]
    assert list(bench.touched(FRESH.stock)) == users != bench.designs
    assert bench.deleting(BEAM).document == FRESH.stock[BEAM]


def test_a_class_figure_touches_its_class_and_a_rule_touches_all():
    bench = FRESH.selecting(RULES)
    touched = bench.turning(RULES, ("classes", "frigate", "hull"), 99).touched(FRESH.stock)
    assert {bench.stock[key].ship_class for key in touched} == {"frigate"}
    assert list(bench.turning(RULES, ("replenish",), 7).touched(FRESH.stock)) == bench.designs


def test_an_officer_card_touches_the_ships_that_carry_its_officer():
    id = next(id for id, c in FRESH.stock.every(OFFICER_CARD).items() if c.officer == "science")
    touched = list(FRESH.selecting(Key(OFFICER_CARD, id)).touched(FRESH.stock))
    assert touched == [key for key in FRESH.designs if FRESH.stock[key].officers.science] != []


def test_an_illegal_value_is_refused_by_name():
    with pytest.raises(Refused, match=r"That cannot be set.*armour"):
        setting("armour", to=-1)(FRESH)


@pytest.mark.parametrize("name", CRAFT.blanks)
def test_each_new_thing_is_in_hand_under_a_name_of_its_own(name):
    bench = FRESH.adding(*CRAFT.blanks[name]).adding(*CRAFT.blanks[name])
    first, second = bench.stock.own.values()
    assert (bench.document, second.name) == (second, f"{first.name} 2")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Heron", "Heron copy"),
        ("Heron copy", "Heron copy 2"),
        ("Heron copy 7", "Heron copy"),
        ("The copycat", "The copycat copy"),
        ("x" * 80, "x" * 70 + " copy"),
    ],
)
def test_the_name_of_a_duplicate(name, expected):
    bench = ARMOURED.renaming(COPY, name, ())
    assert bench.duplicating(bench.design).document.name == expected


def test_an_id_follows_the_name_until_it_is_saved():
    assert ARMOURED.renaming(COPY, " ../Héron ", ()).design == Key(SHIP, "héron")
    assert ARMOURED.renaming(COPY, "Corona", ()).design == Key(SHIP, "corona-2")
    saved = ARMOURED.renaming(COPY, "Heron", [COPY])
    assert (saved.design, saved.document.name) == (COPY, "Heron")


def test_renaming_an_unsaved_card_keeps_it_on_its_ships():
    bench = hot_beam(setting("deck", to=(Primes("beam"),))(FRESH)).renaming(BEAM_COPY, "Ray", ())
    assert bench.focus == Key(MODULE, "ray")
    assert ("ray" in mounts(bench, COPY), bench.stock[COPY].deck) == (True, (Primes("ray"),))


def test_renaming_a_built_in_card_leaves_other_designs_with_the_built_in():
    bench = FRESH.duplicating(CORONA).selecting(ANVIL).selecting(BEAM).renaming(BEAM, "Ray", ())
    assert bench.focus == Key(MODULE, "ray")
    assert ("ray" in mounts(bench, COPY), "beam" in mounts(bench, CORONA_COPY)) == (True, True)


def test_a_renamed_replacement_still_replaces():
    bench = hot_beam(replace(FRESH, replacing=True)).renaming(BEAM, "Ray", ())
    assert (list(bench.stock.own), bench.stock[BEAM].name) == ([BEAM], "Ray")


def test_a_card_that_an_officer_card_names_keeps_its_id():
    bench = hot_beam(FRESH).adding(*CRAFT.blanks["Officer card"])
    bench = bench.turning(bench.focus, ("effect", "on"), "beam-copy").renaming(BEAM_COPY, "Ray", ())
    assert (bench.stock[BEAM_COPY].name, sound(bench.stock)[1]) == ("Ray", {})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda b: b.deleting(ANVIL), "Anvil is built in"),
        (lambda b: b.deleting(BEAM_COPY), "still used by Anvil copy"),
        (lambda b: b.duplicating(RULES), "one tuning"),
        (lambda b: b.renaming(RULES, "Mine", ()), "one tuning"),
        (lambda b: b.renaming(COPY, "  ", ()), "name"),
    ],
)
def test_refusals(change, cause):
    with pytest.raises(Refused, match=cause):
        change(hot_beam(FRESH))


def test_deleting_a_copy_takes_up_what_it_was_copied_from():
    bench = FRESH.duplicating(CORONA).renaming(CORONA_COPY, "Heron", ())
    assert bench.deleting(bench.design).focus == CORONA


def test_an_imported_picture_never_replaces_another():
    bench = FRESH.picturing("My ship.PNG", b"mine")
    name = bench.document.picture
    bench = bench.taking({CORONA_COPY: bench.document}, {name: b"theirs"})
    shown = [bench.stock.pictures[bench.stock[key].picture] for key in (COPY, CORONA_COPY)]
    assert (shown, bench.design) == ([b"mine", b"theirs"], CORONA_COPY)


def test_the_nearest_rival_is_another_design():
    assert FRESH.duplicating(CORONA).nearest_rival() == CORONA
    assert FRESH.nearest_rival() != ANVIL


@pytest.mark.parametrize("kind", [SHIP, MODULE, OFFICER_CARD, RULES.kind], ids=lambda k: k.name)
def test_every_knobs_ends_are_taken_or_cleanly_refused(kind):
    refused = set()
    for key in (Key(kind, id) for id in Stock().every(kind)):
        bench = Bench(CRAFT, FRESH.stock, ANVIL, ANVIL).selecting(key)
        for knob in bench.knobs:
            assert knob.low < knob.high
            for end in map(knob.snapped, (knob.low, knob.high)):
                try:
                    turned = bench.turning(key, knob.route, end)
                except Refused:
                    refused.add(knob.label)
                    continue
                assert turned.points(turned.design) >= 1
                assert end == next(k.value for k in turned.knobs if k.route == knob.route)
    # A band may not overlap the next.
    assert refused <= {"Short reach", "Medium reach", "Long reach"}


def test_a_cards_list_shows_only_what_that_card_does_to_the_points():
    armoured = FRESH.turning(FRESH.design, ("armour",), 99)
    beam = armoured.selecting(Key(MODULE, "beam"))
    points = armoured.points(armoured.design)
    assert beam.touched(FRESH.stock) == {armoured.design: (points, points)}


def test_looks_and_decks_leave_a_measurement_standing_and_numbers_do_not():
    dressed = FRESH.turning(FRESH.design, ("colour",), "green")
    assert dressed.renaming(dressed.design, "Hammer", ()).fights_like(FRESH)
    assert not dressed.turning(dressed.design, ("armour",), 1).fights_like(FRESH)
