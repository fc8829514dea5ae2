"""What most deserves attention after a turn, with a button to each next step."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from battledeck.voyage.counsel.guides import GUIDES
from battledeck.voyage.counsel.telling.lines import Line, Link
from battledeck.voyage.events import Met
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.actions import keyed, share_tip, tool
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.report.links import follow

_MOST, _WIDTH, _TOP, _FOOT, _ICON, _EMBLEM, _CAPTION = 3, 540, 42, 4, 26, 46, 150


class Notice(QFrame):
    """It floats over the head of a stage or its foot, or is folded onto the line below it."""

    def __init__(self, helm: Helm, stage: QWidget, below: QWidget) -> None:
        super().__init__(below.parentWidget())
        self._helm, self._stage, self._below = helm, stage, below
        self.lines: Sequence[Line] = ()
        self._low = self._folded = False
        self.step = keyed(stage, "Take the next step", "", self._take_first, "next-step")
        self._close = keyed(self, "Put the notice away", "", self.put_away, icon="cancel")
        self._content, self._whole = QWidget(), column()
        self.setLayout(self._whole)
        self.setProperty("look", "herald")
        self.setProperty("topic", "The turn report")
        self.setAccessibleName("Notice")
        self.put_away()
        for each in (self, stage, below):
            each.installEventFilter(self)

    def announce(
        self, caption: str, lines: Sequence[Line], *, low: bool = False, folded: bool = False
    ) -> None:
        self.put_away()
        self._low, self._folded = low, folded
        if not lines:
            return
        self.lines = lines[:_MOST]
        unfold = partial(self.announce, caption, lines, low=True)
        layout = self._strip(unfold) if folded else self._sheet(caption, len(lines) - _MOST)
        self._content.hide()
        self._content.deleteLater()
        self._content = widgets.frame(layout)
        self._whole.addWidget(self._content)
        self.setAccessibleDescription(" ".join(line.words for line in self.lines))
        self.step.setEnabled(self._first is not None)
        self.show()
        self._content.show()
        self._place()
        self.raise_()

    def put_away(self) -> None:
        self.lines = ()
        self.step.setEnabled(False)
        self.hide()

    def _sheet(self, caption: str, untold: int) -> QLayout:
        more = f" · {untold} more" * (untold > 0)
        head = row(label((caption + more).upper(), "caption"), None, tool(self._close, "quiet"))
        layout = column(head, *map(self._row, self.lines), gap=4)
        layout.setContentsMargins(12, 3, 8, 9)
        return layout

    def _strip(self, unfold: Callable[[], object]) -> QLayout:
        """Only the first line, with a way to the rest."""
        line, rest = self.lines[0], len(self.lines) - 1
        words = widgets.Drawing(partial(_paint_words, line))
        words.setToolTip(widgets.tip(line.words))
        layout = row(6, widgets.Drawing(partial(_paint_icon, line), (18, 18)), words, gap=6)
        layout.setStretchFactor(words, 1)
        steps: list[QWidget] = [self._button(link) for link in line.links[:1]]
        steps += [button(f"{rest} more", unfold)] if rest else []
        for step in (*steps, tool(self._close, "quiet")):
            step.setProperty("thin", True)
            layout.addWidget(step)
        return layout

    def _button(self, link: Link) -> QPushButton:
        step = button(widgets.elided(link.words, _CAPTION), partial(self._take, link))
        if link is self._first:
            widgets.set_look(step, "primary")
            share_tip(self.step, step)
        return step

    def _row(self, line: Line) -> QLayout:
        words = label(line.words, "warning" * (line.kind == "warning"), wrap=True)
        words.setMinimumWidth(1)
        text, size = column(words, gap=2), _ICON
        if isinstance(line.event, Met):
            widgets.set_look(words, "heading")
            text.addWidget(label(GUIDES[line.event.system].INTRODUCTION, "small", wrap=True))
            size = _EMBLEM
        layout = row(widgets.Drawing(partial(_paint_icon, line), (size, size)), text, gap=10)
        layout.setStretch(1, 1)
        offered = [link for each in self.lines[: self.lines.index(line)] for link in each.links[:1]]
        if line.links and (link := line.links[0]) not in offered:
            layout.addWidget(self._button(link))
        return layout

    @property
    def _first(self) -> Link | None:
        lines = self.lines[:1] if self._folded else self.lines
        return next((link for line in lines for link in line.links), None)

    def _take_first(self) -> None:
        if link := self._first:
            self._take(link)

    def _take(self, link: Link) -> None:
        self.put_away()
        follow(self._helm, link)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """One that is made before its screen is shown learns its true height only later."""
        kinds = QEvent.Type
        if event.type() in (
            (kinds.LayoutRequest,) if watched is self else (kinds.Resize, kinds.Move)
        ):
            self._place()
        return False

    def _place(self) -> None:
        if self._folded:
            self.setGeometry(self._below.geometry())
            return
        width = min(theme.scaled(_WIDTH), self._stage.width() - 2 * _TOP)
        height = self._content.heightForWidth(width - 2) + 2
        top = self._stage.height() - height - _FOOT if self._low else _TOP
        corner = self.mapToParent(self.mapFromGlobal(self._stage.mapToGlobal(QPoint())))
        self.setGeometry(
            corner.x() + (self._stage.width() - width) // 2, corner.y() + top, width, height
        )


def _paint_words(line: Line, painter: QPainter, rect: QRectF) -> None:
    size = "body" if paint.width_of(line.words, theme.font()) <= rect.width() else "small"
    tint = theme.colour("warning" if line.kind == "warning" else "text")
    paint.text(painter, rect, line.words, theme.font(size), tint)


def _paint_icon(line: Line, painter: QPainter, rect: QRectF) -> None:
    tint = theme.colour("warning" if line.kind == "warning" else "accent")
    size = rect.width() - 2
    if isinstance(line.event, Met):
        paint.dot(painter, rect.center(), size / 2, theme.faded(tint, 0.14), tint, 1.4)
        size *= 0.62
    art.draw_icon(painter, line.icon, rect.center(), size, tint)
