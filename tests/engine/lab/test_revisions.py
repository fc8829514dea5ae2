import pytest

from battledeck.core.errors import Refused
from battledeck.core.knobs import with_value
from battledeck.core.revisions import revisions_of
from battledeck.lab.rates import Rate
from battledeck.lab.revisions import forgetting, keeping, restoring, revisions
from tests.engine.files.samples import sample
from tests.engine.lab.benches import ANVIL, BEAM_COPY, COPY, FRESH, hot_beam, setting

KEPT = keeping(hot_beam(FRESH), " Hot ", "A note", "Corona", Rate(30.5, 50))


def test_a_revision_keeps_its_note_points_and_win_rate():
    first, second = revisions(keeping(KEPT, "", "", "Corona", Rate()))
    assert (first.name, first.note, first.rivals) == ("Hot", "A note", "Corona")
    assert (first.points, first.score, first.battles) == (KEPT.points(COPY), 30.5, 50)
    assert (second.name, second.rivals) == ("Revision 2", "")


def test_going_back_restores_the_design_and_its_cards_but_not_its_name():
    bench = setting("armour", to=1)(KEPT).turning(BEAM_COPY, ("rads",), 0)
    bench = restoring(bench.renaming(COPY, "Heron", ()), 0)
    assert bench.stock[bench.design] == with_value(KEPT.stock[COPY], ("name",), "Heron")
    assert bench.stock[BEAM_COPY].rads == 9


def test_going_back_brings_back_a_card_that_was_deleted():
    bench = setting("modules", to=())(KEPT).deleting(BEAM_COPY)
    assert restoring(bench, 0).stock == KEPT.stock


def test_a_revision_of_a_built_in_comes_along_to_its_copy():
    bench = setting("armour", to=1)(keeping(FRESH, "As built", "", "", Rate()))
    assert restoring(bench, 0).stock[COPY].armour == FRESH.stock[ANVIL].armour


def test_revisions_change_no_fight_and_go_with_their_design():
    assert KEPT.fights_like(hot_beam(FRESH))
    assert not KEPT.fights_like(setting("armour", to=1)(KEPT))
    assert forgetting(KEPT, 0).stock == hot_beam(FRESH).stock
    assert list(KEPT.deleting(COPY).stock.own) == [BEAM_COPY]


@pytest.mark.parametrize(("place", "file"), [(0, "module.toml"), (1, "scenario.toml")])
def test_a_revision_that_holds_the_wrong_kind_of_file_is_refused(place, file):
    route = ("revisions", 0, "files", place, "toml")
    with pytest.raises(Refused, match="Hot"):
        restoring(KEPT.turning(revisions_of(COPY), route, sample(file)), 0)
