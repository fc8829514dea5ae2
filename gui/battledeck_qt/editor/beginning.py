"""The dialogs that begin a scenario: a new one, or one that there is already."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from battledeck.core.dice import fresh_seed
from battledeck.core.errors import BadFile
from battledeck.core.limits import BOARD_SIDE
from battledeck.files.library import files_in
from battledeck.files.places import bundled
from battledeck.lab.editor import sources
from battledeck.lab.editor.draft import Draft
from battledeck.lab.editor.kits import KITS
from battledeck.lab.editor.placing import blank, generated
from battledeck.lab.editor.sources import Source
from battledeck_qt.editor.forms import labelled
from battledeck_qt.editor.pages import SHAPES
from battledeck_qt.editor.previews import PreviewDialog
from battledeck_qt.editor.rows import Row, Rows
from battledeck_qt.look.entries import Number
from battledeck_qt.look.widgets import button, label
from battledeck_qt.studio.fields import Menu


class NewDialog(PreviewDialog):
    made = Signal(object)

    def __init__(self, parent: QWidget, ruleset: str) -> None:
        super().__init__(parent, "New scenario", "Create")
        self._seed, (width, height) = fresh_seed(), KITS[ruleset].usual_size
        self._ruleset = Menu("Ruleset", {id: kit.title for id, kit in KITS.items()})
        self._ruleset.choose(ruleset)
        self._shape, self._style = Menu("Grid", SHAPES), Menu("Map")
        self._width = Number("Width", 1, BOARD_SIDE, width)
        self._height = Number("Height", 1, BOARD_SIDE, height)
        self._about, self._again = (
            label(look="small", wrap=True),
            button("Roll again", self._roll, "dice"),
        )
        for menu in (self._ruleset, self._shape, self._style):
            menu.chosen.connect(self._refresh)
        for number in (self._width, self._height):
            number.valueChanged.connect(self._refresh)
        controls = (self._ruleset, self._shape, self._width, self._height, self._style)
        rows = (labelled(control.accessibleName(), control) for control in controls)
        self.lay_out(*rows, self._about, self._again, None)
        self.accepted.connect(lambda: self.made.emit(self._draft))
        self._refresh()

    def _roll(self) -> None:
        self._seed = fresh_seed()
        self._refresh()

    def _refresh(self) -> None:
        kit = KITS[self._ruleset.value]
        self._style.offer({"": "Blank"} | {id: each.name for id, each in kit.styles.items()})
        style, shape, size = (
            self._style.value,
            self._shape.value,
            (self._width.value(), self._height.value()),
        )
        self._draft = (
            generated(kit, shape, *size, style, self._seed) if style else blank(kit, shape, *size)
        )
        fair = f"{kit.styles[style].text} Turned about, it is the same." if style else ""
        self._about.setText(fair or "Or choose a generated map, which is fair to both ends.")
        self._again.setEnabled(bool(style))
        self.preview(sources.kit_for(self._draft, Source()), self._draft)


class OpenDialog(PreviewDialog):
    chosen = Signal(Path)
    other_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Open a scenario", "Open")
        self.resize(960, 600)
        self._found: list[tuple[Path, Draft, Source]] = []
        for folder in (sources.own_folder(), bundled("resources") / "scenarios"):
            for path in files_in(folder, ".toml"):
                with suppress(BadFile):  # A duel has no board, and the start screen names the rest.
                    self._found.append((path, *sources.opened(path)))
        self._list = Rows("Scenarios")
        self._list.show_rows([_row(draft, source) for _, draft, source in self._found])
        self._list.chosen.connect(self._show)
        self._list.itemDoubleClicked.connect(self.accept)
        self.lay_out(self._list, button("Another file…", self._other, "open"))
        self.accepted.connect(lambda: self.chosen.emit(self._found[self._list.currentRow()][0]))
        self._list.setCurrentRow(0)

    def _show(self, number: int) -> None:
        _, draft, source = self._found[number]
        self.preview(sources.kit_for(draft, source), draft)
        self.go.setText("Open" if source.path else "Open a copy")

    def _other(self) -> None:
        self.reject()
        self.other_wanted.emit()


def _row(draft: Draft, source: Source) -> Row:
    board, whose = draft.board, "Mine" if source.path else "Built in"
    note = f"{KITS[draft.ruleset].title} · {board.width} × {board.height}"
    colour, file = "accent" if source.path else "muted", source.path.name if source.path else ""
    return Row(draft.name or file, note, whose, f"icons/{board.shape}", colour, file)
