"""Whom the design in hand is measured against, and how they meet."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QWidgetAction,
)

from battledeck.core.content import Key
from battledeck.core.craft import Ground
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import label, row
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import Menu

_SHAPES = {"": "Both boards", "hex": "Hexes", "square": "Squares"}
_MOST_NAMED = 12
_OUTGROWN = 1.25


class Rivals(Part):
    """Until some are chosen, the rival is whichever design was nearest in points."""

    changed = Signal()
    quick = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chosen: list[Key] = []
        self._listed: list[Key] = []
        self._nearest = desk.bench.nearest_rival()
        self._button = QPushButton()
        self._button.setAccessibleName("Rivals")
        self._button.setToolTip("Choose the rivals. The design fights each in turn.")
        self._button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        widgets.set_icon(self._button, "chevron-down")
        self.list = QListWidget()
        self.list.setAccessibleName("Rivals to choose from")
        self.list.setFixedSize(250, 400)
        self.list.itemClicked.connect(self._toggle)
        self.list.itemActivated.connect(self._toggle)
        menu = QMenu(self)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(self.list)
        menu.addAction(holder)
        menu.aboutToShow.connect(self._fill)
        menu.aboutToShow.connect(self.list.setFocus)
        self._button.setMenu(menu)
        self._counts = [self._count("Ours"), self._count("Theirs")]
        self._shape = Menu("Board", _SHAPES)
        widgets.fit_text(self._shape, 126)
        self._shape.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._shape.chosen.connect(lambda: self.changed.emit())
        ours, theirs = self._counts
        line = row(ours, label("against", "muted"), theirs, self._button, self._shape, gap=5)
        line.setStretchFactor(self._button, 1)
        self.setLayout(line)
        desk.selected.connect(self._find_nearest)
        self.changed.connect(self.refresh)

    def _count(self, name: str) -> QSpinBox:
        box = QSpinBox(minimum=1, suffix=" ×")
        box.setKeyboardTracking(False)
        box.setAccessibleName(name)
        box.setToolTip("How many of this design fight together.")
        box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box.setFixedWidth(46)
        box.valueChanged.connect(lambda: self.changed.emit())
        return box

    @property
    def keys(self) -> list[Key]:
        stock = self.desk.stock
        if self._nearest not in stock:
            self._nearest = self.desk.bench.nearest_rival()
        return [key for key in self.chosen if key in stock] or [self._nearest]

    @property
    def names(self) -> list[str]:
        return [self.desk.stock.name_of(key) for key in self.keys]

    @property
    def words(self) -> str:
        ours, theirs, shape = self.ground
        terms = [f"{ours} against {theirs}"] * (ours * theirs > 1) + [
            _SHAPES[shape].lower()
        ] * bool(shape)
        return ", ".join(
            (*self.names[:_MOST_NAMED], *["…"] * (len(self.keys) > _MOST_NAMED), *terms)
        )

    @property
    def ground(self) -> Ground:
        return Ground(self._counts[0].value(), self._counts[1].value(), self._shape.value)

    def _find_nearest(self) -> None:
        self._nearest = self.desk.bench.nearest_rival()
        self.changed.emit()

    def _outgrown(self) -> bool:
        """A design that is built up from nothing soon leaves its first rival behind."""
        bench = self.desk.bench
        if self.keys != [self._nearest] or self.chosen or self.desk.workshop.as_saved:
            return False
        low, high = sorted(map(bench.points, (bench.design, self._nearest)))
        return high > _OUTGROWN * low and bench.nearest_rival() != self._nearest

    def refresh(self) -> None:
        if self._outgrown():
            self._find_nearest()
        desk, keys = self.desk, self.keys
        for box, side in zip(self._counts, ([desk.bench.design], keys), strict=True):
            box.setMaximum(min(desk.bench.craft.most(desk.stock[key]) for key in side))
        if desk.rivals != keys:
            desk.rivals = keys
            desk.opposed.emit()
        self._button.setText(widgets.literal(widgets.elided(f" {', '.join(self.names)}", 150)))

    def _fill(self) -> None:
        bench = self.desk.bench
        points = {key: bench.points(key) for key in bench.designs}
        self._listed = sorted(points, key=lambda k: (k.kind is not bench.design.kind, points[k]))
        self.list.clear()
        for key in self._listed:
            kind = f"  ·  {key.kind.name}" * (key.kind is not bench.design.kind)
            item = QListWidgetItem(f"{bench.stock.name_of(key)}  ·  {points[key]}{kind}", self.list)
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        self._tick()
        self.list.setCurrentRow(self._listed.index(self.keys[0]))

    def _tick(self) -> None:
        with QSignalBlocker(self.list):
            for place, key in enumerate(self._listed):
                state = Qt.CheckState.Checked if key in self.keys else Qt.CheckState.Unchecked
                self.list.item(place).setCheckState(state)

    def _toggle(self, item: QListWidgetItem) -> None:
        key, chosen = self._listed[self.list.row(item)], self.chosen
        self.chosen = (
            [other for other in chosen if other != key] if key in chosen else [*chosen, key]
        )
        self._tick()
        self.changed.emit()
