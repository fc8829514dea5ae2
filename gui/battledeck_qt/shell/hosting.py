"""What the window needs of a ruleset whose games hold battles."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, cast, runtime_checkable

from battledeck.core.nesting import Host
from battledeck.core.ruleset import PUBLIC
from battledeck.files.bouts import Bout, whole_of
from battledeck.files.games import Match
from battledeck_qt.shell.mode import Mode


class HostMode(Mode, Protocol):
    """Its own screens serve between battles. Its replay can ask its reel for any past battle."""

    @property
    def guests(self) -> Mapping[str, Mode]:
        """By ruleset."""


@runtime_checkable
class Liveried(Protocol):
    """A host's mode whose sides have colours of their own, which they keep in its battles."""

    def tones(self, view: Any) -> Sequence[str]:
        """By seat, names from the theme."""


def liveries(part: Match, mode: Mode) -> list[tuple[int, str]]:
    """For `theme.dress`: each seat's place in the whole game, and its colour there."""
    game = whole_of(part)
    if not (isinstance(mode, Liveried) and isinstance(game.ruleset, Host)):
        return []
    tones = mode.tones(game.ruleset.own_view(game.state, PUBLIC, game.status))
    seats = part.seats if isinstance(part, Bout) else range(len(tones))
    return [(seat, tones[seat]) for seat in seats]


def mode_of(part: Match, whole: Mode) -> Mode:
    """For a game whose mode is `whole`, or for a battle inside it."""
    return cast(HostMode, whole).guests[part.ruleset.name] if isinstance(part, Bout) else whole
