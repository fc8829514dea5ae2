"""The interface that every way to play implements."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from battledeck.core.content import Content, Kind
from battledeck.core.value import Value

State = TypeVar("State")
Event = TypeVar("Event")

HUMAN = "human"
DEFAULT_LEVEL = "normal"
PUBLIC = -1
"""The seat of an onlooker, who is shown nobody's secrets."""
EVERYTHING = -2
"""The seat that is shown everyone's, once a game is over."""


class Outcome(Value, frozen=True):
    winners: tuple[int, ...]
    """Empty for a draw."""
    reason: str


class Status(Value, frozen=True):
    """What anyone may know of a game in any ruleset."""

    title: str
    seats: tuple[str, ...]
    round: int
    """The round being planned, from 1; or the last one played, once the game is over."""
    to_act: tuple[int, ...]
    outcome: Outcome | None
    stage: str = ""
    """Names any part of the game that is played on a screen of its own."""
    round_name: str = "round"
    in_turns: bool = False
    """Whether one seat acts at a time, with all that it does taking effect at once."""
    secrets: bool = True
    """Whether some seat knows something just now that another may not."""
    revealed: int = 0
    """In a game of turns, how many rolls and discoveries there have been."""
    delegated: bool = False
    """Whether the computer is fighting a battle out for the seats to act, whoever sits there."""
    extras: tuple[int, ...] = ()
    """The seats that only play a part in others' battles, and cannot win."""
    endless: bool = False
    """Whether the game goes on until somebody stops it."""


class View(Value, frozen=True):
    """What one seat may know. Each ruleset adds its own fields."""

    ruleset: str
    seat: int
    status: Status


class Bot(Protocol):
    """A computer player. It keeps no state: its choices follow from its seed and the view."""

    def choose(self, view: Any) -> Sequence[Any]: ...


MakeBot = Callable[[int, str], Bot]
"""From a seed and a temperament."""


class Record(Generic[State, Event]):
    """The events of a step so far, and the state that they lead to.

    Rules can change the state only by emitting, so the events always rebuild it.
    """

    __slots__ = ("_apply", "events", "state")

    def __init__(self, state: State, apply: Callable[[State, Event], State]) -> None:
        self.state = state
        self.events: list[Event] = []
        self._apply = apply

    def emit(self, event: Event) -> None:
        self.state = self._apply(self.state, event)
        self.events.append(event)


class Ruleset(Protocol):
    """One way to play. Its setups, states, commands and events are opaque to everything else."""

    name: str
    state_type: Any
    command_type: Any
    event_type: Any
    kinds: Sequence[Kind[Any]]
    """Its data files, among them `scenario`."""
    scenario: Kind[Any]
    bots: Mapping[str, MakeBot]
    """Computer players by level, from the simplest up."""
    thought: int
    """About how many events could be resolved while the normal player makes one choice."""
    temperaments: Mapping[str, str]
    """Each with a line that describes it."""

    def prepare(self, scenario: Any, content: Content, /) -> Any:
        """The setup for a scenario: all that a game needs, with nothing left to look up."""

    def start(self, setup: Any, seed: int, /) -> Any: ...

    def setup_of(self, state: Any, /) -> Any:
        """The setup that a game began from, for a rematch."""

    def status(self, state: Any, /) -> Status: ...

    def check(self, state: Any, seat: int, command: Any, /) -> None:
        """Raises `Refused`, with a reason that a player can read."""

    def execute(self, record: Record[Any, Any], seat: int, command: Any, /) -> None:
        """Carries out a checked command. All rules and dice are here."""

    def apply(self, state: Any, event: Any, /) -> Any:
        """Folds one event in. It decides nothing, so retuning cannot change an old game."""

    def verify(self, state: Any, part: Any, /) -> None:
        """Raises `Invalid` if a loaded state, or its events or draft, name what is not there."""

    def view(self, state: Any, seat: int, /) -> View: ...

    def reveal(self, state: Any, event: Any, seat: int, /) -> Any | None:
        """The event as a seat may see it, if at all. `state` is the one that it led to."""

    def imagine(self, view: Any, seed: int, /) -> Any:
        """A playable state that agrees with the view, with whatever is hidden invented."""

    def describe(self, state: Any, command: Any, /) -> str:
        """A command in a few words, to name an undo step."""

    def cards_played(self, state: Any, /) -> int: ...
