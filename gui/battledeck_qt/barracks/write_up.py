"""The four lines that describe the character in hand, to copy out or paste in."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from battledeck.core.errors import BattledeckError
from battledeck.core.words import capital
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.outfitting import rewritten
from battledeck.skirmish.tuning import catalogue_of
from battledeck.skirmish.writeups import read_write_up, write_up
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.studio.desk import Desk, Part


class WriteUp(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._words, self._fault = label(look="small", wrap=True), label(look="warning", wrap=True)
        self._words.setAccessibleName("Write-up")
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._fault.hide()
        for words in (self._words, self._fault):
            words.setMinimumWidth(1)  # A long word must not widen the window.
        copy, paste = (
            tool(action(self, name, slot, icon=name.lower()), "compact")
            for name, slot in (("Copy", self._copy), ("Paste", self._paste))
        )
        copy.setToolTip("Copy this write-up.")
        paste.setToolTip("Paste a write-up. With another name, it makes a new character.")
        top = row(label("WRITE-UP", "caption"), None, copy, paste, gap=4)
        box = column(top, self._words, self._fault, margin=6, gap=2)
        self.setLayout(column(widgets.frame(box, "box")))
        self.setProperty("topic", "Write-ups")

    def refresh(self) -> None:
        words = write_up(self.desk.bench.document, catalogue_of(self.desk.stock))
        if words != self._words.text():
            self._words.setText(words)
            self._fault.hide()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._words.text())
        self.desk.said.emit("Copied the write-up.")

    def _paste(self) -> None:
        desk = self.desk
        try:
            read, notes = read_write_up(
                QGuiApplication.clipboard().text(), catalogue_of(desk.stock)
            )
        except BattledeckError as error:
            fault = str(error)
            self._tell(f"Nothing was pasted. {capital(fault)}")
            return
        if read.name == desk.bench.document.name:
            done = desk.edit("paste a write-up", lambda old: rewritten(old, read))
        else:
            done = desk.do(f"paste {read.name}", lambda bench: bench.adding(CHARACTER, read))
        if done:
            self._tell(" ".join(notes))
            desk.said.emit(f"Pasted {read.name}.")

    def _tell(self, words: str) -> None:
        self._fault.setText(words)
        self._fault.setVisible(bool(words))
