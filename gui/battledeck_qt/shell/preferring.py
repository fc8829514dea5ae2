"""A window's way to its preferences. It remembers each change, and shows it at once."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from battledeck.files.places import home
from battledeck_qt.look import preferences, restyling, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.preferences import Preferences
from battledeck_qt.shell import settings
from battledeck_qt.sound import sounds


class Preferring(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._kept = True
        """Whether the last change reached the disk. A failure is told of once."""
        self._light = action(window, "Light theme", self._switch_theme)
        self._mute = action(window, "Mute", self._switch_sound, "mute")
        ask = action(window, "Preferences…", self.ask, "preferences")
        ask.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.menu: list[QAction | None] = [self._light, self._mute, ask]
        self._tick()
        preferences.news.changed.connect(self._follow)

    def ask(self) -> None:
        from battledeck_qt.shell.preferences_dialog import PreferencesDialog

        PreferencesDialog(self._window).open()

    def _switch_theme(self) -> None:
        preferences.change(theme="light" if self._light.isChecked() else "dark")

    def _switch_sound(self) -> None:
        preferences.change(muted=self._mute.isChecked())

    def _follow(self, before: Preferences) -> None:
        kept = settings.remember_preferences(before, preferences.current())
        if self._kept and not kept:
            words = f"The settings in {home()} cannot be written. They will hold until you quit."
            parent = QApplication.activeModalWidget() or self._window
            widgets.message(parent, "Your preferences were not saved", words).open()
        self._kept = kept
        restyling.follow(self._window, before, preferences.current())
        self._tick()
        if not sounds.gain():
            sounds.hush()

    def _tick(self) -> None:
        now = preferences.current()
        for switch, on in ((self._light, now.theme == "light"), (self._mute, now.muted)):
            switch.setCheckable(True)
            switch.setChecked(on)
