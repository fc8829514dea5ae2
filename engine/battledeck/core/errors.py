"""The errors that a player can cause. Each message is written to be shown as it is."""

from collections.abc import Iterable
from difflib import get_close_matches


class BattledeckError(Exception):
    """Something that the player can put right."""


class Refused(BattledeckError):
    """A command breaks a rule. Nothing has changed."""


class Futile(Exception):
    """A card's turn has come, and it does nothing. The message tells its owner why."""


class Invalid(BattledeckError):
    """A value inside a document is wrong. Whoever read the document adds the file's name."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class BadFile(BattledeckError):
    """A file cannot be read or written."""

    def __init__(self, file: object, cause: object) -> None:
        super().__init__(str(file), str(cause))
        self.file = str(file)
        self.cause = str(cause)

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else some of the choices."""
    choices = sorted(known)
    if close := get_close_matches(word[:200].lower(), choices, n=1):
        return f'Did you mean "{close[0]}"?'
    more = ", …" if len(choices) > 20 else "."
    return f"Choose from: {', '.join(choices[:20])}{more}" if choices else ""
