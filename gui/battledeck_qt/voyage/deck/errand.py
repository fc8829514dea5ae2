"""The standing errand in words, beside the deck that it writes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from battledeck.voyage.commands import Errand
from battledeck.voyage.counsel.guidance import errand_now
from battledeck.voyage.pilot import errands
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.voyage.helm import Helm

_REPEAT = Errand("repeat")
_HELP = "The pilot writes each turn's deck for it, until it is done. You can still change this one."
_NONE = "None. Next turn's deck will start empty."


class ErrandBox(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        help = "Play this deck again every turn"
        self.repeat = keyed(self, "Repeat this deck", help, self._repeat, "repeat", icon="repeat")
        self.repeat.setIconText("Repeat")
        self.repeat.setCheckable(True)
        help = "Empty this turn's deck, so that the ship holds still"
        self.clear = keyed(self, "Clear the deck", help, self._clear, "clear", icon="clear")
        self.clear.setIconText("Clear")
        self.drop = keyed(self, "Drop the errand", "", self._drop, "drop-errand", icon="cancel")
        self._dropper = tool(self.drop, "quiet")
        policy = self._dropper.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._dropper.setSizePolicy(policy)
        self._words = label(wrap=True)
        self._words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        head = row(label("ERRAND", "caption"), None, self._dropper)
        buttons = row(tool(self.repeat, "compact"), tool(self.clear, "compact"), gap=3)
        layout = column(head, self._words, buttons, gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setProperty("topic", "Errands")

    def refresh(self) -> None:
        helm, (deck, errand) = self._helm, (self._helm.orders.deck, self._helm.orders.errand)
        words, look = (errand_now(helm.view, helm.orders), "") if errand else (_NONE, "small")
        self._words.setText(words * helm.planning)
        self._words.setToolTip(widgets.tip(_HELP, words) if errand else "")
        if self._words.property("look") != look:
            widgets.set_look(self._words, look)
        self.repeat.setChecked(errand == _REPEAT)
        self.repeat.setEnabled(helm.live and bool(deck or errand == _REPEAT))
        self.clear.setEnabled(helm.live and bool(deck))
        self.drop.setEnabled(helm.live and errand is not None)
        self._dropper.setVisible(self.drop.isEnabled())

    def _repeat(self) -> None:
        if self._helm.orders.errand == _REPEAT:
            self._drop()
        else:
            self._helm.amend("repeat this deck", errand=_REPEAT)

    def _clear(self) -> None:
        """Any other errand goes on next turn, but an empty deck is nothing to repeat."""
        errand = self._helm.orders.errand
        self._helm.amend("clear deck", deck=(), errand=None if errand == _REPEAT else errand)

    def _drop(self) -> None:
        """The pilot's deck goes with it. One that the captain has written or changed stays."""
        helm, deck, errand = self._helm, self._helm.orders.deck, self._helm.orders.errand
        piloted = errand and errand != _REPEAT and deck == errands.deck_for(helm.view, errand)
        way = {"deck": (), "gate": None} if piloted else {}
        helm.amend("drop errand", errand=None, **way)
