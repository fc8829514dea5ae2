"""What a player can ask for. A side's first command for a character begins that one's turn."""

from battledeck.board import Cell
from battledeck.core.value import Value


class _Command(Value, frozen=True, tag_field="command"):
    pass


class Use(_Command, frozen=True, tag="use"):
    character: int
    ability: str
    targets: tuple[Cell, ...] = ()
    """A cell for each target that is chosen."""
    weapon: str = ""


class Face(_Command, frozen=True, tag="face"):
    """Turning takes no Time."""

    character: int
    facing: int


class EndTurn(_Command, frozen=True, tag="end-turn"):
    character: int


class Concede(_Command, frozen=True, tag="concede"):
    pass


Command = Use | Face | EndTurn | Concede
