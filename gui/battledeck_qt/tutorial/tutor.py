"""What a ruleset gives the coach: its kinds of step, and where things are on its screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta

from battledeck.core.errors import Refused, suggestion
from battledeck.core.fields import KindName, Prose
from battledeck.core.value import Value
from battledeck_qt.tutorial.cues import Cue, Target

T = TypeVar("T")


class Step(Value, frozen=True, kw_only=True, tag_field="do"):
    """One deed. It changes the draft, gives a command, or else changes only the window."""

    say: Prose
    """Why. The deed itself says what to click."""
    show: KindName = ""
    """The sight that those words are about."""
    watch: Prose = ""
    """Said while the deed plays out."""
    times: Annotated[int, Meta(ge=1, le=10)] = 1

    def plot(self, view: Any, draft: Any) -> Any:
        """The draft afterwards. Raises `Refused` if the deed cannot be done."""
        return draft

    def command(self, view: Any, draft: Any) -> Any | None:
        """What it submits to the game, if anything."""
        return None

    def unfinished(self, view: Any, draft: Any) -> bool:
        """Whether it must be done once more, since it takes as long as the dice say."""
        return False

    def done(self, screen: Any) -> bool:
        """Asked only of a deed that changes neither the draft nor the game."""
        return True

    def cue(self, screen: Any) -> Cue:
        """The next click towards it, from whatever state the screen is in."""
        raise NotImplementedError


class Tutor(Protocol):
    @property
    def steps(self) -> Any:
        """The union of its kinds of `Step`."""

    @property
    def sights(self) -> Mapping[str, Callable[[Any], Target]]:
        """What a step can `show` on a screen, by name."""

    def drill(self, view: Any) -> Any:
        """The command of an opponent that does not think."""

    def busy(self, screen: Any) -> bool:
        """Whether the game is being played out, so that there is nothing to do but watch."""

    def detour(self, screen: Any) -> Cue | None:
        """The way back to giving orders, if the screen is doing something else."""

    def keep_clear(self, screen: Any) -> Sequence[Target]:
        """What the coach's words should not hide."""


def by_name(name: str, things: Mapping[str, T]) -> T:
    """Whatever a step names."""
    if name not in things:
        raise Refused(f'there is no "{name}" here. {suggestion(name, things)}')
    return things[name]
