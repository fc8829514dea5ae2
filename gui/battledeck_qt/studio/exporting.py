"""Asking for a file, and saving a chart or a table to one."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QFileDialog, QWidget

from battledeck.core.errors import BattledeckError
from battledeck.core.limits import SAVE_BYTES
from battledeck.files.disk import write_whole
from battledeck.files.spreadsheets import write_table
from battledeck.files.writing import new_id
from battledeck_qt.look import theme, widgets
from battledeck_qt.shell import settings
from battledeck_qt.shell.filing import explain
from battledeck_qt.studio.exhibit import Table

TABLES = {"CSV (*.csv)": "csv", "Workbook (*.xlsx)": "xlsx"}
_SHARPNESS, _MARGIN = 2, 12

Use = Callable[[Path], object]


def ask_file(parent: QWidget, title: str, filters: list[str], use: Use) -> QFileDialog:
    """For the caller to open. If using the file fails, a message says why."""

    def chosen(name: str) -> None:
        settings.remember("exchange", str(Path(name).parent))
        try:
            use(Path(name))
        except BattledeckError as error:
            widgets.message(parent, "That did not work", explain(error)).open()

    dialog = QFileDialog(parent, title, settings.recall_text("exchange") or str(Path.home()))
    dialog.setNameFilters(filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(chosen)
    return dialog


def ask_to_save(parent: QWidget, title: str, name: str, kinds: Mapping[str, str], use: Use) -> None:
    """`kinds` gives the suffix for each filter."""
    dialog = ask_file(parent, title, list(kinds), use)
    dialog.setFileMode(QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(kinds[chosen]))
    dialog.selectFile(new_id(name))
    dialog.open()


def save_table(parent: QWidget, name: str, table: Table) -> None:
    ask_to_save(parent, "Save the table", name, TABLES, lambda path: write_table(path, table))


def save_picture(parent: QWidget, name: str, chart: QWidget) -> None:
    image = QImage(
        (chart.size() + QSize(_MARGIN, _MARGIN) * 2) * _SHARPNESS, QImage.Format.Format_RGB32
    )
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(theme.colour("panel"))
    chart.render(image, QPoint(_MARGIN, _MARGIN), renderFlags=QWidget.RenderFlag.DrawChildren)
    data = as_png(image)
    kinds = {"Pictures (*.png)": "png"}
    ask_to_save(parent, "Save the chart", name, kinds, lambda p: write_whole(p, data, SAVE_BYTES))


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    QPixmap.fromImage(image).save(buffer, "PNG")
    return bytes(buffer.data().data())
