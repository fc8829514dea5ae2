"""Plays out on the map what has happened in the galaxy."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.conquest.events import Moved
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.map.beats import LEAD_IN, PURCHASES, beats_of, echo_of, opens_own_turn
from battledeck_qt.conquest.map.star_map import StarMap
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.shell.playback import Playback
from battledeck_qt.shell.session import Frame
from battledeck_qt.shell.soundtrack import Soundtrack
from battledeck_qt.shell.transport import Transport


class Show(QObject):
    """The player's own purchases and moves take effect at once, and are only echoed."""

    started = Signal()
    ended = Signal()
    """The view on show has caught up with the game."""

    def __init__(self, orders: Orders, star_map: StarMap) -> None:
        super().__init__(star_map)
        self._orders, self._map = orders, star_map
        self.playback, self._echo = Playback(beats_of), Playback(echo_of)
        self.transport = Transport(self.playback, "turn", "realm")
        self.transport.refresh()
        for playback in (self.playback, self._echo):
            playback.setParent(self)
        star_map.playbacks = self.playback, self._echo
        orders.refused.connect(Soundtrack(self.playback, orders.session).refuse)
        self.playback.advanced.connect(self._follow)
        self.playback.ended.connect(self._finish)
        self._echo.sounded.connect(self.playback.sounded)
        self._echo.advanced.connect(star_map.redraw)
        self._echo.ended.connect(star_map.redraw)
        star_map.interrupted.connect(self.skip)

    @property
    def running(self) -> bool:
        return self.playback.running

    def play(self, before: Any, frames: Sequence[Frame], *, lingers: bool = False) -> None:
        """After whatever is still being shown, unless it `lingers`, as a replay does."""
        opening = before if isinstance(before, ConquestView) else self._orders.view
        frames = list(_in_galaxy(opening, frames))
        if self.running and not lingers:
            self.playback.extend(frames)
        elif lingers or not (self._own(opening, frames) or _over_at_once(opening, frames)):
            self._echo.stop()
            self.playback.start(opening, frames, lingers=lingers)
            self.transport.refresh()
            self._follow()
            self.started.emit()
        else:
            self._hand_back(frames if self._own(opening, frames) else _own_income(frames))

    def skip(self) -> None:
        if self.running and not self.playback.lingers:
            self.playback.skip()

    def stop(self) -> None:
        self.playback.stop()
        self._echo.stop()
        self.transport.refresh()

    def catch_up(self) -> None:
        """After an undo or a redo."""
        self.stop()
        self._orders.show(self._orders.session.view)

    def _own(self, opening: ConquestView, frames: Sequence[Frame]) -> bool:
        deeds = all(isinstance(event, PURCHASES | Moved) for event, _ in frames)
        return deeds and opening.galaxy.active == self._orders.session.seat

    def _follow(self) -> None:
        if (view := self.playback.view) is not self._orders.view:
            self._orders.show(view)
            if view.galaxy.assault:
                self._map.reveal(view.galaxy.assault.cell)
        self._map.redraw()

    def _finish(self) -> None:
        self._hand_back(_own_income(self.playback.frames))

    def _hand_back(self, echoed: Sequence[Frame]) -> None:
        self.transport.refresh()
        if echoed:
            self._echo.start(self._orders.view, echoed)
        self._orders.show(self._orders.session.view)
        self.ended.emit()


def _in_galaxy(view: ConquestView, frames: Sequence[Frame]) -> Iterator[Frame]:
    """A frame that opens a battle has that battle's view, which the map cannot show."""
    for event, after in frames:
        view = after if isinstance(after, ConquestView) else view
        yield event, view


def _over_at_once(opening: ConquestView, frames: Sequence[Frame]) -> bool:
    return beats_of(opening, frames)[-1].start == LEAD_IN


def _own_income(frames: Sequence[Frame]) -> list[Frame]:
    return list(filter(opens_own_turn, frames[-1:]))
