"""People who do something else in the galaxy, whose battles are games of their own."""

from PySide6.QtCore import QPoint

from battledeck_qt.conquest.screen import GalaxyScreen
from battledeck_qt.shell.result import ResultPage
from battledeck_qt.tutorial import course
from tests.gui.player import settle

CONQUEST = 6


def fight_in_person(pupil, way):
    pupil.press(way)
    pupil.watch()
    assert not isinstance(pupil.screen, GalaxyScreen)
    assert "its own way" in pupil.said


def test_the_wrong_thing_in_hand_is_put_down_and_a_wrong_purchase_is_taken_back(pupil):
    pupil = pupil(CONQUEST)
    pupil.click((1, 2))
    pupil.watch()
    assert "put those ships down" in pupil.said
    pupil.obey()
    pupil.keys("1")
    assert "put Glint down" in pupil.said
    pupil.obey()
    pupil.screen.stage.pan_by(QPoint(-900, 0))
    settle()
    assert "Press F" in pupil.said
    pupil.keys("F")
    pupil.press("Worth")
    pupil.obey_until("Click Corona")
    pupil.keys("1")
    pupil.click((1, 2))
    assert "its own way" in pupil.said
    pupil.obey()
    assert pupil.step == 2
    pupil.obey_until("Click Growth")
    pupil.click((1, 2))
    pupil.keys("Esc")
    pupil.click((2, 4))
    assert pupil.said.endswith("Click Dovetail.")


def test_a_battle_can_be_fought_in_person_and_left_at_any_point(pupil):
    pupil = pupil(CONQUEST)
    for words in ("Click Boost", "Point at", "Click At once"):
        pupil.obey_until(words)
    attack = pupil.step
    fight_in_person(pupil, "Fight as duels")
    pupil.obey()
    assert pupil.step == attack
    pupil.obey_until("Click At once")
    fight_in_person(pupil, "Fight on the board")
    sitting = pupil.window.sitting
    assert sitting.session.opponents[1][0] != "Scripted"
    for _ in range(8):
        if pupil.screen:
            pupil.press("Suggest all")
            pupil.press("Commit")
            pupil.watch()
    assert isinstance(sitting.currentWidget(), ResultPage)
    assert not course.is_done(pupil.lesson)
    pupil.press("Continue")
    pupil.watch()
    pupil.obey()
    assert pupil.step == attack
    pupil.obey_until("the red realm falls")
    pupil.press("Watch the battle")
    assert pupil.signpost.card is None
    pupil.press("Close the replay")
    pupil.obey_to_the_end()
