"""The choice of who goes ashore."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal

from battledeck.voyage.state import Officer
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import caption
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.adventure.cards import TOPIC
from battledeck_qt.voyage.pieces.portraits import paint_portrait

WIDTH = 250
_PORTRAIT, _GAP = 42, 3


def _particulars(officer: Officer) -> str:
    return f"Fieldcraft {officer.grade('fieldcraft').level}, aged {officer.age // 12}"


class Party(Touchable):
    picked = Signal(int)
    """An officer's id."""

    def __init__(self) -> None:
        super().__init__("Who goes ashore", TOPIC, WIDTH)
        self._officers: Sequence[Officer] = ()
        self.chosen: Officer | None = None
        self.words = ""

    def muster(self, officers: Sequence[Officer], chosen: Officer, words: str) -> None:
        self._officers, self.chosen, self.words = officers, chosen, words
        self.follow(officers, chosen, words)

    def draw(self, page: Page) -> None:
        if not self.chosen:
            return
        line = caption(page, self.chosen.name)
        page.explain(line, self.chosen.name, "The officer who goes ashore.", TOPIC)
        pitch = min(_PORTRAIT + _GAP, (page.width + _GAP) / len(self._officers))
        line = page.take(pitch - _GAP)
        for place, officer in enumerate(self._officers):
            rect = QRectF(line.left() + place * pitch, line.top(), line.height(), line.height())
            self._draw_officer(page, rect, officer)
        page.prose(f"{_particulars(self.chosen)}. {self.words}")

    def _draw_officer(self, page: Page, rect: QRectF, officer: Officer) -> None:
        chosen = officer == self.chosen
        with paint.saved(page.painter, 1 if chosen else 0.55):
            paint_portrait(page.painter, rect, officer)
        if chosen:
            paint.box(page.painter, rect, None, theme.colour("accent"), 5, 2)
        words = f"{officer.calling.title()} officer. {_particulars(officer)}."
        page.explain(rect, officer.name, f"{words} Skill gives more tries at each risk.", TOPIC)
        if len(self._officers) > 1:
            act = partial(self.picked.emit, officer.id)
            self.spots.append(Spot(rect, officer.name, act, f"Send {officer.name}. {words}"))
