import pytest
from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.core.craft import Ground
from battledeck.core.errors import Refused
from battledeck.files.stock import Stock
from battledeck.lab.bench import Bench
from battledeck.lab.dials import dials, matchup
from battledeck.lab.rates import Rate
from battledeck.lab.revisions import keeping, restoring, revisions
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.craft import Recruiter
from battledeck.skirmish.squads import SQUAD, Member, Squad
from battledeck.skirmish.tuning import TUNING

ADA, BAND, TROOPER = Key(CHARACTER, "ada"), Key(SQUAD, "band"), Key(CHARACTER, "trooper")
RULES, PLAIN = Key(TUNING, "skirmish"), Character("Ada", ("average",))
MEMBERS = (
    Member(character="Ada"),
    Member(character="trooper"),
    Member(own=replace(PLAIN, name="Bo")),
)
BENCH = Bench(Recruiter(), Stock({ADA: PLAIN, BAND: Squad("Band", MEMBERS)}), BAND, BAND)


def named(bench):
    return [member.character for member in bench.stock[BAND].members]


def test_a_squad_follows_a_new_id_and_a_copy():
    assert named(BENCH.selecting(ADA).renaming(ADA, "Eve", ())) == ["eve", "trooper", ""]
    bench = BENCH.opening(TROOPER).turning(TROOPER, ("tier",), "mook")
    assert (named(bench), bench.design) == (["Ada", "trooper-copy", ""], BAND)
    assert bench.stock[TROOPER] == Stock()[TROOPER]


def test_a_character_that_a_squad_names_cannot_be_deleted():
    with pytest.raises(Refused, match="Ada is still used by Band"):
        BENCH.deleting(ADA)


def test_a_character_meets_a_squad_with_no_more_a_side_than_fit():
    fight = matchup(BENCH.selecting(ADA), BAND, Ground(2, 11, "square"))
    setup, seat = fight.stage(1)
    seats = [fighter.seat for fighter in setup.fighters]
    assert (seats.count(seat), seats.count(1 - seat), setup.board.shape) == (2, 15, "square")


def test_the_nearest_rival_is_of_the_same_kind():
    assert BENCH.nearest_rival().kind is SQUAD


def test_a_squads_dials_turn_its_members_and_the_rules_but_no_price():
    found = {dial.label: dial for dial in dials(BENCH)}
    assert found["Ada: Size change"].turned(BENCH, 2).stock[ADA].changes == {"siz": 2}
    assert found["Bo: Size change"].turned(BENCH, 1).document.members[2].own.changes == {"siz": 1}
    assert "Skirmish Tuning: Cover" in found
    assert not [label for label in found if label.endswith(("Budget", "BP", "CR"))]


def test_both_ends_of_every_slider_of_the_tuning_are_legal():
    bench = BENCH.selecting(RULES)
    for knob in bench.knobs:
        for end in (knob.low, knob.high):
            assert bench.turning(RULES, knob.route, end).fights_like(bench) == (end == knob.value)


def test_a_price_touches_only_those_who_pay_it():
    bench = BENCH.turning(ADA, ("changes", "mov"), 1).selecting(RULES)
    touched = bench.turning(RULES, ("attributes", "mov", "bp"), 19).touched(Stock())
    assert {ADA, BAND} <= touched.keys() < set(bench.designs)


def test_a_character_and_a_squad_of_one_id_have_their_own_revisions():
    twin = Key(SQUAD, "ada")
    bench = BENCH.holding(BENCH.stock.put(twin, BENCH.document)).selecting(twin)
    bench = keeping(bench, "First", "", "", Rate())
    assert revisions(bench.selecting(ADA)) == ()
    assert restoring(bench.turning(ADA, ("tier",), "mook"), 0).stock[ADA] == PLAIN
