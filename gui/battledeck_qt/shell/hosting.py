"""What the window needs of a ruleset whose games hold battles."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol, cast, runtime_checkable

from battledeck.core.nesting import Host
from battledeck.core.ruleset import PUBLIC
from battledeck.files.bouts import Bout, whole_of
from battledeck.files.games import Match
from battledeck_qt.shell.mode import Mode
from battledeck_qt.shell.session import humans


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


@runtime_checkable
class Mortal(Protocol):
    """A host's mode whose sides can be put out long before the game is over."""

    def fallen(self, view: Any) -> Collection[int]: ...


def with_a_say(game: Match, mode: Mode) -> list[int]:
    """The people whose consent is asked: all but those who were out before its last step."""
    people, host = humans(game), game.ruleset
    if not (isinstance(mode, Mortal) and isinstance(host, Host)):
        return people
    state = game.state_at(max(0, game.history.cursor - 1))
    fallen = mode.fallen(host.own_view(state, PUBLIC, host.status(state)))
    return [seat for seat in people if seat not in fallen]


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
