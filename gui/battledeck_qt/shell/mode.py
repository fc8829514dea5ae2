"""What a ruleset gives the window."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QMainWindow, QWidget

if TYPE_CHECKING:  # The start screen opens before any of these is loaded.
    from pathlib import Path

    from battledeck.core.ruleset import Ruleset
    from battledeck.core.story import Entry
    from battledeck.files.documents import Document
    from battledeck.files.library import Library
    from battledeck_qt.shell.reel import Reel
    from battledeck_qt.shell.session import Frame, Session
    from battledeck_qt.tutorial.tutor import Tutor

Draw = Callable[[QPainter, QRectF], object]


class Item(NamedTuple):
    """A piece or a token, as a briefing lists it."""

    draw: Draw
    name: str
    note: str
    help: str = ""


class Brief(NamedTuple):
    shelf: str
    """The group that it stands in on the start screen."""
    summary: str
    """A few words on the board and the forces, for a tile."""
    story: str
    goal: str
    strengths: Sequence[str]
    pieces: Sequence[Sequence[Item]]
    """By seat, like `strengths`."""
    tokens: Sequence[Item]
    rank: int = 0
    """Its place on its shelf. Of equals, the smallest comes first."""
    done: bool = False
    solo: bool = False
    """Whether it is for one person, in the first seat, with no opponent to choose."""
    chapters: int = 0
    """If its rounds are so many chapters, its tile shows which the latest game has reached."""
    chart: Draw | None = None
    """In place of the mode's picture of the first turn."""


class Maker(QWidget):
    """Controls that make up a game with no scenario."""

    changed = Signal()

    panel: QWidget | None = None
    """If it has one, this stands in for the list of sides, and gives the `players`."""
    ruleset: Ruleset | None = None
    """One that it has chosen, in place of the one that it is listed under."""

    def players(self) -> tuple[str, ...]:
        raise NotImplementedError

    def control_for(self, seat: int) -> QWidget | None:
        """A new one, to stand with a side's pieces in the list of sides."""
        return None

    def setup(self) -> Any:
        raise NotImplementedError


class Screen(QMainWindow):
    """A game in progress. Its panels are docks."""

    result_wanted = Signal()
    closed = Signal()
    open_wanted = Signal(str)
    """A scenario's id, to go on to. With none, the start screen."""
    desk_changed = Signal()

    layout_name = ""
    """Screens of one name share a remembered layout."""

    def __init__(self) -> None:
        super().__init__()
        self.bar = QWidget()
        """Its status and main buttons, which share a row with the window's menus."""
        self.menus: dict[str, list[QAction | None]] = {}
        """By the title of the menu that they join. None is a separator."""

    @property
    def desk(self) -> Session | None:
        """What Undo and Redo act on just now."""
        return None

    def watch(self, opening: Any, frames: list[Frame]) -> None:
        """Plays out what has just happened."""

    def retire(self) -> None:
        """Stops following the game, which may move on before this screen is deleted."""

    def arrange(self, height: int) -> None:
        """Gives the panels their usual sizes, for a window so high."""


class Studio(QMainWindow):
    """A designer's tool. It lives on while a game that it began is played, so its undo does too."""

    play_wanted = Signal(object, bool)
    """A game, and whether to replay it."""
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.bar = QWidget()
        self.menus: dict[str, list[QAction | None]] = {}

    def open_document(self, document: Document) -> None:
        raise NotImplementedError

    def import_map(self, path: Path) -> None:
        """Asked only of the scenario editor."""
        raise NotImplementedError

    def leave(self, go_on: Callable[[], object]) -> None:
        """Goes on once nothing can be lost."""
        raise NotImplementedError

    def autosave(self) -> bool:
        raise NotImplementedError

    def restyle(self) -> None:
        """Redraws what keeps colours of its own, after a change of theme."""


class Door(NamedTuple):
    """The way into a studio."""

    name: str
    icon: str
    make: Callable[[], Studio]


class Listing(NamedTuple):
    """What the start screen and the menus offer of a ruleset, before it is loaded."""

    mode: Callable[[], Mode]
    makers: Mapping[tuple[str, str], Callable[[Library], Maker]]
    """By the name and the icon of a button."""
    studio: Door | None = None
    tutor: Callable[[], Tutor] | None = None
    """For a ruleset that has lessons."""
    editable: bool = False
    """Whether the scenario editor knows its scenarios."""


class Offer(NamedTuple):
    """A tile of the start screen."""

    shelf: str
    name: str
    note: str
    draw: Draw
    open: Callable[[], object]
    done: bool = False


class Mode(Protocol):
    def replay(self, reel: Reel) -> Screen: ...

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        """`history` is the window's Undo and Redo."""

    def paint_map(self, painter: QPainter, rect: QRectF, view: Any) -> None: ...

    def brief(self, view: Any) -> Brief: ...

    def report(self, session: Session) -> QWidget:
        """How a game went. Its accessible name titles its tab."""

    def narrate(self, frames: list[Frame]) -> Iterator[Entry]: ...

    def recall(self, frames: Iterator[Frame]) -> Any | None: ...

    def concession(self) -> Any:
        """The command that gives a game up."""


@runtime_checkable
class Dated(Protocol):
    """A mode whose players count time otherwise than by its rounds."""

    def when(self, view: Any) -> str: ...
