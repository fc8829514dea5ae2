"""What a contest of decks gives the screens that battles and duels share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QPoint, SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.board import Cell
from battledeck.fleet.modules import Band
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Step
from battledeck_qt.fleet.beats import Cues, Kind
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.shell.playback import Playback


class Stage(Protocol):
    """The middle of the screen, where the ships are."""

    @property
    def widget(self) -> QWidget: ...

    @property
    def repointed(self) -> SignalInstance:
        """Says that `hovered` or `hint` has changed."""

    @property
    def hovered(self) -> Ship | None: ...

    @property
    def hint(self) -> str: ...

    def menus(self) -> dict[str, list[QAction]]:
        """Those for "Orders" work only while plotting. Those with an icon join the bar."""

    def show_plotting(self) -> None: ...

    def show_playback(self) -> None: ...

    def show_ghost(self, step: Step | None) -> None:
        """The selected ship as it will be when a card ends."""

    def reveal_ship(self, id: int) -> None: ...

    def ship_under(self, spot: QPoint) -> Ship | None: ...

    def ask_cell(self, answer: Callable[[Cell], object]) -> None: ...


class Kit(NamedTuple):
    book: Playbook
    stage: Callable[[Plotter, Playback], Stage]
    sheet: Callable[[Page, Any, Ship, dict[int, int]], None]
    """Draws a ship of a view, given the cards that its deck will play."""
    beats: Mapping[type, Kind]
    """How its own events are played back."""
    cues: Cues
    """And what any event sounds like."""
    welcome: str
    first_step: Callable[[Ship], str]
    """How to begin an order."""
    foot: int = 0
    """The height, at the bottom of the stage, of what no remark may cover."""
    ranges: Sequence[Band] = ()
    """Those at which it is fought, if it has no board."""
