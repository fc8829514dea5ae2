"""Someone who reads nothing, and clicks wherever the coach points."""

import re

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from battledeck_qt.modes import MODES
from battledeck_qt.sheets.touchable import Touchable
from battledeck_qt.tutorial import course
from battledeck_qt.tutorial.cues import whole
from battledeck_qt.tutorial.ending import Ending
from battledeck_qt.voyage.screen import BridgeScreen
from tests.gui.player import LEFT, PLAIN, Player, settle


class Pupil(Player):
    def __init__(self, qtbot, number, *, painted=False):
        """Painting takes most of the time, and the coach goes by where things are."""
        self.lesson, self.clicks, self.steps_seen = course.lessons()[number - 1], 0, []
        self._painted = painted
        super().__init__(qtbot)
        self.watch()

    def _turn_to_first_page(self):
        course.begin(self.window, self.lesson)
        self.window.setUpdatesEnabled(self._painted)

    @property
    def signpost(self):
        return self.window.sitting.signpost

    @property
    def said(self):
        return self.signpost.card.accessibleDescription()

    @property
    def step(self):
        return int(re.search(r"STEP (\d+) OF", self.words)[1])

    @property
    def story(self):
        mode = MODES[self.lesson.ruleset].mode()
        return "\n".join(line.text for line in mode.narrate(self.window.sitting.session.story()))

    @property
    def ended(self):
        return isinstance(self.window.sitting.currentWidget(), Ending)

    def watch(self):
        """Lets whatever is playing run out, and the computer take its turn."""
        for _ in range(100):
            playback = getattr(self.screen, "playback", None)
            if not self.screen or (playback and playback.paused):
                return
            if playback and playback.running:
                playback.skip()
            elif not (self.window.sitting.session.waiting or self._going_on):
                self._glance()
                return
            settle()
        raise AssertionError("The game never comes back to the pupil.")

    @property
    def _going_on(self):
        return isinstance(self.screen, BridgeScreen) and self.screen.going.active

    def _glance(self):
        """A sheet learns where its parts are by being painted, which is far less than a window."""
        if sheets := [each for each in self.screen.findChildren(Touchable) if each.isVisible()]:
            for sheet in sheets:
                sheet.grab()
            settle()

    def check_the_way_is_clear(self):
        """The target is on show, on top, and clear of a card that is whole."""
        target, card = self.signpost.target, self.signpost.card
        assert target, self.said
        window, place = target.widget.window(), whole(card).on_screen
        on_top = window.childAt(window.mapFromGlobal(target.on_screen.center())) or window
        assert on_top is target.widget
        assert whole(card.window()).on_screen.contains(place)
        assert target.widget is card.way_back or not place.intersects(target.on_screen)
        if card.window() is self.window:
            assert not place.intersects(whole(self.screen.hint_line).on_screen), self.said

    def obey(self, clicks=1):
        for _ in range(clicks):
            self.check_the_way_is_clear()
            self.steps_seen += {self.step} - {*self.steps_seen}
            widget, spot = self.signpost.target.widget, self.signpost.target.rect.center()
            if re.search(r"Point at \w+\.$", self.said):
                self.point_at(widget, spot)
                continue
            if not self.signpost.target.round:  # A menu heeds only a pointer that has moved.
                QTest.mouseMove(widget, spot)
            QTest.mouseClick(widget, LEFT, PLAIN, spot)
            self.clicks += 1
            settle()
            self.watch()

    def point_at(self, widget, spot):
        for point in (spot + QPoint(1, 0), spot):
            QTest.mouseMove(widget, point)
        settle()

    def obey_until(self, words):
        for _ in range(10):
            if self.ended or words in self.said:
                break
            self.obey()
        assert words in self.said, self.said

    def obey_to_the_end(self):
        for _ in range(60):
            if self.ended:
                break
            self.obey()
        assert "Victory" in self.words
