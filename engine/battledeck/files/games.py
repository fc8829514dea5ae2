"""Starts, loads and saves whole games."""

import os
from operator import index
from pathlib import Path
from typing import Any

import msgspec

from battledeck.core.dice import fresh_seed
from battledeck.core.errors import Refused
from battledeck.core.game import Game
from battledeck.core.limits import CONDITION_DEPTH
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN, Ruleset
from battledeck.files.documents import Document
from battledeck.files.library import Library, roots_for
from battledeck.files.saves import Saved, Seating, read_save, write_save
from battledeck.rulesets import RULESETS

Location = str | os.PathLike[str]


class Match(Game):
    """A game, with who sits where and the orders that they are still drafting."""

    def __init__(self, saved: Saved) -> None:
        super().__init__(saved.game.ruleset, saved.game.history)
        self.seating = saved.seating
        self._drafts: dict[tuple[int, int], tuple[Any, Any]] = {}
        """By step and seat: the state that a draft was made for, and the draft."""
        for seat, draft in saved.drafts.items():
            self.keep_draft(seat, draft)

    def draft(self, seat: int) -> Any | None:
        """A draft belongs to the state that it was made for, and lapses with it."""
        state, command = self._drafts.get((self.history.cursor, seat), (None, None))
        return command if state == self.state else None

    def keep_draft(self, seat: int, command: Any) -> None:
        """Refuses only what a save could not hold. A draft may still break the rules."""
        if command is None:
            self._drafts.pop((self.history.cursor, seat), None)
            return
        try:
            command = msgspec.convert(msgspec.to_builtins(command), self.ruleset.command_type)
        except (msgspec.ValidationError, TypeError) as error:
            raise Refused(f"The draft is malformed: {error}.") from error
        except RecursionError:
            limit = f"The limit for a condition is {CONDITION_DEPTH}"
            raise Refused(f"The draft is nested too deeply. {limit}.") from None
        self._drafts[self.history.cursor, seat] = self.state, command

    def save(self, path: Location) -> None:
        drafts = {seat: draft for seat in self.to_act if (draft := self.draft(seat)) is not None}
        write_save(Path(path), Saved(self, self.seating, drafts))


def begin(ruleset: Ruleset, setup: Any, seed: int | None = None, human: int = 0) -> Match:
    seed = fresh_seed() if seed is None else index(seed)
    game = Game.start(ruleset, setup, seed)
    return Match(Saved(game, solo(len(game.status.seats), human, seed), {}))


def solo(seats: int, human: int, seed: int) -> Seating:
    """One person, with the computer in every other seat."""
    return Seating(tuple(HUMAN if seat == human else DEFAULT_LEVEL for seat in range(seats)), seed)


def prepare(scenario: Document, library: Library) -> tuple[Ruleset, Any]:
    """A scenario's ruleset and setup."""
    ruleset = RULESETS[scenario.kind.ruleset]
    return ruleset, ruleset.prepare(scenario.value, library.beside(scenario))


def new_game(scenario: Location, seed: int | None = None) -> Match:
    """A new game of a built-in scenario, by id, or of a scenario file."""
    library = Library(roots_for([os.fspath(scenario)]))
    return begin(*prepare(library.lookup(os.fspath(scenario), "scenario"), library), seed)


def load(path: Location) -> Match:
    return Match(read_save(Path(path)))


def is_save(reference: str) -> bool:
    """By its name, or else by its first character, which no TOML file shares."""
    path = Path(reference)
    if path.suffix.lower() == ".json":
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    except (OSError, ValueError):
        return False
