"""A variant of the duel, as the shell sees it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QWidget

from battledeck.core.story import Entry
from battledeck.fleet.commands import Concede, Deploy
from battledeck.fleet.contest import mustering
from battledeck.fleet.events import Picked
from battledeck.variants.events import Sealed
from battledeck_qt.duel.picture import paint_picture
from battledeck_qt.fleet.brief import brief_of
from battledeck_qt.fleet.muster_screen import muster_screen
from battledeck_qt.look import paint, theme
from battledeck_qt.shell.items import token_items
from battledeck_qt.shell.mode import Brief, Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.variants.kit import Kit
from battledeck_qt.variants.report import report_panel
from battledeck_qt.variants.screen import ReplayScreen, VariantScreen


class VariantMode:
    """The screens that the variants share, for whatever kit it has."""

    kit: ClassVar[Kit]
    concession = Concede

    def paint_map(self, painter: QPainter, rect: QRectF, view: Any) -> None:
        """A duel's picture, marked with the variant's name."""
        paint_picture(painter, rect, view)
        mark = paint.chip_rect(rect.center(), self.kit.name)
        mark.moveTopLeft(rect.topLeft() + QPointF(10, 10))
        paint.chip(painter, mark, self.kit.name, theme.colour("accent"))

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        if mustering(session.view):
            return muster_screen(session, history, self.kit.sheet, self.kit.ranges)
        return VariantScreen(self.kit, session, history)

    def replay(self, reel: Reel) -> Screen:
        return ReplayScreen(self.kit, reel, partial(report_panel, self.kit))

    def report(self, session: Session) -> QWidget:
        return report_panel(self.kit, session.view_at(0), session.story())

    def brief(self, view: Any) -> Brief:
        kit = self.kit
        return brief_of(view, "Duels", "no board", kit.goal, token_items(kit.tokens))

    def narrate(self, frames: list[Frame]) -> Iterator[Entry]:
        return self.kit.narrate(frames)

    def recall(self, frames: Iterator[Frame]) -> Any | None:
        for event, view in frames:
            if isinstance(event, Sealed | Picked) and event.seat == view.seat:
                commit = self.kit.book.commit
                return commit(event.orders) if isinstance(event, Sealed) else Deploy(event.picks)
        return None
