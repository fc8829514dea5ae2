"""People who do something else."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QDockWidget, QMenu

from battledeck_qt.look import preferences
from battledeck_qt.tutorial import course
from battledeck_qt.tutorial.marks import Marks
from tests.gui.player import settle


def test_other_orders_are_put_right_and_undo_goes_back_a_step(pupil):
    pupil = pupil(1)
    first = pupil.said
    pupil.click((3, 1))
    assert pupil.said == first
    pupil.click((9, 1))
    pupil.obey()
    assert (pupil.step, pupil.said.endswith("Click Commit.")) == (3, True)
    pupil.obey()
    pupil.keys("Ctrl+Z")
    assert pupil.step == 3
    pupil.keys("Ctrl+Y")
    assert pupil.step == 4
    pupil.add("Wait")
    pupil.press("Suggest")
    assert "Undo" in pupil.said
    pupil.press("Rehearse")
    assert "Go back to your orders" in pupil.said
    pupil.obey()
    pupil.obey_until("Click this cell")
    pupil.screen.select(2)
    settle()
    assert "to select your ship" in pupil.said
    pupil.obey(2)
    assert pupil.step == 5


def test_an_early_commit_can_be_taken_back_and_any_win_counts(pupil):
    pupil = pupil(1)
    pupil.press("Commit")
    assert pupil.signpost.target.widget.text() == "Keep plotting"
    pupil.obey(2)
    pupil.press("Commit")
    pupil.watch()
    assert "its own way" in pupil.said
    pupil.obey()
    assert (pupil.view.round, pupil.step) == (1, 2)
    for _ in range(6):
        if not pupil.ended:
            pupil.play_round()
    assert "Victory" in pupil.words
    assert course.is_done(pupil.lesson)


def test_a_long_deck_loses_the_second_lesson_which_is_then_offered_again(pupil):
    pupil = pupil(2)
    pupil.add("Impulse", "Move", "Beam", "Beam", "Beam", "Fire")
    assert pupil.step == 6
    pupil.obey()
    pupil.keys("3")
    assert "Go back to the hand" in pupil.said
    pupil.obey()
    pupil.add("Wait", "Wait", "Wait", "Beam", "Fire")
    pupil.press("Commit")
    pupil.watch()
    assert "Sting fires on Ox" in pupil.story
    assert "Defeat" in pupil.words
    assert not course.is_done(pupil.lesson)
    pupil.press("Try again")
    assert (pupil.view.round, pupil.step) == (1, 1)


def test_the_arrow_keeps_to_its_target_whatever_is_done_to_the_window(pupil):
    pupil = pupil(4)
    deck = pupil.screen.findChild(QDockWidget, "Deck")
    for upset in (
        lambda: pupil.window.resize(1100, 700),
        deck.close,
        lambda: (deck.setFloating(True), deck.move(300, 200)),
        lambda: (deck.setFloating(False), preferences.change(theme="light", text_size=130)),
    ):
        upset()
        settle()
        ring = pupil.signpost.target.on_screen
        marks = pupil.signpost.target.widget.window().findChildren(Marks)
        assert [each.marking.ring for each in marks if each.isVisible()][:1] == [ring]
        pupil.obey()
    preferences.change(theme="dark", text_size=100, reduced_motion=True)
    pupil.obey_until("Open this menu")
    assert not any(marks.moving for marks in pupil.window.findChildren(Marks))
    preferences.change(reduced_motion=False)
    pupil.press("not")
    assert "Cancel" in pupil.said
    pupil.obey_until("Click Commit")
    assert any(marks.moving for marks in pupil.window.findChildren(Marks))


def test_a_skirmish_recovers_from_a_lost_board_a_wrong_card_and_a_wrong_move(pupil):
    pupil = pupil(5, painted=True)
    pupil.screen.stage.pan_by(QPoint(-600, 0))
    settle()
    assert "back into view" in pupil.said
    pupil.obey()
    pupil.click_card(pupil.screen.abilities, "Move")
    assert "put Move back" in pupil.said
    pupil.obey()
    pupil.click((2, 1))
    pupil.watch()
    pupil.press("End turn")
    pupil.watch()
    assert "its own way" in pupil.said
    pupil.obey(2)
    assert pupil.step == 2


def test_a_lesson_can_be_left_or_begun_again_but_not_saved_or_rematched(pupil):
    pupil = pupil(3)
    menus = pupil.window.findChildren(QMenu)
    offered = {item.text() for menu in menus for item in menu.actions()}
    assert not offered & {"Save", "Save as…", "Rematch", "Change the opponent…"}
    pupil.obey()
    pupil.press("Start the lesson again")
    assert (pupil.step, pupil.deck) == (1, [])
    pupil.press("Leave the lesson")
    assert pupil.window.sitting is None
    assert "STEP" not in pupil.words
    assert not pupil.window.findChildren(Marks)
