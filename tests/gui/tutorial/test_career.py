"""People who do something else on a voyage, and voyages whose dice fall otherwise."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from battledeck.core.errors import BadFile
from battledeck.voyage.starts import Deposit
from battledeck_qt.tutorial import course, route
from battledeck_qt.tutorial.lesson import Lesson
from battledeck_qt.tutorial.route import Route
from battledeck_qt.voyage.tutor import VoyageTutor
from tests.gui.player import settle

VOYAGE = 7
LESSON = course.lessons()[VOYAGE - 1]


def test_a_lost_map_other_orders_an_early_commit_and_undo_all_lead_back(pupil):
    pupil = pupil(VOYAGE)
    pupil.screen.stage.pan_by(QPoint(-900, 0))
    settle()
    assert "Press F" in pupil.said
    pupil.keys("F", on=pupil.screen.stage)
    pupil.press("Suggest")
    pupil.press("Rehearse")
    assert pupil.said.endswith("Click Close.")
    pupil.obey()
    pupil.press("Commit")
    pupil.watch()
    assert "its own way" in pupil.said
    pupil.obey()
    assert pupil.screen.helm.view.world.turn == 1
    pupil.obey_until("Click Go on")
    mining = pupil.step
    pupil.press("Commit")
    pupil.watch()
    assert "its own way" not in pupil.said
    pupil.keys("Ctrl+Z", on=pupil.screen.stage)
    assert (pupil.step, pupil.said.endswith("Click Go on.")) == (mining, True)
    pupil.press("Clear")
    pupil.watch()
    assert "Click Mine" in pupil.said
    pupil.obey()
    assert pupil.said.endswith("Click Go on.")


def test_a_step_lasts_as_long_as_its_errand_but_not_for_ever(monkeypatch):
    ruleset, setup = LESSON.prepare()
    (start,) = setup.starts
    far = replace(start, deposits=(Deposit(near=(40, 0)),))
    longer = replace(setup, starts=(far,), turn_limit=None)
    monkeypatch.setattr(Lesson, "prepare", lambda _: (ruleset, longer))
    monkeypatch.setattr(route, "_MOST_REPEATS", 1)
    with pytest.raises(BadFile, match=r"steps\[3\]: it never comes to an end"):
        Route(LESSON, VoyageTutor(), LESSON.new_game())


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_the_steps_win_with_other_dice(seed):
    lesson = LESSON._replace(seed=seed)
    stops = Route(lesson, VoyageTutor(), lesson.new_game()).stops
    assert {stop.number for stop in stops} == set(range(1, len(lesson.script) + 1))
