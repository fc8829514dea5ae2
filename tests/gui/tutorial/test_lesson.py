"""Lessons as files."""

import shutil

import pytest

import battledeck
from battledeck.core.errors import BadFile
from battledeck.files.library import Library
from battledeck_qt.fleet.tutor import FleetTutor
from battledeck_qt.tutorial import course
from battledeck_qt.tutorial.lesson import read_lesson
from battledeck_qt.tutorial.route import Route

FIRST = course.lessons()[0]


def test_lessons_are_numbered_and_brief_and_no_scenario_of_theirs_is_listed():
    lessons = course.lessons()
    assert [lesson.number for lesson in lessons] == list(range(1, len(lessons) + 1))
    assert max(len(step["say"]) for lesson in lessons for step in lesson.script) <= 110
    listed = {scenario.value.name for scenario in Library().documents("scenarios").values()}
    assert lessons[-1].leads_to in Library().documents("scenarios")
    assert not listed & {lesson.title for lesson in lessons}


def test_the_players_own_tuning_does_not_reach_a_lesson(home):
    before = FIRST.new_game().digest()
    (home / "modules").mkdir(parents=True)
    beam = (FIRST.path.parents[2] / "modules/beam.toml").read_text()
    (home / "modules/beam.toml").write_text(beam.replace("hits = 3", "hits = 1"))
    with_theirs = battledeck.new_game(FIRST.path.with_name("scenario.toml"))
    assert with_theirs.state.setup != FIRST.new_game().state.setup
    assert FIRST.new_game().digest() == before


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ('do = "move"', 'do = "mve"', r'steps\[1\].do: .* Did you mean "move"'),
        ('target = "Gnat"', 'target = "Nat"', r'steps\[2\]: there is no "Nat" here'),
        ('show = "deck"', 'show = "dek"', r'steps\[3\]: .* Did you mean "deck"'),
        ('target = "Hornet"', 'target = "Kestrel"', r'steps\[5\]: there is no "Kestrel" here'),
        ('[[steps]]\ndo = "commit"\nsay = "Finish it."', "", "its steps do not win the game"),
        ("seed =", "sede =", 'Did you mean "seed"'),
        ("seed =", "seed", "Expected '='"),
    ],
)
def test_a_faulty_lesson_is_refused_with_the_place_and_the_cause(tmp_path, right, wrong, error):
    path = shutil.copytree(FIRST.path.parent, tmp_path / "lesson") / "lesson.toml"
    path.write_text(path.read_text().replace(right, wrong))
    with pytest.raises(BadFile, match=error):
        lesson = read_lesson(path)
        Route(lesson, FleetTutor(), lesson.new_game())
