"""A hull with its modules and officers, over the cards that can be dragged onto it."""

from functools import partial

from PySide6.QtCore import QPoint, Qt

from battledeck.fleet.design import Design
from battledeck.fleet.modules import MODULE
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.shipyard.dials import Rose
from battledeck_qt.shipyard.mounts import MountRow, set_arcs
from battledeck_qt.shipyard.palette import Fitting, Palette
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import form, heading
from battledeck_qt.studio.numbers import Knobs

_ROSE = 164


class FittingOut(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.rows: list[MountRow] = []
        self._weapon = 0
        """The place of the one whose arcs are shown large."""
        self._over: tuple[bool, int | None] = False, None
        """Whether a dragged card is over the hull, and over which module."""
        self._fitted: int | None = None
        """How many modules there were when the drag began."""
        self.rose, self._named = Rose("Arcs", _ROSE), label(look="small")
        self._named.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._named.setFixedWidth(_ROSE)
        self.rose.turned.connect(lambda arcs: set_arcs(desk, self._weapon, arcs))
        self.rose.released.connect(desk.settle)
        officers = column(heading("Officers"), Knobs(desk, "Officers", 78), None, gap=4)
        self._list = column(gap=0)
        self._hint = label(
            "Drop a card here to add it, or on a module to swap it.", "small", wrap=True
        )
        self.hull = form(
            row(column(self.rose, self._named, gap=0), officers),
            row(heading("Modules"), None, heading("Tech"), 70, heading("Arcs"), 52),
            self._list,
            self._hint,
        )
        self.palette_cards = Palette(desk)
        self.palette_cards.carried.connect(self._carry)
        self.palette_cards.dropped.connect(self._drop)
        layout = column(self.hull, self.palette_cards, gap=6)
        layout.setStretchFactor(self.hull, 1)
        self.setLayout(layout)
        self.setProperty("topic", "Fitting out")

    def refresh(self) -> None:
        bench = self.desk.bench
        design: Design = bench.document
        types = bench.stock.every(MODULE)
        names = {
            id: kind.name
            for id, kind in sorted(
                types.items(), key=lambda e: (e[1].role != "weapon", e[1].role, e[1].name)
            )
        }
        weapons = {
            n: w for n, mount in enumerate(design.modules) if (w := types[mount.type].weapon)
        }
        self._weapon = self._weapon if self._weapon in weapons else next(iter(weapons), -1)
        techs = [knob for knob in bench.knobs if knob.group == "Modules"]
        while len(self.rows) < len(techs):
            self.rows.append(mount_row := MountRow(self.desk, len(self.rows)))
            mount_row.touched.connect(partial(self._choose, len(self.rows) - 1))
            self._list.addWidget(mount_row)
        for place, mount_row in enumerate(self.rows):
            mount_row.setVisible(place < len(techs))
            if place < len(techs):
                lit = "accent" if place == self._landing else "border" * (place == self._weapon)
                mount_row.show_mount(design, names, techs[place], lit)
        armed, rose = self._weapon in weapons, self.rose
        rose.setEnabled(armed)
        rose.design, rose.bands = design, weapons[self._weapon].bands if armed else ()
        rose.arcs = set(design.modules[self._weapon].arcs) if armed else set()
        rose.update()
        name = techs[self._weapon].label.removesuffix(" tech") if armed else ""
        self._named.setText(widgets.elided(f"Arcs of {name}" if armed else "No weapon", _ROSE + 20))

    @property
    def _landing(self) -> int | None:
        over, place = self._over
        return (self._fitted if place is None else place) if over else None

    def _choose(self, place: int) -> None:
        if self.rows[place].rose.isVisible():
            self._weapon = place
            self.refresh()

    def _carry(self, fitting: Fitting, pointer: QPoint) -> None:
        """The design is changed as the card moves, so that its card and odds show the result."""
        if self._fitted is None:
            self._fitted = len(self.desk.bench.document.modules)
        spot, card = self.hull.mapFromGlobal(pointer), self.hull.width() * 0.7
        # The ship's own card, just to the left, takes a drop too.
        over = self.hull.rect().adjusted(-round(card), 0, 0, 0).contains(spot)
        rows = enumerate(self.rows[: self._fitted] if over and not fitting.face.solid else ())
        place = next((n for n, r in rows if r.rect().contains(r.mapFromGlobal(pointer))), None)
        if (over, place) == self._over:
            return
        self._over = over, place
        self.desk.abandon()
        if over:
            verb = "add" if place is None else "swap for"
            self.desk.edit(
                f"{verb} {fitting.face.name}", lambda d: fitting.fit(d, place), live=True
            )

    def _drop(self, fitting: Fitting, pointer: QPoint) -> None:
        self._carry(fitting, pointer)
        self._weapon = self._weapon if self._landing is None else self._landing
        self._over, self._fitted = (False, None), None
        self.desk.settle()
