"""A studio's screen: the library, the card with its editor, and the lab."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QInputDialog, QMenu, QSizePolicy

from battledeck.core.content import Key, Kind
from battledeck.core.dice import Dice, fresh_seed
from battledeck.files.conform import as_id
from battledeck.files.documents import Document
from battledeck.files.games import begin
from battledeck.files.library import root_of
from battledeck.files.places import bundled, home
from battledeck.lab.dials import matchup
from battledeck.rulesets import RULESETS
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action, keyed, name_step, share_tip, tool
from battledeck_qt.look.widgets import button, label, row
from battledeck_qt.shell import settings
from battledeck_qt.shell.filing import explain
from battledeck_qt.shell.jobs import Batch
from battledeck_qt.shell.mode import Studio
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.editors import Editors
from battledeck_qt.studio.exhibit import Exhibit
from battledeck_qt.studio.filing import LibraryFiling
from battledeck_qt.studio.kit import StudioKit
from battledeck_qt.studio.lab import Lab
from battledeck_qt.studio.library import LibraryPanel
from battledeck_qt.studio.rivals import Rivals
from battledeck_qt.studio.showcase import Showcase

Area = Qt.DockWidgetArea

_LAB_SHARE = 0.345


class StudioScreen(Studio):
    def __init__(self, kit: StudioKit, odds: Callable[[Desk, Rivals], Exhibit]) -> None:
        super().__init__()
        self._kit = kit
        self.setAccessibleName(kit.name)
        self.setProperty("topic", f"The {kit.name}")
        desk = self.desk = Desk(self, kit.craft, settings.last_library())
        self.editors, self.showcase = Editors(desk, kit), Showcase(desk, kit)
        self.library = LibraryPanel(desk, kit)
        self.lab = Lab(desk, kit, lambda: self.library.designs, odds)
        self.filing = LibraryFiling(self, desk, lambda: self.library.designs)
        self.setCentralWidget(widgets.frame(row(self.showcase, self.editors, gap=0)))
        self._docks = [
            widgets.dock("Library", self.library, titled=False),
            widgets.dock("Lab", self.lab, titled=False),
        ]
        self.addDockWidget(Area.LeftDockWidgetArea, self._docks[0])
        self.addDockWidget(Area.RightDockWidgetArea, self._docks[1])
        self._arranged = False
        self._title = label(look="muted")
        self._undo = action(self, "Undo", desk.undo, "undo", icon="undo")
        self._redo = action(self, "Redo", desk.redo, "redo", icon="redo")
        self._save = keyed(self, "Save", "Save every change", self.filing.save, "save", icon="save")
        self._furnish()
        self.setFocusProxy(self.library.list)
        self.lab.replay_wanted.connect(lambda game: self.play_wanted.emit(game, True))
        desk.said.connect(self.said)
        desk.changed.connect(self._refresh)
        desk.rested.connect(self._tell_news)
        design, *rivals = map(self._recalled, settings.recall_text(self._hand_key).split("/"))
        self.lab.rivals.chosen = rivals
        desk.select(design)
        self.lab.rivals.changed.emit()

    def _furnish(self) -> None:
        """The menus, the bar and the library's buttons."""
        filing, blanks = self.filing, QMenu(self)
        for name, (kind, value) in self._kit.craft.blanks.items():
            blanks.addAction(action(self, name, partial(self._add, name, kind, value)))
        new = action(self, "New", lambda: blanks.popup(self.cursor().pos()), icon="plus")
        new.setMenu(blanks)
        delete = keyed(self, "Delete", "", self._delete, "remove", icon="delete")
        delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        shelving = [
            new,
            keyed(self, "Duplicate", "", self._duplicate, "duplicate", icon="duplicate"),
            keyed(self, "Rename…", "Rename", self._rename, "rename", icon="rename"),
            delete,
        ]
        self.library.offer(shelving)
        fight = keyed(
            self, "Test fight", "Fight the first rival now", self._test_fight, "test-fight"
        )
        printing = keyed(self, "Print…", "Cards and sheets", self._print, "print", icon="print")
        importing = action(self, "Import…", filing.import_file, "import", icon="import")
        exports = [
            action(self, "Export a spreadsheet…", filing.export_spreadsheet, "export"),
            action(self, "Export a pack…", filing.export_pack),
        ]
        export = action(self, "Export", lambda: None, icon="export")
        export.setMenu(menu := QMenu(self))
        menu.addActions(exports)
        folders: list[QAction | None] = [
            action(self, "Open a folder as a library…", filing.choose_library),
            action(self, "Open my library", lambda: filing.open_library(home())),
            action(self, "Show the library's folder", filing.show_folder),
        ]
        find = action(self, "Search the library", self.library.begin_search, "find")
        self.menus = {
            "Edit": [self._undo, self._redo, None, *shelving, None, find],
            "Design": [
                self._save,
                fight,
                None,
                *folders,
                None,
                importing,
                *exports,
                printing,
                None,
                *self.lab.exports,
            ],
            "View": [
                *(dock.toggleViewAction() for dock in self._docks),
                action(self, "Reset panels", self._arrange),
            ],
        }
        go = button("Test fight", fight.trigger, "play", "primary")
        share_tip(fight, go)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        worded = (tool(each, "worded") for each in (importing, export, printing, self._save))
        title = label(self._kit.name, "heading")
        line = row(
            6,
            title,
            6,
            self._title,
            tool(self._undo),
            tool(self._redo),
            8,
            *worded,
            go,
            margin=3,
            gap=4,
        )
        line.setStretchFactor(self._title, 1)
        self.bar = widgets.frame(line)
        self.bar.setParent(self)
        self.bar.hide()

    def _refresh(self) -> None:
        workshop = self.desk.workshop
        name_step(self._undo, "Undo", workshop.undo_name)
        name_step(self._redo, "Redo", workshop.history.redo_name)
        unsaved = len(workshop.unsaved)
        self._save.setEnabled(bool(unsaved))
        self._title.setText(f"{self.filing.name} · {f'{unsaved} unsaved' if unsaved else 'saved'}")

    def _tell_news(self) -> None:
        if self.desk.news and self.isVisible():
            self.said.emit(self.desk.news)
            self.desk.news = ""
        if self.desk.set_aside and self.isVisible():
            words, self.desk.set_aside = "\n\n".join(map(explain, self.desk.set_aside)), []
            widgets.message(self, "Some unsaved work was set aside", words).open()

    def showEvent(self, _: QShowEvent) -> None:
        if not self._arranged:
            self._arranged = True
            if not self.restoreState(settings.recall_bytes(self._layout_key)):
                self._arrange()
        self._pause_lab(False)
        self.desk.reload()
        self.desk.announce()

    def hideEvent(self, event: QHideEvent) -> None:
        """The lab waits while a game has the window, but goes on if that is only minimised."""
        self._pause_lab(not event.spontaneous())

    def _pause_lab(self, paused: bool) -> None:
        for batch in self.findChildren(Batch):
            batch.paused = paused

    @property
    def _layout_key(self) -> str:
        return f"layout/{self._kit.name}"

    @property
    def _hand_key(self) -> str:
        """For the design that was in hand, and then its rivals."""
        return f"hand/{self._kit.name}"

    def _recalled(self, reference: str) -> Key:
        (name, _, id), kinds = reference.partition(":"), self._kit.craft.designs
        return next((Key(kind, id) for kind in kinds if kind.name == name), Key(kinds[0], name))

    def _arrange(self) -> None:
        for area, dock in zip(
            (Area.LeftDockWidgetArea, Area.RightDockWidgetArea), self._docks, strict=True
        ):
            self.addDockWidget(area, dock)
            dock.show()
        width = self.window().width()
        self.resizeDocks(
            self._docks, [round(width / 7.2), round(width * _LAB_SHARE)], Qt.Orientation.Horizontal
        )

    def open_document(self, document: Document) -> None:
        key, path = Key(document.kind, as_id(document.path.stem)), document.path.absolute()
        if path.is_relative_to(bundled("resources")):
            self.desk.select(key)
        else:
            self.filing.open_library(root_of(path), lambda: self.desk.take_up(key, document.value))

    def leave(self, go_on: Callable[[], object]) -> None:
        settings.remember(self._layout_key, self.saveState())
        in_hand = (self.desk.bench.design, *self.lab.rivals.chosen)
        settings.remember(self._hand_key, "/".join(f"{k.kind.name}:{k.id}" for k in in_hand))
        self.filing.leave(go_on)

    def autosave(self) -> bool:
        return self.desk.autosave()

    def restyle(self) -> None:
        self.desk.announce()

    def _add(self, name: str, kind: Kind[Any], value: Any) -> None:
        begun = self._kit.craft.begun(value, self.desk.bench.design)
        self.desk.do(f"new {name.lower()}", lambda bench: bench.adding(kind, begun))

    def _duplicate(self) -> None:
        self.desk.do(f"duplicate {self._name}", lambda bench: bench.duplicating(bench.focus))

    def _delete(self) -> None:
        self.desk.do(f"delete {self._name}", lambda bench: bench.deleting(bench.focus))

    @property
    def _name(self) -> str:
        return self.desk.stock.name_of(self.desk.bench.focus)

    def _rename(self) -> None:
        dialog = QInputDialog(self)
        dialog.setWindowTitle("Rename")
        dialog.setLabelText("Name")
        dialog.setTextValue(self._name)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.textValueSelected.connect(self.desk.rename)
        dialog.open()

    def _print(self) -> None:
        bench = self.desk.bench
        current = bench.focus if hasattr(bench.document, "name") else bench.design
        self._kit.print_dialog(self, bench.stock, current, self.library.designs).open()

    def _test_fight(self) -> None:
        self.desk.settle()
        rivals, seed = self.lab.rivals, fresh_seed()
        fight = matchup(self.desk.bench, rivals.keys[0], rivals.ground)
        setup, seat = fight.stage(2 * Dice(seed, "test fight").below(10**6))
        self.play_wanted.emit(begin(RULESETS[fight.ruleset], setup, seed, seat), False)
