"""When two words are the same, to someone who is looking one up."""

import re
from unicodedata import combining, normalize

WORD = re.compile(r"[^\W_]+")

_SPELLINGS = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w{3})our", "or"),
        (r"(?<=[fc])enc(?=e)", "ens"),
        (r"(?<=\w{3}[iy])s(?=e|ing|ation)", "z"),
        (r"(?<=\w\wt)r(?:e|(?=ing))", "er"),
        (r"oeuvre?", "euver"),
        (r"ogue", "og"),
        (r"(?<=\w{3}e)ll", "l"),
        (r"^grey", "gray"),
    )
]
_ENDINGS = [
    (re.compile(ending), rest)
    for ending, rest in (
        (r"^dice$", "die"),
        (r"(?<=\w\w)ie[sd]$", "y"),
        (r"(?<=\w\w[^su])s$", ""),
        (r"(?<=\w{3})(?:ing|ed)$", ""),
        (r"(?<=\w{3})e$", ""),
        (r"([bdgmnpt])\1$", r"\1"),
    )
]


def plain(word: str) -> str:
    """In lower case, with no accents."""
    return "".join(letter for letter in normalize("NFKD", word.casefold()) if not combining(letter))


def spelt(word: str) -> str:
    """One spelling for both sides of the Atlantic. It need not be a real one."""
    for british, american in _SPELLINGS:
        word = british.sub(american, word)
    return word


def stem(word: str) -> str:
    """What "fire", "fires", "fired" and "firing" have in common."""
    word = spelt(word)
    for ending, rest in _ENDINGS:
        word = ending.sub(rest, word)
    return word
