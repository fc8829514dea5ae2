"""The user's saves and autosaves."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from battledeck.core.errors import BadFile
from battledeck.files.disk import clear_strays, newest_first
from battledeck.files.games import Match
from battledeck.files.holds import Hold
from battledeck.files.places import autosaves_folder, home
from battledeck.files.saves import Outline, read_outline

AUTOSAVES_PER_GAME = 3
AUTOSAVED_GAMES = 8
"""Of each ruleset, so that an evening of short battles never pushes out a long game."""
_TRIAL = "trial-"
"""Begins the name of a designer's test, which so counts as a game of some other ruleset."""


class Entry(NamedTuple):
    path: Path
    time: float

    @property
    def automatic(self) -> bool:
        return self.path.parent == autosaves_folder()


def saves_folder() -> Path:
    return home() / "saves"


def entries() -> list[Entry]:
    """Saves and autosaves, newest first."""
    return sorted(_listed(saves_folder()) + _listed(autosaves_folder()), key=lambda e: -e.time)


class Autosaves:
    """One sitting's autosaves, which no other running copy writes over or prunes."""

    def __init__(self, game: Match, source: Path | None = None, *, trial: bool = False) -> None:
        """It adds to the autosaves that `source` is the latest of, unless another copy has them."""
        self._game = game
        self._hold = Hold(f"{_TRIAL * trial}{game.ruleset.name}-{token_hex(4)}")
        # Held first, so that its owner cannot add a round between the look and the taking.
        if source and Entry(source, 0).automatic and (hold := Hold(autosave_name(source))).take():
            latest = [files[0].path for files in _autosaves_by_game()]
            self._hold = hold if source in latest else self._hold

    def write(self) -> None:
        self._hold.take()
        autosave(self._game, self._hold.name)


def autosave(game: Match, name: str) -> None:
    """One file for each round of a game. `name` tells one sitting's game from another's."""
    path = autosaves_folder() / f"{name}-round-{game.status.round}.json"
    game.save(path)
    own, *others = _autosaves_by_game(latest=path) or [[]]
    _remove(own[AUTOSAVES_PER_GAME:])
    alike = [files for files in others if _ruleset_of(files[0].path) == _ruleset_of(path)]
    for files in alike[AUTOSAVED_GAMES - 1 :]:
        if (hold := Hold(autosave_name(files[0].path))).take():
            _remove(files)
            hold.retire()


def _remove(files: list[Entry]) -> None:
    for entry in files:
        with suppress(OSError):
            entry.path.unlink()


def _ruleset_of(path: Path) -> str:
    return autosave_name(path).rpartition("-")[0]


def autosave_name(path: Path) -> str:
    return path.stem.rpartition("-round-")[0]


def game_to_continue() -> tuple[tuple[Entry, Outline] | None, list[BadFile]]:
    """The latest unfinished game, and any damaged autosaves that were passed over to reach it."""
    faults: list[BadFile] = []
    games = [files for files in _autosaves_by_game() if not files[0].path.name.startswith(_TRIAL)]
    return next(_unfinished(games, faults), None), faults


def game_of(ruleset: str, title: str) -> tuple[Entry, Outline] | None:
    """The latest unfinished game of one scenario."""
    alike = [files for files in _autosaves_by_game() if _ruleset_of(files[0].path) == ruleset]
    return next((each for each in _unfinished(alike, []) if each[1].status.title == title), None)


def _unfinished(games: list[list[Entry]], faults: list[BadFile]) -> Iterator[tuple[Entry, Outline]]:
    """Each from the latest of its autosaves that opens. Those that do not are added to `faults`."""
    for files in games:
        for entry in files:
            try:
                game = read_outline(entry.path)
            except BadFile as fault:
                faults.append(fault)
                continue
            if not game.status.outcome:
                yield entry, game
            break


def _autosaves_by_game(latest: Path | None = None) -> list[list[Entry]]:
    """Newest first. `latest` leads even if the clock has been put back since the others."""
    games: dict[str, list[Entry]] = {}
    for entry in sorted(_listed(autosaves_folder()), key=lambda entry: entry.path != latest):
        if name := autosave_name(entry.path):
            games.setdefault(name, []).append(entry)
    return list(games.values())


def _listed(folder: Path) -> list[Entry]:
    clear_strays(folder)
    return [Entry(path, time) for path, time in newest_first(folder, "[!.]*.[jJ][sS][oO][nN]")]
