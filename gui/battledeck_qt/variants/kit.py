"""What a variant of the duel gives the screens that the variants share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from battledeck.core.story import Entry
from battledeck.fleet.modules import Band
from battledeck.fleet.ship import Ship
from battledeck_qt.fleet.beats import Cues
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.shell.items import Token
from battledeck_qt.shell.session import Frame
from battledeck_qt.variants.planner import Book, Planner
from battledeck_qt.variants.stage import Stage


class DrawShip(Protocol):
    def __call__(self, page: Page, view: Any, ship: Ship) -> None: ...


class Kit(NamedTuple):
    name: str
    """As a tile and the Challenge maker show it."""
    topic: str
    """Its heading in the manual."""
    goal: str
    tokens: Sequence[Token]
    """These two are for the briefing."""
    welcome: str
    """Shown in the log until there is something to tell."""
    book: Book
    narrate: Callable[[Sequence[Frame]], Iterator[Entry]]
    stage: Callable[[Planner], Stage]
    panel: Callable[[Planner], QWidget]
    """The order panel, which redraws itself whenever the planner has `changed`."""
    sheet: DrawShip
    ranges: Sequence[Band]
    """Those at which it is fought."""
    vitals: str
    health: Callable[[Any, Ship], tuple[int, int]]
    """What is left of a ship's `vitals` in a view, and what there was."""
    heading: Callable[[Any], str]
    """How far a view has got, as in "Round 1 of 2"."""
    next_step: Callable[[Planner], tuple[str, str]]
    """Advice on the selected ship's orders, and its colour."""
    seconds: Mapping[type, float]
    """How long each kind of event is shown for. Any other takes no time."""
    cues: Cues
    summary: Callable[[Any, list[Frame]], QWidget] | None = None
    """From the opening view and the frames since, a picture to head the report."""
