"""Numbers and lists in words, as every ruleset and screen puts them."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence

from battledeck.core.fields import LONGEST_NAME


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{ending or 'th'}"


def series(things: Iterable[str], joint: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = [*things] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def capital(words: str) -> str:
    """Unlike `capitalize`, it leaves the rest alone."""
    return words[:1].upper() + words[1:]


def percent(share: float) -> str:
    """Never 0% or 100% for what is not certain."""
    if share <= 0.005 or 1 - 1e-9 > share >= 0.995:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"


def numbered(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number after any that is used twice, so that the log is unambiguous."""
    uses = Counter(names)
    numbers = {name: itertools.count(1) for name in uses}

    def unused(name: str) -> str:
        tries = (f"{name[: LONGEST_NAME - len(str(n)) - 1]} {n}" for n in numbers[name])
        uses[new := next(each for each in tries if each not in uses)] = 1
        return new

    return tuple(unused(name) if uses[name] > 1 else name for name in names)


def uncapital(words: str) -> str:
    """For the middle of a sentence."""
    return words[:1].lower() + words[1:]
