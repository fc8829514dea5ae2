"""Generates the new-game page's galaxies, in another process if that would hold the window up."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from battledeck.board import Shape
from battledeck.conquest.founding import generated
from battledeck.conquest.state import Setup
from battledeck.core.errors import BattledeckError
from battledeck.files.library import Library
from battledeck.fleet.design import Colour
from battledeck_qt.shell.jobs import Errand

Wish = tuple[Shape, tuple[Colour, ...], int]
"""A shape, the realms' colours and a seed."""
Chart = Setup | str
"""Or why there is none."""
_LOPSIDED = "square", 3
"""No symmetry makes it fair, so it takes a search. Any other is quicker than a worker's start."""


class Charts(QObject):
    """It keeps the last one, so that each letter of a name does not price every hull again."""

    arrived = Signal()

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self._library, self._errand = library, Errand(self)
        self._wish: Wish | None = None
        self._chart: Chart = ""
        self._errand.arrived.connect(self._take)

    def setup_for(self, wish: Wish) -> Setup:
        """Raises `BattledeckError` if there is none, or none yet."""
        if wish != self._wish:
            self._wish = wish
            self._errand.cancel()
            if (wish[0], len(wish[1])) == _LOPSIDED:
                self._chart = "Searching for a galaxy that is fair to all three…"
                work = partial(_chart_from, self._library.roots, wish)
                self._errand.start(work, work)
            else:
                self._chart = _chart(self._library, wish)
        if isinstance(self._chart, str):
            raise BattledeckError(self._chart)
        return self._chart

    def _take(self, chart: Chart) -> None:
        self._chart = chart
        self.arrived.emit()


def _chart_from(roots: Sequence[Path], wish: Wish) -> Chart:
    """A worker reads the library for itself, since a copy would no longer know its kinds."""
    return _chart(Library(roots), wish)


def _chart(library: Library, wish: Wish) -> Chart:
    try:
        return generated(library, *wish)
    except BattledeckError as error:
        return str(error)
