"""The scenarios of the start screen, as tiles on shelves."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLayout, QSizePolicy, QWidget

from battledeck.core.errors import BadFile
from battledeck.core.ruleset import View
from battledeck.files.games import load, prepare
from battledeck.files.library import Library
from battledeck.files.shelf import game_of
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import column, label
from battledeck_qt.shell.briefing import preview
from battledeck_qt.shell.hosting import overview
from battledeck_qt.shell.mode import Draw, Mode, Offer
from battledeck_qt.shell.settings import recall_text, remember

_CAPTION = 52


class Tile(QAbstractButton):
    """A picture of a board, with a name under it."""

    def __init__(self, offer: Offer) -> None:
        super().__init__()
        self._offer = offer
        self.setAccessibleName(offer.name)
        self.setAccessibleDescription(f"{offer.note}. Done" if offer.done else offer.note)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(210, 180)
        self.setMaximumHeight(380)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: offer.open())

    def paintEvent(self, _: QPaintEvent) -> None:
        rect, radius = QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.size("radius")
        lit = self.underMouse() or self.hasFocus()
        with paint.smooth(self) as painter:
            paint.box(painter, rect, theme.colour("hover" if lit else "panel"), radius=radius)
            with paint.saved(painter):
                rounded = QPainterPath()
                rounded.addRoundedRect(rect, radius, radius)
                painter.setClipPath(rounded)
                self._offer.draw(painter, rect.adjusted(0, 0, 0, -_CAPTION))
            line = QRectF(14, rect.bottom() - _CAPTION + 6, rect.width() - 28, 22)
            heading = theme.font("heading", display=True)
            paint.text(painter, line, self._offer.name, heading, theme.colour("text"))
            line.translate(0, 19)
            paint.text(painter, line, self._offer.note, theme.font("small"), theme.colour("muted"))
            if self._offer.done:
                corner = rect.topRight() + QPointF(-22, 22)
                paint.dot(painter, corner, 13, theme.colour("good"))
                art.draw_icon(painter, "commit", corner, 16, theme.colour("panel"))
            paint.box(painter, rect, None, theme.colour("accent" if lit else "border"), radius)

    def enterEvent(self, _: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, _: QEvent) -> None:
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def _shelf(offers: Sequence[Offer]) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(16)
    for index, offer in enumerate(offers):
        grid.addWidget(Tile(offer), *divmod(index, 2 if len(offers) <= 4 else 3))
    return widgets.scrolling(widgets.frame(grid))


def _as_saved(mode: Mode, path: Path, fresh: View) -> Draw:
    """The map of a saved game, which is read only once its tile is on show."""

    @cache
    def view() -> Any:
        try:
            return overview(game := load(path), game.state)
        except BadFile:
            return fresh

    return lambda painter, rect: mode.paint_map(painter, rect, view())


def _offers(
    modes: Mapping[str, Mode], library: Library, open: Callable[[str], object]
) -> list[Offer]:
    """The smallest first."""
    offers = []
    for id, scenario in library.documents("scenarios").items():
        ruleset, setup = prepare(scenario, library)
        mode, view = modes[ruleset.name], preview(ruleset, setup)
        brief, draw = mode.brief(view), partial(mode.paint_map, view=view)
        words = brief.shelf, view.status.title, brief.summary
        offer = Offer(*words, draw, partial(open, id), brief.done)
        if brief.chapters and (saved := game_of(ruleset.name, view.status.title)):
            entry, outline = saved
            note = f"You reached chapter {outline.status.round} of {brief.chapters}"
            offer = offer._replace(note=note, draw=_as_saved(mode, entry.path, view))
        order = list(modes).index(ruleset.name), brief.shelf, brief.rank, len(brief.pieces)
        offers.append((order, sum(map(len, brief.pieces)), offer))
    return [entry[2] for entry in sorted(offers, key=lambda entry: entry[:2])]


def rack(
    modes: Mapping[str, Mode],
    lessons: Sequence[Offer],
    open: Callable[[str], object],
    faults: Sequence[BadFile],
) -> QLayout:
    """`open` takes a scenario's id. The `faults` are listed with any that the library has."""
    library = Library()
    scenarios = _offers(modes, library, open)
    offers = [*lessons, *scenarios]
    shelves = {
        name: _shelf([offer for offer in offers if offer.shelf == name])
        for name in dict.fromkeys(offer.shelf for offer in offers)
    }
    names, last = list(shelves), recall_text("shelf")
    tabs, tiles = widgets.tabbed(
        shelves, "tab", names.index(last if last in names else scenarios[0].shelf)
    )
    tiles.currentChanged.connect(lambda index: remember("shelf", names[index]))
    faults = [*faults, *library.problems]
    notices = [label(f"Left out {fault}", "warning", wrap=True) for fault in faults[:3]]
    if len(faults) > len(notices):
        notices.append(label(f"…and {len(faults) - len(notices)} more files.", "warning"))
    return column(tabs, tiles, *notices)
