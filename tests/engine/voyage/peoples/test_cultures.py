from battledeck.files.places import bundled
from battledeck.voyage import ships
from battledeck.voyage.specialities import SPECIALITIES
from tests.engine.voyage.galaxy import living

STATE = living()
GAZETTEER = STATE.setup.gazetteer


def test_there_are_24_peoples_each_with_its_own_emblem_and_story():
    emblems = {path.stem for path in (bundled("assets") / "art" / "peoples").iterdir()}
    assert sorted(each.emblem for each in GAZETTEER.peoples) == sorted(emblems)
    assert len({each.text for each in GAZETTEER.peoples} - {""}) == 24
    assert GAZETTEER.culture["athenians"].enemy == "spartans"


def test_every_speciality_is_wished_for_and_a_new_ship_can_grant_every_wish():
    assert {wish.speciality for wish in GAZETTEER.wishes} == {*SPECIALITIES}
    for wish in GAZETTEER.wishes:
        assert wish.text and ships.best_tech(STATE.setup, STATE.world.captains[0], wish.role)
