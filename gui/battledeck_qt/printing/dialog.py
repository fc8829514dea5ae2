"""Previews pages, and saves or prints them. It never blocks."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from battledeck.core.errors import BattledeckError
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.printing import press
from battledeck_qt.printing.choices import Choices, OptionsPanel
from battledeck_qt.printing.leaves import leaves_of
from battledeck_qt.printing.pieces import Bundle, Leaf
from battledeck_qt.printing.preview import Preview
from battledeck_qt.printing.printer import printer_for, printing
from battledeck_qt.printing.runner import Runner

Gather = Callable[[int, bool], Bundle]
"""What to print, given which of the scopes is chosen and whether the extras are wanted."""

_SIDE = 304
_STEPS = 1000


class PagesDialog(QDialog):
    """For whatever pages a subclass makes from its choices."""

    def __init__(self, parent: QWidget, heading: str, choices: OptionsPanel[Any]) -> None:
        super().__init__(parent)
        self.setWindowTitle(heading)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(940, 620)
        self._title, self._success = "", ""
        self.leaves: list[Leaf] = []
        self.page = 0
        self._choices, self.preview, self.runner = choices, Preview(), Runner(self)
        self._back = keyed(
            self, "Previous page", "", partial(self.turn, -1), "previous-page", icon="step-back"
        )
        self._next = keyed(
            self, "Next page", "", partial(self.turn, 1), "next-page", icon="step-forward"
        )
        self.caption, self.status = label(look="muted", wrap=True), label(look="muted", wrap=True)
        self._bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._progress = widgets.frame(row(self._bar, button("Cancel", self._cancel, "cancel")))
        self._pdf = button("Save PDF", partial(self._ask_where, "pdf"), "save", "primary")
        self._png = button("Save PNG", partial(self._ask_where, "png"), "picture")
        self._print = button("Print…", self._ask_printer, "print")
        self._lay_out()
        choices.changed.connect(self._refresh)
        self.runner.advanced.connect(lambda share: self._bar.setValue(round(share * _STEPS)))
        self.runner.finished.connect(lambda: self._settle(self._success))
        self.runner.failed.connect(self._fail)
        self.finished.connect(self.runner.stop)
        self._refresh()

    def _lay_out(self) -> None:
        side = widgets.frame(
            column(
                label(self.windowTitle(), "title"),
                self._choices,
                None,
                self.status,
                self._progress,
                row(self._pdf, self._png),
                row(self._print, button("Close", self.reject)),
            )
        )
        side.setFixedWidth(_SIDE)
        for holder in (self.caption, self.status):  # A long name must not widen the dialog.
            holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pager = row(tool(self._back), self.caption, tool(self._next))
        self.setLayout(row(side, column(self.preview, pager), margin=14, gap=16))
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)

    def pages(self) -> tuple[str, list[Leaf]]:
        """With their title. It raises if there are none, and says why."""
        raise NotImplementedError

    @property
    def form(self) -> str:
        """A word for what it prints, for the name of a file."""
        raise NotImplementedError

    @property
    def duplex(self) -> bool:
        return False

    def _refresh(self) -> None:
        words = ""
        try:
            self._title, self.leaves = self.pages()
        except BattledeckError as error:
            self.leaves, words = [], str(error)
        self.turn(0)
        self._settle(words)

    def turn(self, pages: int) -> None:
        self.page = max(0, min(len(self.leaves) - 1, self.page + pages))
        leaf = self.leaves[self.page] if self.leaves else None
        self.preview.show_leaf(leaf)
        where = f"Page {self.page + 1} of {len(self.leaves)}"
        self.caption.setText(f"{where} · {leaf.caption}" if leaf else "")
        self._back.setEnabled(self.page > 0)
        self._next.setEnabled(self.page < len(self.leaves) - 1)

    def _settle(self, words: str) -> None:
        busy, on_paper = self.runner.busy, self.form != "tabletop"
        self.status.setText(words)
        self._progress.setVisible(busy)
        self._choices.setEnabled(not busy)
        for each, suits in ((self._pdf, on_paper), (self._png, True), (self._print, on_paper)):
            each.setEnabled(suits and bool(self.leaves) and not busy)

    def _ask_where(self, suffix: str) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(
            self, f"Save {suffix.upper()}", folder, f"{suffix.upper()} (*.{suffix})"
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        # A title is the user's text, never a path.
        words = re.findall(r"\w+", self._title[:40])
        dialog.selectFile(" ".join([*words, f"{self.form}.{suffix}"]))
        dialog.fileSelected.connect(self.save_to, Qt.ConnectionType.QueuedConnection)
        dialog.open()

    def save_to(self, name: str) -> None:
        try:
            first, *others = press.files_for(self.leaves, Path(name))
        except BattledeckError as error:
            self._fail(str(error))
            return
        more = f" and {len(others)} more beside it" if others else ""
        job = press.saving(self.leaves, first, self._title)
        start = partial(self._start, job, "Saving…", f"Saved {first.name}{more}.")
        # The file dialog asked about the first file only.
        if not (taken := [file.name for file in others if os.path.lexists(file)]):
            start()
            return
        words = f"Each page is a file of its own, and these exist: {', '.join(taken[:6])}"
        box = widgets.message(self, "Replace other pictures?", words + ("…" if taken[6:] else "."))
        box.addButton("Replace", QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: start())
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _ask_printer(self) -> None:
        printer = printer_for(self.leaves[0], self._title, duplex=self.duplex)
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(lambda agreed: self.print_on(printer) if agreed else None)
        QDialog.open(dialog)  # Its own `open` takes a slot in the old style.

    def print_on(self, printer: QPrinter) -> None:
        self._start(printing(self.leaves, printer), "Printing…", "Sent to the printer.")

    def _start(self, job: press.Job, doing: str, success: str) -> None:
        self._success = success
        self._bar.setValue(0)
        self.runner.start(job)
        self._settle(doing)

    def _cancel(self) -> None:
        self.runner.stop()
        self._settle("Cancelled.")

    def _fail(self, words: str) -> None:
        self._settle("")
        widgets.message(self, "That did not work", words).open()


class PrintDialog(PagesDialog):
    """For cards and sheets."""

    def __init__(self, parent: QWidget, gather: Gather, scopes: Sequence[str], extras: str) -> None:
        self._gather, self.choices = gather, Choices(scopes, extras)
        super().__init__(parent, "Print", self.choices)

    def pages(self) -> tuple[str, list[Leaf]]:
        bundle = self._gather(self.choices.scope.currentIndex(), self.choices.extras.isChecked())
        return bundle.title, leaves_of(bundle, self.choices.options)

    @property
    def form(self) -> str:
        return self.choices.options.form

    @property
    def duplex(self) -> bool:
        return self.choices.options.backs and self.form != "sheets"
