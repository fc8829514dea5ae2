"""The start screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QPainterPath, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QSizePolicy,
    QWidget,
)

from battledeck.files import shelf
from battledeck.files.drafts import has_draft
from battledeck.files.games import prepare
from battledeck.files.library import Library
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.briefing import preview
from battledeck_qt.shell.mode import Draw, Mode
from battledeck_qt.shell.saves import progress
from battledeck_qt.shell.settings import last_library, recall_text, remember

_BACKDROP = QSize(1600, 900)
_CAPTION = 52


class Offer(NamedTuple):
    shelf: str
    name: str
    note: str
    draw: Draw
    open: Callable[[], object]


class Backdrop(QWidget):
    """A page over the title art."""

    def paintEvent(self, _: QPaintEvent) -> None:
        size = _BACKDROP.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        with paint.smooth(self) as painter:
            place = QRectF(0, self.height() - size.height(), size.width(), size.height())
            art.draw(painter, "backdrop", place)
            painter.fillRect(self.rect(), theme.colour("veil"))


class Tile(QAbstractButton):
    """A picture of a board, with a name under it."""

    def __init__(self, offer: Offer) -> None:
        super().__init__()
        self._offer = offer
        self.setAccessibleName(offer.name)
        self.setAccessibleDescription(offer.note)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(240, 210)
        self.setMaximumHeight(380)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(self._open)

    def _open(self) -> None:
        remember("shelf", self._offer.shelf)
        self._offer.open()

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


class StartPage(Backdrop):
    def __init__(
        self, choices: Sequence[widgets.Part], scenarios: Sequence[Offer], faults: Sequence[str]
    ) -> None:
        super().__init__()
        logo = widgets.Drawing(lambda painter, rect: art.draw(painter, "logo", rect), (76, 76))
        tagline = (
            "Program your ships with cards, in secret. Then watch both plans run on one clock."
        )
        menu = widgets.frame(
            column(
                row(logo, label("Battledeck", "banner"), None, gap=14),
                label(tagline, "muted", wrap=True),
                18,
                *choices,
                None,
                gap=10,
            )
        )
        menu.setFixedWidth(364)

        shelves = {
            name: _shelf([offer for offer in scenarios if offer.shelf == name])
            for name in dict.fromkeys(offer.shelf for offer in scenarios)
        }
        names, last = list(shelves), recall_text("shelf")
        tabs, tiles = widgets.tabbed(shelves, "tab", names.index(last) if last in names else 0)
        notices = [label(f"Left out {fault}", "warning", wrap=True) for fault in faults[:3]]
        if len(faults) > len(notices):
            notices.append(label(f"…and {len(faults) - len(notices)} more files.", "warning"))
        rack = widgets.frame(column(tabs, tiles, *notices))
        rack.setMaximumSize(1100, 820)

        page = row(None, menu, 44, rack, None, margin=40)
        page.setStretchFactor(rack, 20)
        holder = column(None, page, None)
        holder.setStretchFactor(page, 50)
        menu.setMaximumHeight(rack.maximumHeight())
        self.setLayout(holder)


def start_page(
    modes: Mapping[str, Mode],
    ways_in: Sequence[tuple[str, str, Callable[[], object]]],
    open: Callable[[str], object],
) -> StartPage:
    """Each way in is a name, an icon and an action. `open` takes a scenario's id or a save."""
    library, (latest, faults) = Library(), shelf.game_to_continue()
    choices: list[widgets.Part] = []
    if latest:
        entry, game = latest
        choices += [
            button("Continue", partial(open, str(entry.path)), "play", "primary", large=True),
            label(progress(game.status), "muted", wrap=True),
            4,
        ]
    grid = QGridLayout()
    grid.setSpacing(10)
    for number, (name, icon, show) in enumerate(ways_in):
        look = "" if latest or number else "primary"
        grid.addWidget(button(name, show, icon, look, large=True), *divmod(number, 2))
    choices.append(grid)
    if has_draft(last_library()):
        choices.append(label("Your unsaved designs have been kept.", "muted"))
    offers = _offers(modes, library, open)
    return StartPage(choices, offers, [str(fault) for fault in (*faults, *library.problems)])


def _offers(
    modes: Mapping[str, Mode], library: Library, open: Callable[[str], object]
) -> list[Offer]:
    """The smallest first."""
    offers = []
    for id, scenario in library.documents("scenarios").items():
        ruleset, setup = prepare(scenario, library)
        mode, view = modes[ruleset.name], preview(ruleset, setup)
        brief, draw = mode.brief(view), partial(mode.paint_map, view=view)
        offer = Offer(brief.shelf, view.status.title, brief.summary, draw, partial(open, id))
        order = list(modes).index(ruleset.name), brief.shelf, len(brief.pieces)
        offers.append((order, sum(map(len, brief.pieces)), offer))
    return [entry[2] for entry in sorted(offers, key=lambda entry: entry[:2])]
