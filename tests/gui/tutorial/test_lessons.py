"""Each lesson, played through the window by clicking only where the coach points."""

import pytest

from battledeck.files.places import autosaves_folder
from battledeck_qt.tutorial import course

FELT = {
    "move-and-fire": ("Gnat fires on Kestrel", "Hornet fires on Kestrel", "Hornet is destroyed"),
    "decks-and-the-clock": ("Magpie is destroyed", "Sting is destroyed"),
    "shields-and-facing": ("Swift fires on Bulwark: no damage", "Bulwark is destroyed"),
    "conditions-and-rehearsal": ("its condition is false", "Eel is destroyed"),
    "a-skirmish": ("Dunn opens a door", "Okoro is focused", "Grenade at Mate"),
    "a-conquest": ("settles Dovetail", "destroying 1 ship", "takes Harrow"),
    "a-voyage": ("worked out", "Fitted a tech 2 Warp", "Sold", "went ashore", "experience"),
}
"""What must happen in each, for its words to be true."""


@pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.id)
def test_following_the_arrow_wins_and_leads_to_what_is_next(pupil, lesson):
    pupil = pupil(lesson.number, painted=lesson.number == 3)
    assert not course.is_done(lesson)
    pupil.obey_to_the_end()
    assert pupil.steps_seen == list(range(1, len(lesson.script) + 1))
    assert pupil.clicks <= (36 if lesson.ruleset == "voyage" else 20)
    assert all(line in pupil.story for line in FELT[lesson.id]), pupil.story
    assert [each for each in course.lessons() if course.is_done(each)] == [lesson]
    assert not list(autosaves_folder().glob("*.json"))
    if lesson.number == 1:
        assert next(each for each in course.lessons() if not course.is_done(each)).number == 2
        pupil.press("Next: Decks and the clock")
        assert "LESSON 2 · STEP 1 OF" in pupil.words
        assert "LESSON 1" not in pupil.words
    elif lesson.id == "a-conquest":
        assert "Next: A voyage" in pupil.buttons()
    elif lesson == course.lessons()[-1]:
        pupil.press("Play Maiden Voyage")
        assert "Maiden Voyage" in pupil.words
        assert "Begin" in pupil.buttons()


def test_the_roster_does_not_pass_a_drill_off_as_a_level(pupil):
    assert pupil(1).window.sitting.session.opponents[1][0] == "Scripted"
