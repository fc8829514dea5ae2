"""A save that another program has changed and sealed again, and one that is merely unusual."""

import pytest

from battledeck import BadFile, load
from battledeck import voyage as v
from battledeck.files.games import begin
from battledeck.voyage.stars import id_at
from tests.engine.files.test_mutants import resealed
from tests.engine.voyage import staging
from tests.engine.voyage.staging import VOYAGES, career

WORLD, CATALOGUE = "first.world", "first.setup.catalogue"
CAPTAIN = f"{WORLD}.captains.0"


@pytest.mark.parametrize(
    ("route", "value", "cause"),
    [
        (f"{CAPTAIN}.seat", 1, "captains do not match its seats"),
        (f"{CAPTAIN}.leader", 3, "leader cannot be 3"),
        (f"{CAPTAIN}.leader", 0, "their own leader"),
        (f"{CAPTAIN}.star", -1, "star cannot be -1"),
        (f"{CAPTAIN}.star", 5, "not on the chart"),
        (f"{CAPTAIN}.credits", -1, "less than nothing"),
        (f"{CAPTAIN}.ore", {"Z9": 1}, "an ore that there is not"),
        (f"{CAPTAIN}.officers", [], "has no officer"),
        (f"{CAPTAIN}.officers.0.grades", {"science": [10**8, 0]}, "no such level"),
        (f"{CAPTAIN}.parts.0.type", "oar", "type cannot be 'oar'"),
        (f"{CAPTAIN}.parts.0.type", "beam", "lacks a vital module"),
        (f"{CAPTAIN}.parts.0.tech", 7, "tech cannot be 7"),
        (f"{CAPTAIN}.parts.0.primed", 1, "a card is astray"),
        (f"{CAPTAIN}.parts.0.id", 2, "share an id"),
        (f"{CAPTAIN}.sale", {"part": 1, "reserve": 5}, "selling what is not spare"),
        (f"{CAPTAIN}.chart", {"0": {"turn": 1, "site": {"adventure": "a", "row": []}}}, "'a'"),
        (f"{WORLD}.serial", 3, "yet to be given"),
        (f"{WORLD}.turn", 10, "past its turn limit"),
        (f"{WORLD}.lots", [], "nothing to auction"),
        (f"{WORLD}.standings", [{}], "standings do not match"),
        (f"{WORLD}.standings.0.tallies", [1], "a table is missing"),
        (f"{WORLD}.secrets.1.part", None, "tells of nothing"),
        (f"{WORLD}.ways", {"0": "duel"}, "never declared"),
        ("first.sealed", [None], "orders do not match"),
        ("first.sealed.0", {"is": "commit", "wormhole": True}, "Zoé's orders break the rules"),
        ("first.setup.starts.0.seats", [8], "seats are 0 to 2"),
        (f"{CATALOGUE}.episodes", {}, "an episode is not in its catalogue"),
        (f"{CATALOGUE}.characters", {}, "a character is not in its catalogue"),
        (f"{CATALOGUE}.tuning.ships.modules", ["warp"], "needs a"),
        ("steps.0.events.0.seat", -3, "seat cannot be -3, at step 1"),
        ("steps.3.events.2.battle.seats", [0, 2], "some other fight"),
    ],
)
def test_a_save_that_names_what_is_not_there_is_refused(tmp_path, route, value, cause):
    with pytest.raises(BadFile, match=cause):
        load(resealed(tmp_path, "voyage-save.json", route, value))


def test_a_ship_may_be_further_out_than_any_other_number_goes():
    state = staging.moved(career(), star := id_at(60_000, -60_000))
    played = staging.turn(state, (v.Navigate(star),))
    assert star > 10**9
    VOYAGES.verify(played.state, played.state)
    VOYAGES.verify(played.state, tuple(played.events))


def test_a_draft_that_names_what_its_captain_lacks_is_left_out(tmp_path):
    game = begin(VOYAGES, staging.setup(), seed=1)
    game.keep_draft(0, v.Commit((v.Prime(40),)))
    game.keep_draft(1, sound := v.Commit((v.Prime(1),)))
    game.save(tmp_path / "drafts.json")
    loaded = load(tmp_path / "drafts.json")
    assert (loaded.draft(0), loaded.draft(1)) == (None, sound)
