"""Careers, as the shell sees them."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QWidget

from battledeck.core.story import Entry
from battledeck.voyage.commands import Commit, Retire
from battledeck.voyage.events import Committed
from battledeck.voyage.state import CareerView
from battledeck_qt.duel.mode import DuelMode
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.shell.mode import Brief, Mode, Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.skirmish.mode import SkirmishMode
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.panels import Panels
from battledeck_qt.voyage.screen import BridgeScreen


class VoyageMode:
    concession = Retire

    def __init__(self) -> None:
        self.guests: Mapping[str, Mode] = {
            "fleet": FleetMode(),
            "duel": DuelMode(),
            "skirmish": SkirmishMode(),
        }

    def tones(self, view: CareerView) -> list[str]:
        return [tone(view.setup, seat) for seat in range(len(view.setup.sides))]

    def brief(self, view: CareerView) -> Brief:
        seats = len(view.setup.sides)
        return Brief("Galaxies", "", view.setup.briefing, "", [""] * seats, [[]] * seats, [])

    def paint_map(self, painter: QPainter, rect: QRectF, view: CareerView) -> None:
        pass

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        return BridgeScreen(session, history)

    def replay(self, reel: Reel) -> Screen:
        return Panels(reel.onlooker)

    def report(self, opening: CareerView, frames: list[Frame]) -> QWidget:
        return QWidget()

    def narrate(self, frames: list[Frame]) -> Iterator[Entry]:
        return iter(())

    def recall(self, frames: Iterator[Frame]) -> Commit | None:
        own = (event.orders for event, _ in frames if isinstance(event, Committed))
        return next(filter(None, own), None)
