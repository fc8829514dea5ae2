"""The parts of an order: its numbers, what would come of it, and the button that gives it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from battledeck.core.words import uncapital
from battledeck.voyage.counsel.gates.proposals import Proposal
from battledeck.voyage.gates.records import DEAREST
from battledeck_qt.look import widgets
from battledeck_qt.look.entries import Number
from battledeck_qt.look.widgets import button, column, label, row, tip
from battledeck_qt.voyage.helm import Helm


class Deed(QWidget):
    """A button, over its consequences or else what bars it."""

    def __init__(self, helm: Helm, icon: str = "", look: str = "") -> None:
        super().__init__()
        self._helm, self.proposal = helm, Proposal("", "")
        self.button = button("", self.give, icon, look)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._effect, self._caution = (
            label(look="small", wrap=True),
            label(look="warning", wrap=True),
        )
        for words in (self._effect, self._caution):
            words.setMinimumWidth(1)  # A long name must not widen the page.
        self.setLayout(column(self.button, self._effect, self._caution, gap=3))

    def offer(self, proposal: Proposal) -> None:
        self.proposal, open = proposal, not proposal.barred
        widgets.reword(self.button, proposal.name)
        self.button.setEnabled(open and self._helm.live)
        self.button.setAccessibleDescription(proposal.barred or proposal.effect)
        self._effect.setText(proposal.barred or proposal.effect)
        self._caution.setText(proposal.caution)
        self._caution.setVisible(open and bool(proposal.caution))

    def give(self) -> None:
        name, _, adding, dropping, *_ = self.proposal
        self._helm.transact(uncapital(name), *adding, dropping=dropping)


def figure(name: str, least: int, help: str, changed: Callable[[], object]) -> Number:
    """It is heard from for each digit, so that the consequences keep up."""
    box = Number(name, least, DEAREST, least)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setProperty("look", "figure")
    box.setToolTip(tip(help, name))
    widgets.fit_text(box, 54)
    box.valueChanged.connect(lambda: changed())
    return box


def labelled(*boxes: Number) -> QBoxLayout:
    parts = (part for box in boxes for part in (label(box.accessibleName(), "small"), box, None))
    return row(*parts, gap=5)
