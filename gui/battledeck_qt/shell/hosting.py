"""What the window needs of a ruleset whose games hold battles."""

from collections.abc import Mapping
from typing import Protocol, cast

from battledeck.files.bouts import Bout
from battledeck.files.games import Match
from battledeck_qt.shell.mode import Mode


class HostMode(Mode, Protocol):
    """Its own screens serve between battles. Its replay can ask its reel for any past battle."""

    @property
    def guests(self) -> Mapping[str, Mode]:
        """By ruleset."""


def mode_of(part: Match, whole: Mode) -> Mode:
    """For a game whose mode is `whole`, or for a battle inside it."""
    return cast(HostMode, whole).guests[part.ruleset.name] if isinstance(part, Bout) else whole
