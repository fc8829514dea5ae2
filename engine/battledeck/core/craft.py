"""What the designers' tools need to know of one ruleset's designs."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from battledeck.core.content import Content, Key, Kind
from battledeck.core.knobs import Knob


class Matchup(Protocol):
    """Two sides that can fight any number of battles. A worker process can be sent one."""

    @property
    def ruleset(self) -> str: ...

    def stage(self, number: int) -> tuple[Any, int]:
        """The setup of one battle, and the seat of the side that is being measured."""


class Ground(NamedTuple):
    """How two designs meet."""

    ours: int = 1
    theirs: int = 1
    """How many of each."""
    shape: str = ""
    """Of the board. By default, each in turn."""


class Craft(Protocol):
    @property
    def designs(self) -> Sequence[Kind[Any]]:
        """A design of any of these kinds can fight one of any other."""

    @property
    def blanks(self) -> Mapping[str, tuple[Kind[Any], Any]]:
        """What New can make, by name."""

    def begun(self, blank: Any, design: Key) -> Any:
        """What New makes of a blank, while some design is in hand."""

    def most(self, design: Any) -> int:
        """How many of a design can fight on one side."""

    def points(self, content: Content, design: Any) -> int: ...

    def matchup(self, content: Content, ours: Any, theirs: Any, ground: Ground) -> Matchup: ...

    def knobs(self, content: Content, key: Key) -> Sequence[Knob]: ...

    def essence(self, document: Any) -> Any:
        """A design or a card, without whatever cannot change a battle between computer players."""

    def parts(self, design: Any) -> Sequence[Key]:
        """The cards, or other designs, that a design names."""

    def touches(self, before: Content, after: Content, key: Key, design: Any) -> bool:
        """Whether a change to a card or the tuning bears on a design, or would."""

    def refit(self, design: Any, old: Key, new: Key) -> Any:
        """A design with one part in place of another, wherever it names it."""
