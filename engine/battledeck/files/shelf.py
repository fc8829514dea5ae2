"""The user's saves and autosaves."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from battledeck.core.errors import BadFile
from battledeck.files.games import Match, load
from battledeck.files.places import autosaves_folder, home

AUTOSAVES_PER_GAME = 3
AUTOSAVED_GAMES = 8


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


def autosave(game: Match, name: str) -> None:
    """One file for each round of a game. `name` tells one sitting's game from another's."""
    path = autosaves_folder() / f"{name}-round-{game.status.round}.json"
    game.save(path)
    for number, files in enumerate(_autosaves_by_game(latest=path)):
        for entry in files[AUTOSAVES_PER_GAME if number < AUTOSAVED_GAMES else 0 :]:
            with suppress(OSError):
                entry.path.unlink()


def autosave_name(path: Path) -> str:
    return path.stem.rpartition("-round-")[0]


def game_to_continue() -> tuple[tuple[Entry, Match] | None, list[BadFile]]:
    """The latest unfinished game, and any damaged autosaves that were passed over to reach it."""
    faults = []
    for files in _autosaves_by_game():
        for entry in files:
            try:
                game = load(entry.path)
            except BadFile as fault:
                faults.append(fault)
                continue
            if not game.finished:
                return (entry, game), faults
            break
    return None, faults


def _autosaves_by_game(latest: Path | None = None) -> list[list[Entry]]:
    """Newest first. `latest` leads even if the clock has been put back since the others."""
    games: dict[str, list[Entry]] = {}
    for entry in sorted(_listed(autosaves_folder()), key=lambda entry: entry.path != latest):
        if name := autosave_name(entry.path):
            games.setdefault(name, []).append(entry)
    return list(games.values())


def _listed(folder: Path) -> list[Entry]:
    found = []
    for path in folder.glob("*.json"):
        with suppress(OSError):
            found.append(Entry(path, path.stat().st_mtime))
    # Some disks keep times to two seconds only. Of one game's ties, the later round comes first.
    return sorted(found, key=lambda e: (e.time, len(e.path.name), e.path.name), reverse=True)
