"""What a Tiled map would become, and a choice of terrain for the tiles that name none."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHeaderView,
    QPushButton,
    QTreeView,
    QWidget,
)

from battledeck.board import Terrain
from battledeck.core.errors import BadFile
from battledeck.core.words import count
from battledeck.files.library import Library
from battledeck.files.tiled import MAP_SUFFIXES
from battledeck.files.tiled.ground import cells_of, lay_ground
from battledeck.files.tiled.scenarios import STYLES, Draft, draft, likeliest_ruleset
from battledeck.files.tiled.survey import survey_map
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import button, column, frame, label, row
from battledeck_qt.tiled.preview import Preview
from battledeck_qt.tiled.tiles import ICON, Tiles, title_of

MAP_FILTER = f"Tiled maps ({' '.join(f'*{each}' for each in (*MAP_SUFFIXES, '.json'))})"
_MOST_ACROSS = 5
_ADVICE = (
    "Select rows, then a terrain. Open hides any terrain on the layers beneath a tile, "
    "and None lets it show."
)


class MapDialog(QDialog):
    """It writes no file. A bad map raises `BadFile`, and leaves no dialog behind."""

    imported = Signal(str)
    """The scenario, as TOML."""

    def __init__(self, parent: QWidget, path: Path) -> None:
        survey = survey_map(path)
        super().__init__(parent)
        self.setWindowTitle("Import a Tiled map")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1060, 620)
        self._survey, self._library = survey, Library()
        self._ruleset = likeliest_ruleset(survey)
        self._choices: dict[str, dict[int, Terrain]] = {ruleset: {} for ruleset in STYLES}
        self._draft: Draft | None = None
        self.preview = Preview(lay_ground(survey, (), {}).board, self._ruleset)
        self.tiles = Tiles(self, survey)
        self._summary, self._notes = (
            label(look="muted", wrap=True),
            label(look="warning", wrap=True),
        )
        self._notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._sides = row(gap=6)
        self._go = button("Import", self._accept, "import", "primary")
        self._go.setToolTip(widgets.tip("Open it in the scenario editor, not yet saved"))
        self._go.setDefault(True)
        notes = widgets.scrolling(self._notes)
        notes.setFixedHeight(4 * self._notes.fontMetrics().lineSpacing() + 4)
        self.setLayout(
            column(
                row(
                    label(widgets.elided(path.name, 480), "heading"), None, *self._ruleset_buttons()
                ),
                row(column(self.preview, self._summary, notes), self._table(), gap=14),
                row(self._sides, None, button("Cancel", self.reject), self._go),
                margin=14,
                gap=10,
            )
        )
        self._play_as(self._ruleset)

    def _ruleset_buttons(self) -> list[QPushButton]:
        buttons = [button(style.title, partial(self._play_as, id)) for id, style in STYLES.items()]
        widgets.one_of(self, buttons, list(STYLES).index(self._ruleset))
        for each in buttons:
            each.setAutoDefault(False)
            each.setToolTip(widgets.tip(f"Make a {each.text().lower()} of the map"))
        return buttons

    def _table(self) -> QWidget:
        view = self.table = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        view.setIconSize(ICON)
        view.setAccessibleName("Tiles that name no terrain")
        view.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        view.setModel(self.tiles)
        view.header().setStretchLastSection(False)
        view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for number, width in enumerate((96, 52, 84), 1):
            view.setColumnWidth(number, theme.scaled(width))
        view.selectionModel().selectionChanged.connect(self._light)
        self._palettes = {id: self._palette(style.terrains) for id, style in STYLES.items()}
        advice = label(_ADVICE, "muted", wrap=True)
        layout = column(label("TILES THAT NAME NO TERRAIN", "caption"), advice, margin=10)
        layout.addWidget(view, 1)
        for palette in self._palettes.values():
            layout.addWidget(palette)
        self._panel = frame(layout, "box")
        self._panel.setFixedWidth(theme.scaled(440))
        return self._panel

    def _palette(self, terrains: tuple[Terrain, ...]) -> QWidget:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        offers: dict[str, Terrain | None] = {title_of(each): each for each in terrains}
        offers["None"] = None
        across = len(offers) if len(offers) <= _MOST_ACROSS else -(-len(offers) // 2)
        for place, (title, terrain) in enumerate(offers.items()):
            choice = button(title, partial(self._choose, terrain))
            choice.setAutoDefault(False)
            effect = f"are {title.lower()}" if terrain else "show the terrain beneath them, if any"
            choice.setToolTip(widgets.tip(f"The selected tiles {effect}"))
            grid.addWidget(choice, *divmod(place, across))
        return frame(grid)

    def _selected(self) -> set[int]:
        spans = self.table.selectionModel().selection().toList()
        return {
            row.gid for span in spans for row in self.tiles.rows[span.top() : span.bottom() + 1]
        }

    def _light(self) -> None:
        self.preview.light(cells_of(self._survey, selected := self._selected()))
        self._palettes[self._ruleset].setEnabled(bool(selected))

    def _play_as(self, ruleset: str) -> None:
        self._ruleset = ruleset
        unmatched = lay_ground(self._survey, STYLES[ruleset].terrains, {}).unmatched
        self.tiles.show(unmatched, self._choices[ruleset])
        self.table.setColumnHidden(1, not any(each.label for each in self.tiles.rows))
        for id, palette in self._palettes.items():
            palette.setVisible(id == ruleset)
        self._panel.setVisible(bool(unmatched))
        (self.table if unmatched else self._go).setFocus()
        self._light()
        self._redraft()

    def _choose(self, terrain: Terrain | None) -> None:
        self.tiles.choose(self._selected(), terrain)
        self._redraft()

    def _redraft(self) -> None:
        survey, ruleset, chosen = self._survey, self._ruleset, self.tiles.chosen
        try:
            made = self._draft = draft(survey, ruleset, self._library, chosen)
        except BadFile as fault:
            self._draft = None
            self.preview.present(
                lay_ground(survey, STYLES[ruleset].terrains, chosen).board, ruleset, ()
            )
            self._summary.setText("This cannot be imported as it is:")
            self._notes.setText(fault.cause)
        else:
            self.preview.present(made.ground.board, ruleset, made.zones)
            self._summary.setText(made.summary())
            self._notes.setText("\n".join((*self._unchosen(), *made.notes)))
        self._go.setEnabled(self._draft is not None)
        self._name_sides()

    def _unchosen(self) -> list[str]:
        left = [row.cells for row in self.tiles.rows if row.gid not in self.tiles.chosen]
        tiles, cells = count(len(left), "tile"), count(sum(left), "cell")
        words = f"No terrain matches {tiles} in {cells}, left open. Choose some in the table."
        return [words] if left else []

    def _name_sides(self) -> None:
        while item := self._sides.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for seat, zone in enumerate(self._draft.zones if self._draft else ()):
            words = f"{widgets.elided(zone.name, 110)} · {count(len(zone.cells), 'cell')}  "
            self._sides.addWidget(widgets.side_mark(seat))
            self._sides.addWidget(label(words))

    def _accept(self) -> None:
        if made := self._draft:
            self.accept()
            self.imported.emit(made.text())
