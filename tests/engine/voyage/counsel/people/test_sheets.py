from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.voyage import ships
from battledeck.voyage.counsel.people import sheets
from battledeck.voyage.counsel.people.sheets import Lesson, Outlook
from battledeck.voyage.events import Award, Earned
from battledeck.voyage.specialities import SPECIALITIES, related
from battledeck.voyage.state import Deed, Grade, Officer
from tests.engine.voyage import staging


def first_in_science(grade, *others, **options):
    """A ship that tops the Exploration table, once a turn has ranked it."""
    state = staging.with_captain(staging.career(**options), deeds=(Deed(1, "science", 9),))
    state = staging.turn(state).state
    officer = Officer(900, "Ada Holt", "science", 400, {"science": grade})
    return staging.with_captain(state, officers=(officer, *others))


def training(state, speciality="science", place=0):
    captain = state.world.captains[0]
    return sheets.trainings(state, captain, captain.officers[place])[SPECIALITIES.index(speciality)]


@pytest.mark.parametrize(
    ("grade", "words"),
    [
        (Grade(2, 9), "rises next turn"),
        (Grade(2, 7), "rises in 3 turns"),
        (Grade(4, 0), "drops next turn"),
        (Grade(5, 5), "drops in 3 turns"),
    ],
)
def test_the_outlook_comes_true_on_the_turn_that_it_names(grade, words):
    state = first_in_science(grade)
    ahead = training(state)
    assert (ahead.pay, ahead.outlook_words) == (3, words)
    for _ in range(ahead.outlook.turns):
        assert training(state).grade.level == grade.level
        state = staging.turn(state).state
    assert training(state).grade.level == grade.level + ahead.outlook.change


@pytest.mark.parametrize("level", [1, 3])
def test_the_threshold_is_the_least_that_rises(level):
    threshold = training(first_in_science(Grade(level))).threshold
    rises = [
        sheets.outlook(Grade(level, held), Fraction()) == Outlook(1, 1)
        for held in (threshold - 1, threshold)
    ]
    assert rises == [False, True]


def test_a_level_holds_when_its_upkeep_is_just_paid_or_it_is_the_lowest():
    state = first_in_science(Grade(3, 4))
    assert training(state).outlook_words == training(state, "medical").outlook_words == "holds"


def test_a_table_pays_the_calling_though_a_better_officer_acts():
    gunner = Officer(901, "Bram Eze", "weaponry", 400, {"science": Grade(6, 6)})
    state = first_in_science(Grade(2, 2), gunner)
    scientist, other = training(state), training(state, place=1)
    assert (scientist.pay, other.pay, scientist.acting) == (3, 0, gunner)
    assert "pays 3 a turn to Ada Holt" in sheets.pay_words(other)


def test_the_skill_tree_adds_its_average_to_the_outlook():
    state = first_in_science(Grade(4, 4), skill_tree=True)
    assert training(state).related == training(state, "medical").related == 1
    assert training(state).outlook_words == "holds"
    assert training(first_in_science(Grade(4, 4))).outlook.change == -1


@pytest.mark.parametrize("speciality", ["engineering", "medical"])
def test_the_tree_s_chances_are_those_of_the_walk(speciality):
    exact, dice, walks = sheets.kinship(speciality), Dice(1, "walks"), 6000
    ends = Counter(related(speciality, dice) for _ in range(walks))
    assert sorted(exact.values()) == [Fraction(1, 12)] * 4 + [Fraction(1, 3)] * 2
    assert {end: ends[end] / walks for end in exact} == pytest.approx(exact, abs=0.02)


def test_the_hold_on_a_sheet_is_the_ship_s():
    state = staging.with_levels(staging.career(), commerce=4)
    hold = ships.hold(state.setup, state.world.captains[0])
    assert dict(sheets.uses(state.setup, "commerce", 4))["The hold"] == f"{hold} units"


def test_lessons_are_added_up_by_cause_with_the_latest_first():
    fight = Earned(0, "a fight", (Award(1, "weaponry", 4), Award(2, "weaponry", 9)))
    walked = replace(fight, awards=(Award(1, "medical", 1, related=True),))
    assert sheets.lessons([(3, fight), (4, fight), (5, walked)], 1) == [
        Lesson(5, "the skill tree", "medical", 1),
        Lesson(4, "a fight", "weaponry", 8),
    ]
