"""A ship's name, colour, silhouette or picture, and its own words for its defences."""

from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from battledeck.fleet.design import COLOURS, SILHOUETTES, Design, Passive
from battledeck.fleet.outfitting import with_defence_name
from battledeck_qt.look import art, paint, theme
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import Buttons, Line, NameLine, Prose, form, heading, titled
from battledeck_qt.studio.picture import Picture


class _Outline(QPushButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.colour = name, "text"
        self.setCheckable(True)
        self.setProperty("look", "slim")
        self.setMinimumSize(30, 40)
        self.setAccessibleName(f"Silhouette {name}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.smooth(self) as painter:
            middle, tint = QRectF(self.rect()).center(), theme.colour(self.colour)
            art.draw_turned(painter, f"ships/{self.name}", middle, 36, -90, tint)


class _Outlines(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._buttons, grid = [_Outline(name) for name in SILHOUETTES], QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for place, each in enumerate(self._buttons):
            each.clicked.connect(partial(self._choose, each.name))
            grid.addWidget(each, *reversed(divmod(place, 2)))
        self.setLayout(grid)

    def _choose(self, name: str) -> None:
        def outlined(design: Design) -> Design:
            usual = replace(design, silhouette="")
            return usual if usual.outline == name else replace(design, silhouette=name)

        self.desk.edit("choose a silhouette", outlined)

    def refresh(self) -> None:
        design = self.desk.bench.document
        for each in self._buttons:
            each.colour = design.colour
            each.setChecked(each.name == design.outline)
        self.update()


class _DefenceName(Line):
    def __init__(self, desk: Desk, defence: Passive) -> None:
        self._defence, usual = defence, "ECM" if defence == "ecm" else defence.title()
        super().__init__(desk, usual, ("defence_names", defence))
        self.line.setPlaceholderText(usual)
        self.line.setAccessibleName(f"Name for {usual}")

    @property
    def value(self) -> str:
        return str(self.desk.bench.document.defence_names.get(self._defence, ""))

    def typed(self, words: str) -> None:
        self.desk.edit(
            "rename a defence", lambda d: with_defence_name(d, self._defence, words), live=True
        )


def looks_page(desk: Desk) -> QWidget:
    return form(
        NameLine(desk),
        Prose(desk, "Description", ("text",)),
        Buttons(desk, "Colour", ("colour",), titled(COLOURS)),
        Picture(desk),
        heading("Silhouette"),
        _Outlines(desk),
        heading("Its own names for its defences"),
        *(_DefenceName(desk, defence) for defence in get_args(Passive)),
        topic="Fitting out",
    )
