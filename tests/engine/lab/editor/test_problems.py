import pytest
from msgspec.structs import replace

from battledeck.board import Terrain
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import WHOLE, Place
from battledeck.lab.editor.kits import KITS
from battledeck.lab.editor.painting import painted
from battledeck.lab.editor.problems import verdict_on
from tests.engine.lab.editor.drafts import bare, drawn, kit_of, put, sound

ALPHA, OMEGA = Place("unit", 0, 0), Place("unit", 1, 0)


def said(draft):
    verdict = verdict_on(kit_of(draft.ruleset), draft)
    assert (verdict.setup is None) == any(problem.grave for problem in verdict.problems)
    return {problem.words: problem.place for problem in verdict.problems}


def changed(draft, place, **fields):
    return draft.with_part(place, replace(draft[place], **fields))


def test_every_fault_of_a_fleet_scenario_is_listed_at_once_with_its_place():
    kit = kit_of()
    draft = placing.with_side(put(sound(), 0, (1, 1), cards=["pach"], name="Beta"))
    for aim in ("hold", "escort", "hack", "survive"):
        draft = placing.with_goal(kit, draft, 0, aim)
    draft = painted(
        painted(draft, Place("side", 1), [(7, 0), (7, 1)]), Terrain.PLANET, [(0, 2), (7, 0)]
    )
    draft = changed(draft, OMEGA, design="heron", cell=(1, 1), facing="north")
    draft = placing.with_key(placing.with_key(draft, WHOLE, "round_limit", 5), WHOLE, "name", None)
    assert said(draft) == {
        "The scenario has no name.": WHOLE,
        "Rose has no ships. Drag one on, or give it a zone.": Place("side", 2),
        "The Hold goal of Blue has no cells marked.": Place("goal", 0, 0),
        "The Hack goal of Blue has no lock.": Place("goal", 0, 2),
        'Omega has the design "heron", which cannot be found.': OMEGA,
        "Alpha is in a planet.": ALPHA,
        "Omega shares a cell with Beta.": OMEGA,
        "The zone of Amber takes in a planet.": Place("side", 1),
        'Omega: a hex board has no facing "north". Choose from: east, southeast, southwest, '
        "west, northwest, northeast.": OMEGA,
        'Beta (cards): there is no card "pach". Did you mean "patch"?': Place("unit", 0, 1),
        "The Escort goal of Blue (ship): Alpha has no warp module to jump out with.": Place(
            "goal", 0, 1
        ),
        "Amber (budget): a side with a zone needs a budget.": Place("side", 1),
        "The Survive goal of Blue takes 8 rounds, but the limit is 5.": Place("goal", 0, 3),
    }


def test_a_skirmish_has_faults_of_its_own():
    kit = kit_of("skirmish")
    draft = placing.with_lock(kit, placing.with_goal(kit, sound("skirmish"), 1, "slay"), (4, 4))
    draft = changed(changed(draft, Place("lock"), cell=(0, 2)), OMEGA, cell=(9, 0))
    draft = placing.with_key(draft, Place("goal", 1, 0), "character", "Omega")
    draft = placing.with_key(draft, WHOLE, "grity", True)
    assert [words[:52] for words in said(draft)] == [
        "Omega is off the board.",
        "Lock 1 shares a cell with Alpha.",
        'The scenario: "grity" is not a known key. Did you me',
        'The Slay goal of Amber (character): there is no "Ome',
    ]


def test_what_only_the_ruleset_can_see_on_the_board_is_still_told():
    draft = placing.with_key(
        painted(sound(), Place("side", 0), [(0, 2)]), Place("side", 0), "budget", 60
    )
    assert list(said(draft)) == ["Blue: a side with a budget needs a free cell to deploy in."]


def test_one_team_is_a_fault():
    draft = bare()
    for seat in (0, 1):
        draft = placing.with_key(draft, Place("side", seat), "team", "Us")
    assert "The scenario: all the sides are on one team, so there is nobody to fight." in said(
        draft
    )


def test_a_caution_leaves_it_playable():
    draft = drawn("square", ".#.+.", ruleset="skirmish")
    draft = put(put(put(draft, 0, (0, 0), name="Hermit"), 1, (2, 0)), 1, (4, 0))
    assert list(said(draft)) == ["Hermit is shut off from the rest of the board."]
    boarding = placing.with_goal(kit_of(), sound(), 0, "capture")
    assert list(said(boarding)) == [
        "The Capture goal of Blue needs a ship with troops to board with."
    ]
    assert not said(put(boarding, 0, (0, 0), "grapnel"))


@pytest.mark.parametrize("ruleset", KITS)
def test_every_goal_and_option_that_a_kit_offers_is_one_that_its_ruleset_takes(ruleset):
    kit, draft = kit_of(ruleset), sound(ruleset)
    if ruleset == "fleet":
        draft = placing.with_design(put(draft, 0, (0, 0), "grapnel"), ALPHA, "dray")
    draft = placing.with_lock(kit, draft, (4, 4))
    for number, (id, aim) in enumerate(kit.aims.items()):
        draft = placing.with_goal(kit, draft, 0, id)
        draft = painted(draft, Place("goal", 0, number), [(3, 3)] * (aim.cells != "none"))
    for place, _ in list(draft.parts()):
        for setting in kit.settings(draft, place):
            choices = list(setting.choices(kit, draft, place))
            values = {"choice": choices[-1:], "several": [choices[:1]], "flag": [True]}
            for value in values.get(setting.form, []) * (place.part != "goal"):
                draft = placing.with_setting(kit, draft, place, setting, value)
    assert not said(draft)
    assert len(verdict_on(kit, draft).setup.goals) == len(kit.aims)


def test_very_uneven_teams_are_a_caution():
    rich = placing.with_key(
        painted(sound(), Place("side", 1), [(7, 0)]), Place("side", 1), "budget", 80
    )
    tack = kit_of().palette["tack"].points
    assert said(rich) == {f"Blue is outmatched, by {tack + 80} points to {tack}.": Place("side", 0)}
    allied = put(placing.with_side(rich), 2, (0, 0))
    for seat in (0, 2):
        allied = placing.with_key(allied, Place("side", seat), "team", "Us")
    assert not said(allied)
