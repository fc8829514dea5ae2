"""A ship's hull, Thrust, passive defences and ore."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from battledeck.board import Quadrant
from battledeck.core.knobs import Knob, Route
from battledeck.fleet.design import Design
from battledeck.fleet.outfitting import ore_aboard, with_layers, with_ore
from battledeck.fleet.tuning import CLASSES, catalogue_of
from battledeck_qt.look.widgets import button, label, row
from battledeck_qt.shipyard.dials import ShieldDial
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import Choice, flag, form, heading, titled
from battledeck_qt.studio.numbers import KnobRow, Knobs, turning

_ORE = "At upkeep, a module regains one card for one unit. Every 10 units add 1 to mass."
_MOST_ORE = 100


class _Shield(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.dial = ShieldDial(150)
        self.dial.turned.connect(self._turn)
        self.dial.released.connect(desk.settle)
        words = "Drag a quadrant's rings out or in, to shield one side more than another."
        self.setLayout(row(self.dial, label(words, "muted", wrap=True), gap=12))

    def _turn(self, quadrant: Quadrant, layers: int) -> None:
        catalogue = catalogue_of(self.desk.stock)
        self.desk.edit(
            "set shield layers", lambda d: with_layers(d, quadrant, layers, catalogue), live=True
        )

    def refresh(self) -> None:
        self.dial.design = self.desk.bench.document
        self.dial.update()


class _Ore(Knobs):
    def knobs(self) -> Sequence[Knob]:
        aboard = ore_aboard(self.desk.bench.document, catalogue_of(self.desk.stock))
        return [Knob((kind,), f"{kind} ore", n, 0, _MOST_ORE, _ORE) for kind, n in aboard.items()]

    def make_row(self) -> KnobRow:
        def load(design: Design, route: Route, units: int) -> Design:
            return with_ore(design, str(route[0]), units, catalogue_of(self.desk.stock))

        return turning(self.desk, KnobRow(), load)


def hull_page(desk: Desk) -> QWidget:
    def usual(design: Design) -> Design:
        return replace(design, frame=None, hull=None, thrust=None, ore=None)

    reset = button(
        "Use the class's figures and ore", lambda: desk.edit("use the class's figures", usual)
    )
    return form(
        Choice(desk, "Class", ("ship_class",), lambda: titled(CLASSES)),
        Knobs(desk, "Hull"),
        flag(desk, "Tunnel drive", ("tunnel_drive",)),
        _Shield(desk),
        heading("Ore"),
        _Ore(desk, "Ore"),
        row(reset, None),
        topic="Fitting out",
    )
