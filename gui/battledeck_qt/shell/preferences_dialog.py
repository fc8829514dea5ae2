"""The preferences. Each change takes effect at once, so there is nothing to confirm."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QPushButton, QWidget

from battledeck_qt.look import preferences, theme, widgets
from battledeck_qt.look.preferences import Preferences
from battledeck_qt.look.slider import Slider
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.shortcuts_page import ShortcutsPage
from battledeck_qt.sound import sounds

_SIZE = 600, 500
_SAMPLE = "shield"
_CHOICES: dict[str, tuple[str, str, Mapping[Any, str]]] = {
    "theme": ("Theme", "", {"dark": "Dark", "light": "Light"}),
    "text_size": (
        "Text size",
        "Panels scroll if they must. Cards print as they always do.",
        dict(zip(preferences.CHOICES["text_size"], ("Normal", "Large", "Larger"), strict=True)),
    ),
    "speed": ("Animation speed", "Of rounds, turns and replays.", preferences.SPEEDS),
    "reduced_motion": (
        "Motion",
        "When it is reduced, still marks take the place of travel and flashes.",
        {False: "Full", True: "Reduced"},
    ),
    "muted": ("Sound", "", {False: "On", True: "Muted"}),
}
"""By preference: its name, a note, and the words for each value."""


class PreferencesDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Preferences")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._buttons: dict[tuple[str, Any], QPushButton] = {}
        self.volume, self._percent = Slider("Volume"), label(look="muted")
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        widgets.fit_text(self._percent, 40)
        self.shortcuts = ShortcutsPage()
        tabs, self._pages = widgets.tabbed(
            {"General": widgets.frame(self._general(), "box"), "Shortcuts": self.shortcuts}, "tab"
        )
        self._restore = button("Restore defaults", self._restore_page, "undo")
        self._restore.setToolTip("Of this page only")
        close = button("Close", self.accept, look="primary")
        self.setLayout(
            column(tabs, self._pages, row(self._restore, None, close), margin=16, gap=12)
        )
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
        self._show()
        self.resize(theme.scaled(_SIZE[0]), _SIZE[1])
        self.volume.valueChanged.connect(self._set_volume)
        self.volume.sliderReleased.connect(self._set_volume)
        self._buttons["muted", False].clicked.connect(lambda: sounds.play(_SAMPLE))
        sounds.play()
        self._pages.currentChanged.connect(self._show)
        preferences.news.changed.connect(self._show)

    def _general(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(18)
        grid.setColumnStretch(1, 1)
        for line, (field, (name, note, words)) in enumerate(_CHOICES.items()):
            for value, word in words.items():
                choice = button(word, partial(preferences.change, **{field: value}), look="choice")
                choice.setAccessibleName(f"{name}: {word}")
                self._buttons[field, value] = choice
            choices = [self._buttons[field, value] for value in words]
            widgets.one_of(self, choices)
            notes = [label(note, "small")] if note else []
            grid.addLayout(column(6, label(name), None), line, 0)
            grid.addLayout(column(row(*choices, gap=4), *notes, gap=4), line, 1)
        grid.addWidget(label("Volume"), len(_CHOICES), 0)
        grid.addLayout(row(self.volume, self._percent), len(_CHOICES), 1)
        return column(grid, None, margin=18)

    def _set_volume(self) -> None:
        """A drag is heard, and remembered, when it ends."""
        self._percent.setText(f"{(volume := self.volume.value())}%")
        if volume != preferences.current().volume and not self.volume.isSliderDown():
            preferences.change(volume=volume)
            sounds.play(_SAMPLE)

    def _restored(self) -> Preferences:
        """The preferences, with those of the page on show at their defaults."""
        now = preferences.current()
        if self._pages.currentWidget() is self.shortcuts:
            return now._replace(keys={})
        return Preferences(keys=now.keys)

    def _restore_page(self) -> None:
        self.shortcuts.call_off()
        preferences.adopt(self._restored())

    def _show(self) -> None:
        now = preferences.current()
        for field in _CHOICES:
            self._buttons[field, getattr(now, field)].setChecked(True)
        self.volume.setValue(now.volume)
        self.volume.setEnabled(not now.muted)
        self._percent.setText(f"{now.volume}%")
        self._restore.setEnabled(self._restored() != now)
