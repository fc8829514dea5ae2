"""The table of tiles that name no terrain."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QIcon, QImage, QPixmap

from battledeck.board import Terrain
from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import read_bytes
from battledeck.files.tiled.scenarios import tile_name
from battledeck.files.tiled.survey import Survey
from battledeck_qt.look import theme
from battledeck_qt.look.widgets import tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ICON = QSize(28, 28)
HEADINGS = ("Tile", "Called", "Cells", "Terrain")
_TOP = QModelIndex()


def title_of(terrain: Terrain) -> str:
    return "Open" if terrain == Terrain.SPACE else terrain.name.title()


class Row(NamedTuple):
    gid: int
    name: str
    label: str
    cells: int


class Tiles(QAbstractTableModel):
    def __init__(self, parent: QObject, survey: Survey) -> None:
        super().__init__(parent)
        self._survey = survey
        self.rows: list[Row] = []
        self.chosen: dict[int, Terrain] = {}
        self._icon = lru_cache(maxsize=512)(self._cut_out)
        self._image = lru_cache(maxsize=2)(_image)

    def show(self, unmatched: Mapping[int, int], chosen: dict[int, Terrain]) -> None:
        """Tiles that are called the same come together, so that one sweep selects them."""
        self.beginResetModel()
        self.chosen, self.rows = chosen, []
        for gid, cells in unmatched.items():
            sheet, id = self._survey.tilesets.find(gid)
            self.rows.append(Row(gid, tile_name(self._survey, gid), sheet.label(id), cells))
        self.rows.sort(key=lambda row: (not row.label, row.label.casefold()))
        self.endResetModel()

    def choose(self, gids: Iterable[int], terrain: Terrain | None) -> None:
        for gid in gids:
            if terrain:
                self.chosen[gid] = terrain
            else:
                self.chosen.pop(gid, None)
        last = len(HEADINGS) - 1
        self.dataChanged.emit(self.index(0, last), self.index(len(self.rows) - 1, last))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(HEADINGS)

    def headerData(self, section: int, _: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return HEADINGS[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, heading = self.rows[index.row()], HEADINGS[index.column()]
        terrain = self.chosen.get(row.gid)
        if role == Role.DisplayRole:
            return (*row[1:], title_of(terrain) if terrain else "None")[index.column()]
        if role == Role.SizeHintRole:
            return ICON + QSize(0, 2)
        if role == Role.ToolTipRole:
            return tip(row.label, row.name)
        if role == Role.DecorationRole and heading == "Tile":
            return self._icon(row.gid)
        if role == Role.ForegroundRole and heading == "Terrain":
            return theme.colour("accent" if terrain else "muted")
        return None

    def _cut_out(self, gid: int) -> QIcon | None:
        sheet, id = self._survey.tilesets.find(gid)
        if not (picture := sheet.picture(id)) or (image := self._image(picture.file)).isNull():
            return None
        left, top, width, height = picture.box
        if left >= image.width() or top >= image.height():
            return None
        box = QRect(left, top, width or image.width(), height or image.height())
        part = image.copy(box & image.rect())
        # Pixel art stays sharp as it grows, and has pixels to spare on a fine screen.
        return QIcon(QPixmap.fromImage(part.scaled(ICON * 4, Qt.AspectRatioMode.KeepAspectRatio)))


def _image(file: Path) -> QImage:
    try:
        return QImage.fromData(read_bytes(file, DATA_FILE_BYTES))
    except BadFile:
        return QImage()
