"""Asks for a board's new size, and where the old board is to lie in it."""

from functools import partial
from itertools import product

from PySide6.QtWidgets import QGridLayout, QWidget

from battledeck.core.limits import BOARD_SIDE
from battledeck.lab.editor.draft import Draft
from battledeck.lab.editor.reshaping import Anchor, resized
from battledeck_qt.editor.desk import ScenarioDesk
from battledeck_qt.editor.forms import labelled
from battledeck_qt.editor.previews import PreviewDialog
from battledeck_qt.look import widgets
from battledeck_qt.look.entries import Number
from battledeck_qt.look.widgets import button, label

_ANCHORS = (
    *("Top left", "Top", "Top right"),
    *("Left", "Middle", "Right"),
    *("Bottom left", "Bottom", "Bottom right"),
)


class ResizeDialog(PreviewDialog):
    def __init__(self, parent: QWidget, desk: ScenarioDesk) -> None:
        super().__init__(parent, "Resize the board", "Resize")
        self._desk, board = desk, desk.draft.board
        self._anchor: Anchor = (1, 1)
        self._width = Number("Width", 1, BOARD_SIDE, board.width)
        self._height = Number("Height", 1, BOARD_SIDE, board.height)
        self._loss = label(look="warning", wrap=True)
        for number in (self._width, self._height):
            number.valueChanged.connect(self._refresh)
        self.lay_out(
            labelled("Width", self._width),
            labelled("Height", self._height),
            labelled("Anchor", self._anchors(), None),
            self._loss,
            None,
        )
        self.accepted.connect(lambda: desk.do("resize the board", self._resized))
        self._refresh()

    def _anchors(self) -> QGridLayout:
        grid, buttons = QGridLayout(), []
        grid.setSpacing(3)
        for name, (down, across) in zip(_ANCHORS, product(range(3), repeat=2), strict=True):
            buttons.append(each := button("•", partial(self._hold, (across, down)), look="slim"))
            each.setAccessibleName(name)
            each.setToolTip(name)
            widgets.fit_text(each, 32, 32)
            grid.addWidget(each, down, across)
        widgets.one_of(self, buttons, _ANCHORS.index("Middle"))
        return grid

    def _hold(self, anchor: Anchor) -> None:
        self._anchor = anchor
        self._refresh()

    def _resized(self, draft: Draft) -> Draft:
        return resized(draft, self._width.value(), self._height.value(), self._anchor)

    def _refresh(self) -> None:
        self.preview(self._desk.kit, after := self._resized(before := self._desk.draft))
        names, left = self._desk.kit.names(before), {piece.id for _, piece in after.pieces()}
        lost = [name for id, name in names.items() if id not in left]
        more = f" and {len(lost) - 4} more" * (len(lost) > 4)
        self._loss.setText(f"This cuts off {', '.join(lost[:4])}{more}." if lost else "")
