"""The menu of kept fleets: one can be taken into a muster, or the one in hand added to them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from battledeck.core.errors import BattledeckError
from battledeck.core.fields import LONGEST_NAME
from battledeck.files.library import Library
from battledeck.files.writing import install
from battledeck.fleet.design import SHIP
from battledeck.fleet.lineups import LINEUP, Lineup
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action


class Lineups(QMenu):
    def __init__(
        self,
        owner: QWidget,
        prices: Mapping[str, int],
        budget: int,
        in_hand: Callable[[], Sequence[str]],
        take: Callable[[Lineup], object],
    ) -> None:
        """`prices` has the designs on offer, and `in_hand` gives those that have been picked."""
        super().__init__("Fleets", owner)
        self._owner, self._prices, self._budget = owner, prices, budget
        self._in_hand, self._take = in_hand, take
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        keep = action(self, "Keep this fleet…", self._ask_name, icon="save")
        keep.setEnabled(bool(self._in_hand()))
        self.addAction(keep)
        self.addSeparator()
        library = Library()
        for lineup in sorted(library.every(LINEUP).values(), key=lambda each: each.name):
            note, usable = self._note(lineup, library)
            item = action(
                self, widgets.literal(f"{lineup.name}  ·  {note}"), partial(self._take, lineup)
            )
            item.setToolTip(widgets.tip(lineup.text or ", ".join(lineup.ships)))
            item.setEnabled(usable)
            self.addAction(item)
        for fault in library.problems:
            words = widgets.elided(f"Left out {Path(fault.file).name}: {fault.cause}", 700)
            self.addAction(widgets.literal(words)).setEnabled(False)

    def _note(self, lineup: Lineup, library: Library) -> tuple[str, bool]:
        if missing := [id for id in lineup.ships if id not in self._prices]:
            return f"{library.find(SHIP, missing[0]).name} is not on offer", False
        points = sum(self._prices[id] for id in lineup.ships)
        over = points - self._budget
        return f"{points} points" + f", {over} too many" * (over > 0), over <= 0

    def _ask_name(self) -> None:
        dialog = QInputDialog(self._owner)
        dialog.setWindowTitle("Keep this fleet")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setLabelText("Name this fleet. It is then offered in every muster.")
        dialog.textValueSelected.connect(partial(self._keep, tuple(self._in_hand())))
        dialog.open()

    def _keep(self, ships: tuple[str, ...], name: str) -> None:
        name = " ".join(name.split())[:LONGEST_NAME].strip() or "My fleet"
        try:
            install(LINEUP, name, Lineup(name, ships))
        except BattledeckError as fault:
            widgets.message(self._owner, "The fleet was not kept", str(fault)).open()
