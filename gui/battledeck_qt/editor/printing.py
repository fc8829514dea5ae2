"""The dialog that prints a board for the table."""

from functools import partial

from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from battledeck.lab.editor.draft import Draft
from battledeck.lab.editor.kit import Kit
from battledeck_qt.editor.paper import BoardOptions, board_leaves, fitted_page, size_of, tiling_of
from battledeck_qt.look import theme
from battledeck_qt.look.widgets import button, column, frame, label, row
from battledeck_qt.printing.choices import OptionsPanel, usual_paper
from battledeck_qt.printing.dialog import PagesDialog
from battledeck_qt.printing.pieces import INCH, Leaf

_SIZES = {"20": 20, "25": 25, "1 inch": INCH, "32": 32, "40": 40}
_LEAST, _MOST = 10, 60
_SHOWN = {
    "zones": ("Zones", "Where each side may deploy."),
    "goals": ("Objectives", "The cells of goals, and the locks."),
    "units": ("Starting places", "Each unit where it begins, with its name."),
}


class BoardChoices(OptionsPanel[BoardOptions]):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self.options = draft, BoardOptions(paper=usual_paper())
        cell = QDoubleSpinBox(minimum=_LEAST, maximum=_MOST, decimals=1, suffix=" mm")
        cell.setAccessibleName("Cell size")
        cell.setToolTip("From the middle of one cell to the middle of the next")
        cell.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        cell.setKeyboardTracking(False)
        cell.setValue(self.options.cell)
        cell.valueChanged.connect(partial(self._set, "cell"))
        sizes = (
            button(name, partial(cell.setValue, mm), look="slim") for name, mm in _SIZES.items()
        )
        overlaps = self._one_of("overlap", {0: "None", 5: "5 mm", 10: "10 mm", 15: "15 mm"})
        self._sheets = frame(
            column(
                8,
                row(label("CELLS", "caption"), None, cell),
                row(*sizes, gap=4),
                8,
                label("OVERLAP", "caption"),
                overlaps,
            )
        )
        self._about = label(look="small", wrap=True)
        self.setLayout(
            column(
                self._one_of("tiled", {True: "At real size", False: "On one page"}),
                self._about,
                self._sheets,
                8,
                label("PAPER", "caption"),
                self._papers(),
                8,
                label("COLOURS", "caption"),
                self._one_of(
                    "look", {"light": "Light", "dark": "Dark", theme.INK_SAVING: "Save ink"}
                ),
                8,
                label("SHOW", "caption"),
                row(*(self._switch(field, *words) for field, words in _SHOWN.items()), gap=4),
            )
        )
        self._refresh()

    def _refresh(self) -> None:
        options, draft = self.options, self._draft
        self._sheets.setEnabled(options.tiled)
        if options.tiled:
            tiling, size = tiling_of(draft, options), size_of(draft, options.cell) / 10
            sheets = f"{tiling.columns} × {tiling.rows} sheets"
            self._about.setText(f"It is {size.width():.0f} × {size.height():.0f} cm, on {sheets}.")
        else:
            self._about.setText(
                f"Its cells are {fitted_page(draft, options.paper)[1]:.1f} mm across."
            )


class BoardPrintDialog(PagesDialog):
    def __init__(self, parent: QWidget, kit: Kit, draft: Draft) -> None:
        self._kit, self._draft, self.choices = kit, draft, BoardChoices(draft)
        super().__init__(parent, "Print the board", self.choices)

    def pages(self) -> tuple[str, list[Leaf]]:
        return self._draft.name, board_leaves(self._kit, self._draft, self.choices.options)

    @property
    def form(self) -> str:
        return "board"
