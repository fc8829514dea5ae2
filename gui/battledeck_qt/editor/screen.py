"""The scenario editor's screen: the palette, the board, the inspector and the problems."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from battledeck.files.documents import Document
from battledeck.files.games import begin
from battledeck.lab.editor.easel import Easel
from battledeck.lab.editor.kits import KITS
from battledeck.lab.editor.placing import blank
from battledeck.lab.editor.problems import Problem
from battledeck.lab.editor.sources import Source
from battledeck.rulesets import RULESETS
from battledeck_qt.editor.balance import BalancePanel
from battledeck_qt.editor.desk import ScenarioDesk
from battledeck_qt.editor.filing import ScenarioFiling
from battledeck_qt.editor.forms import narrow
from battledeck_qt.editor.pages import GoalsPage, PiecePage, ScenarioPage, SidesPage
from battledeck_qt.editor.palette import Palette
from battledeck_qt.editor.problems import Problems
from battledeck_qt.editor.resizing import ResizeDialog
from battledeck_qt.editor.tabs import Tabs
from battledeck_qt.editor.toolbar import Advice, Toolbar
from battledeck_qt.editor.toolbox import Toolbox
from battledeck_qt.editor.tools import Select
from battledeck_qt.editor.view import DraftView
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.actions import action, keyed, name_step, share_tip, tool
from battledeck_qt.look.widgets import button, column, frame, label, row
from battledeck_qt.shell.mode import Studio

Area = Qt.DockWidgetArea
_WIDTHS = 210, 296
"""Of the palette and of the inspector."""


class Editor(Studio):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Scenario editor")
        self.setProperty("topic", "The scenario editor")
        kit = next(iter(KITS.values()))
        desk = self.desk = ScenarioDesk(self, Easel(blank(kit, "hex", *kit.usual_size), Source()))
        box = self.box = Toolbox(desk)
        self.view, self.tray = DraftView(box), Palette(box)
        self.problems, self.balance = Problems(desk), BalancePanel(desk)
        self.filing = ScenarioFiling(self, desk)
        self._piece_page = PiecePage(box)
        self._pages: dict[str, QWidget] = {
            "scenario": ScenarioPage(box),
            "side": SidesPage(box),
            "goal": GoalsPage(box),
            "unit": self._piece_page,
        }
        names = ("Scenario", "Sides", "Goals", "Piece")
        self._inspector = Tabs(dict(zip(names, self._pages.values(), strict=True)))
        self._checks = Tabs({"Problems": self.problems, "Balance": self.balance})
        self._docks = [
            widgets.dock("Palette", self.tray, titled=False),
            widgets.dock("Inspector", self._inspector, titled=False),
            widgets.dock("Problems and balance", self._checks, titled=False),
        ]
        self._arranged = False
        self._furnish()
        self._connect()
        self.setFocusProxy(self.view)
        desk.open(desk.easel)
        self._news = self.filing.recover()

    def _connect(self) -> None:
        self.desk.said.connect(self.said)
        self.desk.changed.connect(self._refresh)
        self.desk.rested.connect(self._count_problems)
        self.desk.rested.connect(self._name_seat)
        self.box.changed.connect(self._name_seat)
        self.desk.selected.connect(self._show_piece)
        self.desk.opened.connect(lambda: self._inspector.turn_to(self._pages["scenario"]))
        self.desk.opened.connect(lambda: self._checks.turn_to(self.problems))
        self.tray.designs.carried.connect(lambda spot, drop: self.view.carry(spot, drop=drop))
        self.tray.designs.entered_board.connect(self.view.setFocus)
        self.problems.chosen.connect(self._go_to)
        self.balance.wanted.connect(self._simulate)

    def _furnish(self) -> None:
        """The board's surroundings, the menus and the bar."""
        desk, views = self.desk, self.view.view_actions()
        resize = keyed(
            self,
            "Resize…",
            "Resize the board",
            lambda: ResizeDialog(self, desk).open(),
            "resize",
            icon="resize",
        )
        toolbar, advice = Toolbar(self.box, [resize, views[-1]]), Advice(self.box, self.view)
        board = column(frame(row(toolbar), "bar"), self.view, frame(row(advice), "panel"), gap=0)
        self.setCentralWidget(frame(board))
        self._undo = action(self, "Undo", desk.undo, "undo", icon="undo")
        self._redo = action(self, "Redo", desk.redo, "redo", icon="redo")
        files, (simulate, play) = self._file_actions(), self._trial_actions()
        save_copy = partial(self.filing.save, as_copy=True)
        others = [
            action(self, "Save a copy among my scenarios", save_copy, "save-as"),
            action(self, "Save elsewhere…", self.filing.save_elsewhere),
        ]
        self.menus = {
            "Edit": [
                self._undo,
                self._redo,
                None,
                *toolbar.menus(),
                resize,
                None,
                *self._piece_actions(),
            ],
            "Design": [*files[:3], None, files[-1], *others, *files[3:-1], None, play, simulate],
            "View": [
                *views,
                None,
                *(dock.toggleViewAction() for dock in self._docks),
                action(self, "Reset panels", self._arrange),
            ],
        }
        go = self._go = button("Play", play.trigger, "play", "primary")
        share_tip(play, go)
        narrow(title := label(look="heading"))
        self._title, self._state = title, label(look="muted")
        plain = ("New", "Open", "Save")  # Their icons need no words, which leaves the title room.
        worded = (tool(a, "" if a.iconText() in plain else "worded") for a in (*files, simulate))
        line = row(
            title,
            self._state,
            4,
            tool(self._undo),
            tool(self._redo),
            6,
            *worded,
            go,
            margin=3,
            gap=4,
        )
        line.setStretchFactor(title, 1)
        self.bar = frame(line)
        self.bar.setParent(self)
        self.bar.hide()

    def _file_actions(self) -> list[QAction]:
        filing = self.filing
        listed: list[tuple[str, str, Callable[[], object], str, str]] = [
            ("New", "New scenario…", filing.new, "new-scenario", "plus"),
            ("Open", "Open a scenario…", filing.choose, "open-scenario", "open"),
            ("Tiled", "Import a Tiled map…", filing.choose_map, "import-map", "tiles"),
            ("Export", "Export as one file…", self._export, "export-scenario", "export"),
            ("Print", "Print the board…", self._print, "print-board", "print"),
            ("Save", "Save", filing.save, "save", "save"),
        ]
        actions = []
        for short, words, slot, command, icon in listed:
            actions.append(keyed(self, words, words.rstrip("…"), slot, command, icon=icon))
            actions[-1].setIconText(short)
        return actions

    def _trial_actions(self) -> tuple[QAction, QAction]:
        help = "Have the computer fight it many times"
        simulate = keyed(self, "Simulate", help, self._simulate, "simulate", icon="balance")
        help = "Play it as the side that is chosen in the palette"
        return simulate, keyed(self, "Play it", help, self._play, "play-scenario")

    def _piece_actions(self) -> list[QAction]:
        box = self.box
        self._for_pieces = [
            action(self, "Turn left", partial(box.turn, -1), "turn-piece-left"),
            action(self, "Turn right", partial(box.turn, 1), "turn-piece-right"),
            action(self, "Rename", self._rename, "rename-piece"),
            action(self, "Duplicate", box.duplicate, "duplicate"),
            action(self, "Delete", box.delete, "remove"),
        ]
        return [
            action(self, "Next piece", box.select_next, "next-piece"),
            *self._for_pieces,
            action(self, "Search the designs", self.tray.search.setFocus, "find"),
            action(self, "Put the tool down", self.view.cancel, "back"),
        ]

    def _refresh(self) -> None:
        easel, piece = self.desk.easel, self.desk.piece
        name_step(self._undo, "Undo", easel.undo_name)
        name_step(self._redo, "Redo", easel.redo_name)
        self._title.setText(easel.draft.name)
        self._title.setToolTip(widgets.tip(str(easel.source.path or "It has no file yet.")))
        self._state.setText("unsaved" if easel.unsaved else "saved" if easel.source.path else "")
        for each in self._for_pieces:
            each.setEnabled(piece is not None)

    def _count_problems(self) -> None:
        count = len(self.desk.problems)
        self._checks.buttons[self.problems].setText(f"Problems ({count})" if count else "Problems")

    def _show_piece(self) -> None:
        self._refresh()
        if self.desk.piece:
            self._inspector.turn_to(self._piece_page)

    def _rename(self) -> None:
        self._show_piece()
        self._piece_page.rename()

    def _go_to(self, problem: Problem) -> None:
        if (place := problem.place) not in self.desk.draft:
            return
        if place.is_piece:
            self.box.take(Select)
            self.desk.select(place)
        else:
            self._inspector.turn_to(self._pages[place.part])
            self.box.sit(self.box.seat if place.part == "scenario" else place.seat)
        self.view.light(problem.cells)

    def _is_sound(self) -> bool:
        """If it is not, this shows why."""
        self.desk.settle()
        self.box.stop_marking()
        grave = [problem for problem in self.desk.problems if problem.grave]
        if grave:
            self._docks[-1].show()
            self._checks.turn_to(self.problems)
            self._go_to(grave[0])
            self.said.emit(f"First put this right: {widgets.elided(grave[0].words, 700)}")
        return not grave

    @property
    def _seat(self) -> int:
        """The player's."""
        return self.desk.kit.seat_to_play(self.desk.draft, self.box.seat)

    def _name_seat(self) -> None:
        name = self.desk.draft.side_name(self._seat)
        self._go.setText(widgets.literal(f" Play as {widgets.elided(name, 90)}"))
        self._go.setAccessibleName(f"Play as {name}")

    def _play(self) -> None:
        if self._is_sound():
            ruleset = RULESETS[self.desk.draft.ruleset]
            self.play_wanted.emit(begin(ruleset, self.desk.setup, human=self._seat), False)

    def _simulate(self) -> None:
        if self._is_sound():
            self._docks[-1].show()
            self._checks.turn_to(self.balance)
            self.balance.start()

    def _export(self) -> None:
        if self._is_sound():
            self.filing.export()

    def _print(self) -> None:
        from battledeck_qt.editor.printing import BoardPrintDialog  # Printing is slow to import.

        BoardPrintDialog(self, self.desk.kit, self.desk.draft).open()

    def import_map(self, path: Path) -> None:
        self.filing.import_map(path)

    def _arrange(self) -> None:
        areas = (Area.LeftDockWidgetArea, Area.RightDockWidgetArea, Area.RightDockWidgetArea)
        for area, dock in zip(areas, self._docks, strict=True):
            self.addDockWidget(area, dock)
            dock.show()
        if hidden := self.balance.layout():
            hidden.activate()  # Or it keeps the width that it had before it was styled.
        for dock, width in zip(self._docks, _WIDTHS, strict=False):
            dock.setMinimumWidth(width)
        self.resizeDocks(self._docks[:2], [*map(theme.scaled, _WIDTHS)], Qt.Orientation.Horizontal)
        self.resizeDocks(self._docks[1:], [480, 250], Qt.Orientation.Vertical)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._arranged:
            self._arranged = True
            self._arrange()
        elif not event.spontaneous():
            self.desk.easel.reload()  # A design may have been changed in the meantime.
            self.desk.announce()
        self.balance.batch.paused = False
        if news := self._news:
            self._news = ""
            self.said.emit(news)

    def hideEvent(self, event: QHideEvent) -> None:
        self.balance.batch.paused = not event.spontaneous()

    def open_document(self, document: Document) -> None:
        self.filing.open(document.path)

    def leave(self, go_on: Callable[[], object]) -> None:
        self.filing.leave(go_on)

    def autosave(self) -> bool:
        return self.filing.autosaver.autosave()

    def restyle(self) -> None:
        self.desk.announce()
