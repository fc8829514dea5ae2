"""The screen on which a seat picks its fleet, and deploys or ranks it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.board import Cell
from battledeck.core.dice import fresh_seed
from battledeck.core.errors import Refused
from battledeck.fleet.commands import Deploy, Pick
from battledeck.fleet.computer.recruiting import placed, recruit
from battledeck.fleet.lineups import Lineup
from battledeck.fleet.modules import Band
from battledeck.fleet.muster import assemble, cost
from battledeck.fleet.ship import Ship, commission
from battledeck_qt.fleet.deployment import Deployment, Ranks
from battledeck_qt.fleet.designs import Designs, Priced, ShipList
from battledeck_qt.fleet.lineups import Lineups
from battledeck_qt.fleet.tally import Tally
from battledeck_qt.look import shortcuts, theme, widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.session import Session

PaintSheet = Callable[[Page, Any, Ship], None]


class MusterScreen(Screen):
    layout_name = "muster"

    def __init__(
        self,
        session: Session,
        history: Sequence[QAction],
        paint_sheet: PaintSheet,
        ranges: Sequence[Band],
    ) -> None:
        """The sheet and the ranges are those of the fight to come. A board has no such ranges."""
        super().__init__()
        self._paint_sheet = paint_sheet
        self._session, self._setup, self._seat = session, session.view.setup, session.seat
        self._budget = self._setup.muster.budgets[self._seat]
        self._prices = {id: cost(self._setup, [Pick(id)]) for id in self._setup.muster.designs}
        self.yard = Designs(
            {
                id: Priced(
                    commission(design, self._setup.catalogue, seat=self._seat), self._prices[id]
                )
                for id, design in self._setup.muster.designs.items()
            }
        )
        self.fleet, self.tally = (
            ShipList("Your fleet", 28),
            Tally(self._budget, self._setup.tuning, ranges),
        )
        self.sheet, self._points, self._hint = Sheet(), label(look="muted"), label(look="muted")
        self.field = Deployment(session.view) if self._setup.on_board else Ranks()
        self._lay_out(history)

        self.yard.picked.connect(self._add)
        self.yard.pointed_at.connect(self._show_sheet)
        self.fleet.currentRowChanged.connect(self._show_pick)
        self.field.ship_picked.connect(self.fleet.setCurrentRow)
        self.field.cell_picked.connect(self._place)
        self._news = session.edited, session.waited, session.jumped, session.played
        for signal in self._news:
            signal.connect(self._refresh)
        if first := self.yard.current:
            self._show_sheet(first)
        self.setFocusProxy(self.yard)
        self._refresh()

    def _lay_out(self, history: Sequence[QAction]) -> None:
        make = partial(keyed, self)
        words = ("Turn left", "Turn right") if self._setup.on_board else ("Earlier", "Later")
        self._changes = [
            make(words[0], "", partial(self._shift, -1), "turn-left", icon="undo"),
            make(words[1], "", partial(self._shift, 1), "turn-right", icon="redo"),
            make("Remove", "", self._remove, "remove", icon="clear"),
        ]
        add = make("Add the design", "", self.yard.pick, "add-design")
        find = make("Search the designs", "", self.yard.search.setFocus, "find")
        suggest = make("Suggest a fleet", "", self._suggest, "suggest", icon="suggest")
        self.lineups = Lineups(
            self, self._prices, self._budget, lambda: [p.design for p in self.picks], self._take
        )
        kept = self.lineups.menuAction()
        widgets.set_icon(kept, "open")
        kept.setToolTip("Take a fleet that was kept, or keep this one")
        self._deploy = widgets.button("Deploy", self._go, "commit", "primary")
        self.menus = {
            "Orders": [
                *(add, find, *self._changes, suggest, kept),
                None,
                make("Deploy", "", self._go, "go"),
            ]
        }
        if isinstance(self.field, Deployment):
            self.menus["View"] = [*self.field.view_actions()]
        title = label(f"A fleet for {self._setup.sides[self._seat]}", "heading")
        tools: list[widgets.Part] = [
            *map(tool, history),
            8,
            tool(kept, "worded"),
            tool(suggest, "worded"),
            self._deploy,
        ]
        self.bar = widgets.frame(row(6, title, 8, self._points, None, *tools, margin=3, gap=4))

        changes = row(*(tool(action, "compact") for action in self._changes), gap=3)
        left = _side(272, label("DESIGNS", "caption"), self.yard)
        right = _side(
            theme.size("sheet_width") + 16,
            widgets.scrolling(self.sheet),
            label("YOUR FLEET", "caption"),
            self.fleet,
            changes,
        )
        self.fleet.setMaximumHeight(210)
        middle = column(self.field, row(10, self._hint), row(self.tally, margin=10), gap=0)
        middle.setStretch(0, 1)
        self.setCentralWidget(widgets.frame(row(left, middle, right, gap=1)))

    @property
    def desk(self) -> Session:
        return self._session

    def retire(self) -> None:
        for signal in self._news:
            signal.disconnect(self._refresh)

    @property
    def picks(self) -> list[Pick]:
        return list(self._session.draft.picks) if self._session.draft else []

    def _ships(self, picks: Sequence[Pick]) -> tuple[Ship, ...]:
        return assemble(self._setup, [*[()] * self._seat, picks])[len(self._setup.ships) :]

    def _priced(self, picks: Sequence[Pick]) -> list[Priced]:
        ships = zip(self._ships(picks), picks, strict=True)
        return [Priced(ship, self._prices[pick.design]) for ship, pick in ships]

    def _edit(self, name: str, picks: Sequence[Pick], current: int) -> None:
        try:
            self._session.edit(name, Deploy(tuple(picks)) if picks else None)
        except Refused as refusal:
            self._say(str(refusal), "warning")
        else:
            self.fleet.setCurrentRow(min(current, len(picks) - 1))

    def _add(self, id: str) -> None:
        self._call_up(f"add {self._setup.muster.designs[id].name}", self.picks, [id])

    def _take(self, lineup: Lineup) -> None:
        self._call_up(f"take {lineup.name}", [], lineup.ships)

    def _call_up(self, name: str, picks: list[Pick], designs: Sequence[str]) -> None:
        try:
            for id in designs:
                picks.append(placed(self._setup, self._seat, id, picks))
        except Refused as refusal:
            self._say(str(refusal), "warning")
        else:
            self._edit(name, picks, len(picks) - 1)

    def _remove(self) -> None:
        picks, index = self.picks, self.fleet.currentRow()
        self._edit("remove ship", picks[:index] + picks[index + 1 :], index)

    def _place(self, cell: Cell) -> None:
        if picks := self.picks:
            index = self.fleet.currentRow()
            picks[index] = replace(picks[index], cell=(cell[0], cell[1]))
            self._edit("place ship", picks, index)

    def _shift(self, by: int) -> None:
        """Turns a ship on a board, or else changes its rank."""
        picks, index = self.picks, self.fleet.currentRow()
        if self._setup.on_board:
            facing = (picks[index].facing + by) % self._setup.board.grid.facings
            picks[index] = replace(picks[index], facing=facing)
            self._edit("turn ship", picks, index)
        elif 0 <= index + by < len(picks):
            picks.insert(index + by, picks.pop(index))
            self._edit("change rank", picks, index + by)

    def _suggest(self) -> None:
        self._edit("Suggest", recruit(self._setup, self._seat, fresh_seed()), 0)

    def _go(self) -> None:
        if self._session.to_act and self._session.draft:
            self._session.submit(self._session.draft)

    def _refresh(self) -> None:
        picks, current = self.picks, self.fleet.currentRow()
        left = self._budget - cost(self._setup, picks)
        self._points.setText(f"{left} of {self._budget} points left")
        self.yard.afford(left)
        self.fleet.blockSignals(True)
        self.fleet.show_ships(self._priced(picks))
        self.fleet.setCurrentRow(max(0, min(current, len(picks) - 1)))
        self.fleet.blockSignals(False)
        self._deploy.setEnabled(bool(picks) and self._session.to_act)
        for action in self._changes:
            action.setEnabled(bool(picks))
        self._show_pick(self.fleet.currentRow())
        how = (
            "Click a cell of your zone to move the selected ship there."
            if self._setup.on_board
            else shortcuts.hint(
                "Equal ranks meet. {turn-left} and {turn-right} change a ship's rank."
            )
        )
        how = how if picks else "Click a design to add it to your fleet."
        self._say(self._session.waiting_words or how, "muted")

    def _show_pick(self, index: int) -> None:
        ships = [ship for ship, _ in self.fleet.entries]
        self.field.show_ships(ships, index)
        self.tally.show_fleet(self.fleet.entries, index)
        if 0 <= index < len(ships):
            self._show_sheet(ships[index])

    def _show_sheet(self, ship: Ship) -> None:
        self.sheet.show_page(
            ship.name, lambda page: self._paint_sheet(page, self._session.view, ship)
        )

    def _say(self, words: str, look: str) -> None:
        self._hint.setText(words)
        self._hint.setStyleSheet(f"color: {theme.colour(look).name()}")


class Awaiting(Screen):
    """For a seat with nothing to pick, until the others have deployed."""

    layout_name = "muster"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.bar = widgets.frame(row(6, label("The other fleets are deploying…", "heading"), None))
        self.setCentralWidget(Deployment(session.view) if session.view.setup.on_board else Ranks())


def muster_screen(
    session: Session, history: Sequence[QAction], paint_sheet: PaintSheet, ranges: Sequence[Band]
) -> Screen:
    if session.seat >= 0 and session.view.setup.muster.budgets[session.seat]:
        return MusterScreen(session, history, paint_sheet, ranges)
    return Awaiting(session)


def _side(width: int, *parts: widgets.Part) -> QWidget:
    panel = widgets.frame(column(*parts, margin=8, gap=5), "panel")
    panel.setFixedWidth(width)
    return panel
