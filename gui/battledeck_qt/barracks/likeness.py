"""How a character looks: its name and text, and its figure or picture."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from battledeck.files.stock import Stock
from battledeck.skirmish.arena import parade
from battledeck.skirmish.building import figure
from battledeck.skirmish.character import Character
from battledeck.skirmish.paperwork import main_attacks
from battledeck.skirmish.squads import Squad, members_of
from battledeck.skirmish.tuning import Catalogue, catalogue_of
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.character import tint_for
from battledeck_qt.poker.scenery import decoded, paint_picture
from battledeck_qt.poker.squad import TINT
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import NameLine, Prose, form, heading
from battledeck_qt.studio.picture import Picture

_ACROSS = 6


def likeness(character: Character, catalogue: Catalogue) -> tuple[str, str]:
    """Its figure's art, and the colour of its card."""
    tint = tint_for(main_attacks(parade(character, catalogue)))
    return f"figures/{figure(character, catalogue.book)}", tint


def paint_thumbnail(painter: QPainter, rect: QRectF, stock: Stock, document: Any) -> None:
    """A squad is shown by its first member."""
    if not isinstance(document, Character | Squad):
        art.draw_icon(painter, "tuning", rect.center(), rect.width() * 0.7, theme.colour("officer"))
    elif character := members_of(document, stock)[0].own:
        if picture := decoded(stock.pictures.get(character.picture, b"")):
            paint_picture(painter, rect, picture)
        else:
            name, tint = likeness(character, catalogue_of(stock))
            art.draw(painter, name, rect, theme.colour(tint if character is document else TINT))


class _Figure(QPushButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.colour = name, "text"
        self.setCheckable(True)
        self.setProperty("look", "slim")
        self.setMinimumSize(40, 58)
        self.setToolTip(name.title())
        self.setAccessibleName(f"Figure {name}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.smooth(self) as painter:
            middle, tint = QRectF(self.rect()).center(), theme.colour(self.colour)
            art.draw_icon(painter, f"figures/{self.name}", middle, 48, tint)


class _Figures(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._buttons, grid = [_Figure(name) for name in art.figure_names()], QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for place, each in enumerate(self._buttons):
            each.clicked.connect(partial(self._choose, each.name))
            grid.addWidget(each, *divmod(place, _ACROSS))
        self.setLayout(grid)

    def _choose(self, name: str) -> None:
        def drawn(character: Character) -> Character:
            usual = replace(character, figure="")
            same = figure(usual, catalogue_of(self.desk.stock).book) == name
            return usual if same else replace(character, figure=name)

        self.desk.edit("choose a figure", drawn)

    def refresh(self) -> None:
        chosen, tint = likeness(self.desk.bench.document, catalogue_of(self.desk.stock))
        for each in self._buttons:
            each.colour = tint
            each.setChecked(f"figures/{each.name}" == chosen)
        self.update()


def looks_page(desk: Desk) -> QWidget:
    return form(
        NameLine(desk),
        Prose(desk, "Description", ("text",)),
        Picture(desk),
        heading("Figure"),
        _Figures(desk),
        topic="Putting a character together",
    )
