"""The galaxy's log. Its latest turns are told in full, and earlier ones by what mattered."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTreeWidgetItem

from battledeck.conquest.narration import battle_number, narrate, sector_of
from battledeck.core.story import Entry
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.shell.log import Log
from battledeck_qt.shell.session import Frame

_WELCOME = "What each realm does is told here. Click a line for its details and its sector."
_WATCH = "Watch this battle"
_TURNS_IN_FULL = 2


class Chronicle(Log):
    sector_picked = Signal(object)
    gutter = 18

    def __init__(self, orders: Orders) -> None:
        super().__init__(_WELCOME)
        self._orders = orders
        self._frames: list[Frame] = []
        self._lines: list[Entry] = []
        self._chosen: dict[int, bool] = {}
        """By turn, whether the player has opened it or shut it."""
        self.setProperty("topic", "A turn")

    def tell(self, frames: Sequence[Frame]) -> None:
        """All of the game so far. Only what is new is put into words."""
        same = min(len(frames), len(self._frames))
        while same and frames[same - 1][0] is not self._frames[same - 1][0]:
            same -= 1
        if same == len(frames) == len(self._frames):
            return
        self._frames = list(frames)
        self._lines = [line for line in self._lines if line.frame < same]
        for line in narrate(frames, same):
            self._lines.append(line)
            if line.kind == "major" and battle_number(frames[line.frame]) is not None:
                self._lines.append(Entry(line.frame, _WATCH, "replay", kind="minor"))
        self._fold()

    def _fold(self) -> None:
        shown, in_full = [], True
        for line in self._lines:
            if line.kind == "heading":
                in_full = bool(self.opens(line))
                shown.append(line._replace(details=()))
                if in_full:
                    shown.append(
                        Entry(
                            line.frame,
                            "Turn order",
                            "clock",
                            None,
                            details=line.details,
                            kind="minor",
                        )
                    )
            elif in_full or line.kind == "major" or line.text == _WATCH:
                shown.append(line)
        self.show_entries(shown)

    def _turn(self, line: Entry) -> int:
        return int(self._frames[line.frame][1].galaxy.turn)

    def opens(self, line: Entry) -> bool | None:
        turn = self._turn(line)
        return self._chosen.get(turn, turn > self._turn(self._lines[-1]) - _TURNS_IN_FULL)

    def pick(self, line: Entry, item: QTreeWidgetItem) -> None:
        if line.kind == "heading":
            self._chosen[self._turn(line)] = not self.opens(line)
            self._fold()
            self.scrollToItem(item, Log.ScrollHint.PositionAtTop)
        elif line.text == _WATCH:
            self._orders.session.battle_wanted.emit(battle_number(self._frames[line.frame]))
        else:
            super().pick(line, item)
            if cell := sector_of(line):
                self._orders.select(cell)
                self.sector_picked.emit(cell)
