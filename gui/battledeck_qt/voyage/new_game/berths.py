"""The captains of a new career: those that people play, and their rivals."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QSizePolicy, QWidget

from battledeck.fleet.design import COLOURS
from battledeck.voyage.almanac import Profile
from battledeck.voyage.computer.bot import TEMPERAMENTS
from battledeck.voyage.scenario import head_start
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import SPECIALITIES, TABLES
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import chooser, column, label, row
from battledeck_qt.voyage.captains.marks import paint_mark

_LONGEST = 24
_OFFICER = (
    "The calling of your first officer. It brings experience from that ranking table even when "
    "others join, and cards in a fight if it is weaponry, engineering, science or medical."
)


class Berth(QWidget):
    """One person's captain. A name that is left empty is the usual one."""

    def __init__(self, seat: int, usual: Profile, changed: Callable[[], object]) -> None:
        super().__init__()
        self._seat, self._usual, self._changed = seat, usual, changed
        whose = f"of captain {seat + 1}"
        self._name = self._entry(f"Name {whose}", usual.name, "The captain's name.")
        self._ship = self._entry(f"Ship {whose}", usual.ship, "The ship's name.")
        self._colour = self._menu(f"Colour {whose}", COLOURS, usual.colour)
        self._colour.setToolTip("It marks the ship, and changes no rule.")
        self._officer = self._menu(f"First officer {whose}", SPECIALITIES, usual.officer)
        self._officer.setToolTip(widgets.tip(_OFFICER, "First officer"))
        for index, calling in enumerate(SPECIALITIES):
            self._officer.setItemIcon(index, art.icon(calling, "text"))
            paid = f"Paid by the {TABLES[calling]} table."
            self._officer.setItemData(index, paid, Qt.ItemDataRole.ToolTipRole)
        mark = widgets.Drawing(self._paint_mark, (16, 16))
        names, menus = (mark, self._name, self._ship), (self._colour, self._officer)
        if theme.text_scale() > 1:  # One line would leave the names too little room.
            self.setLayout(widgets.column(row(*names, gap=5), row(21, *menus, gap=5), gap=4))
        else:
            self.setLayout(row(*names, *menus, gap=5))

    @property
    def profile(self) -> Profile:
        name, ship = (" ".join(entry.text().split()) for entry in (self._name, self._ship))
        return replace(
            self._usual,
            name=name or self._usual.name,
            ship=ship or self._usual.ship,
            colour=COLOURS[self._colour.currentIndex()],
            officer=SPECIALITIES[self._officer.currentIndex()],
        )

    def _entry(self, title: str, usual: str, help: str) -> QLineEdit:
        entry = QLineEdit(usual, maxLength=max(_LONGEST, len(usual)), placeholderText=usual)
        entry.setCursorPosition(0)
        entry.setAccessibleName(title)
        entry.setToolTip(f"{help} Type another if you like.")
        entry.textEdited.connect(lambda: self._changed())
        return entry

    def _menu(self, title: str, options: Sequence[str], usual: str) -> QComboBox:
        return chooser(title, [each.title() for each in options], options.index(usual), self._pick)

    def _pick(self, _: int) -> None:
        self.update()
        self._changed()

    def _paint_mark(self, painter: QPainter, rect: QRectF) -> None:
        colour = theme.colour(f"realm-{self.profile.colour}")
        paint.side_mark(painter, rect.center(), 6, self._seat, colour)


def roll_call(setup: Setup, seats: Sequence[int]) -> QWidget:
    """Rivals, in as little room as will name them."""
    grid, across = QGridLayout(), 4 if theme.scaled(100) < 125 else 3
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(4)
    for number, seat in enumerate(seats):
        grid.addWidget(_rival(setup, seat), *divmod(number, across))
    for index in range(across):
        grid.setColumnStretch(index, 1)
    return widgets.frame(grid)


def _rival(setup: Setup, seat: int) -> QWidget:
    profile, calling = setup.profiles[seat], setup.profiles[seat].calling or ""
    name, note = label(widgets.elided(profile.name, 100)), label(calling or "captain", "small")
    for words in (name, note):
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    mark = widgets.Drawing(partial(_paint_rival, setup, seat), (20, 20))
    entry = widgets.frame(row(mark, column(name, note, gap=0), gap=5))
    about = profile.text, TEMPERAMENTS.get(calling, ""), head_start(setup, seat)
    title = f"{profile.name}, of the {profile.ship}"
    entry.setToolTip(widgets.tip("\n".join(filter(None, about)), title))
    return entry


def _paint_rival(setup: Setup, seat: int, painter: QPainter, rect: QRectF) -> None:
    paint_mark(painter, rect.center(), rect.width(), setup, seat)
