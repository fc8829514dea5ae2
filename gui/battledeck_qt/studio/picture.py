"""A designer's own picture, for the card of the design in hand."""

from pathlib import Path

from battledeck.core.errors import BadFile, Invalid
from battledeck.core.limits import PICTURE_BYTES
from battledeck.files.disk import read_bytes
from battledeck_qt.look.widgets import button
from battledeck_qt.poker.scenery import read_picture
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exporting import as_png, ask_file
from battledeck_qt.studio.fields import Field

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
        try:
            data = as_png(read_picture(read_bytes(path, PICTURE_BYTES)))
        except Invalid as error:
            raise BadFile(path, error) from error
        self.desk.do("choose a picture", lambda bench: bench.picturing(f"{path.stem}.png", data))

    def refresh(self) -> None:
        self._remove.setEnabled(bool(self.value))
