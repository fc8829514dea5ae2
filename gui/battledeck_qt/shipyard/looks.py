"""A ship's name, colour, silhouette or picture, and its own words for its defences."""

from functools import partial
from pathlib import Path
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from battledeck.core.errors import BadFile
from battledeck.core.limits import PACK_BYTES
from battledeck.files.disk import read_bytes
from battledeck.fleet.design import COLOURS, SILHOUETTES, Design, Passive
from battledeck.fleet.outfitting import with_defence_name
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.widgets import button
from battledeck_qt.poker.scenery import decoded
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.exporting import as_png, ask_file
from battledeck_qt.studio.fields import Buttons, Field, Line, NameLine, Prose, form, heading, titled

_LARGEST_PICTURE = QSize(1200, 1200)
"""More than a card shows at 300 dpi."""
_PICTURES = ["Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg)", "All files (*)"]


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


class _Picture(Field):
    def __init__(self, desk: Desk) -> None:
        self._remove = button("Remove", lambda: self.set(""), "cancel")
        choose = button("Choose…", self._ask, "picture")
        choose.setToolTip(
            "For its card. On the board it keeps its silhouette, in its side's colour."
        )
        super().__init__(desk, "Own picture", ("picture",), choose, self._remove, None)

    def _ask(self) -> None:
        ask_file(self, "Choose a picture", _PICTURES, self._take).open()

    def _take(self, path: Path) -> None:
        if (image := decoded(read_bytes(path, PACK_BYTES))) is None:
            raise BadFile(path, "this is not a picture, or it is damaged")
        if image.size().boundedTo(_LARGEST_PICTURE) != image.size():
            smoothly = Qt.TransformationMode.SmoothTransformation
            image = image.scaled(_LARGEST_PICTURE, Qt.AspectRatioMode.KeepAspectRatio, smoothly)
        data = as_png(image)
        self.desk.do("choose a picture", lambda bench: bench.picturing(f"{path.stem}.png", data))

    def refresh(self) -> None:
        self._remove.setEnabled(bool(self.value))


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
        _Picture(desk),
        heading("Silhouette"),
        _Outlines(desk),
        heading("Its own names for its defences"),
        *(_DefenceName(desk, defence) for defence in get_args(Passive)),
        topic="Fitting out",
    )
