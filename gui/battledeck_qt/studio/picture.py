"""A designer's own picture, for the card of the design in hand."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt

from battledeck.core.errors import BadFile
from battledeck.core.limits import PACK_BYTES
from battledeck.files.disk import read_bytes
from battledeck_qt.look.widgets import button
from battledeck_qt.poker.scenery import decoded
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exporting import as_png, ask_file
from battledeck_qt.studio.fields import Field

_LARGEST_PICTURE = QSize(1200, 1200)
"""More than a card shows at 300 dpi."""
_PICTURES = ["Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg)", "All files (*)"]


class Picture(Field):
    def __init__(self, desk: Desk) -> None:
        self._remove = button("Remove", lambda: self.set(""), "cancel")
        choose = button("Choose…", self._ask, "picture")
        choose.setToolTip("For its card. On the board it keeps its outline, in its side's colour.")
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
