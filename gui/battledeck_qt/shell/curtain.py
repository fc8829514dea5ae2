"""What stands between two people's turns at one screen. It is given nothing secret to show."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.start import Backdrop


class Curtain(Backdrop):
    def __init__(
        self,
        seat: int | None,
        words: tuple[str, str, str],
        go_on: tuple[str, Callable[[], object]],
        go_back: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        """For one seat, or else for everyone. The words are a caption, a title and a note."""
        super().__init__()

        def emblem(painter: QPainter, rect: QRectF) -> None:
            if seat is None:
                art.draw(painter, "icons/hotseat", rect, theme.colour("accent"))
            else:
                paint.side_mark(painter, rect.center(), rect.width() / 2.6, seat)

        looks = ("muted", "banner", "")
        lines = [label(text, look, wrap=True) for text, look in zip(words, looks, strict=True)]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        lift = button(*go_on, "play", "primary", large=True)
        lift.setDefault(True)
        back = [button(*go_back, "undo")] if go_back else []
        mark = widgets.Drawing(emblem, (84, 84))
        choices = (row(None, choice, None) for choice in (lift, *back))
        self.setLayout(
            column(None, row(None, mark, None), *lines, 14, *choices, None, margin=60, gap=12)
        )
        self.setFocusProxy(lift)
