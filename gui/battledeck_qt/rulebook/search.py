"""Finds the sections that have some words, the likeliest first."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import pairwise
from math import log
from statistics import mean
from typing import NamedTuple

from battledeck_qt.rulebook.pages import Section
from battledeck_qt.rulebook.words import WORD, plain, spelt, stem

Span = tuple[int, int]
"""In a section's text."""

_FILLERS = WORD.findall(
    "a an and are can do does for how i in is it me my of on or the to what when why with "
    "work works"
)
_MOST_TERMS = 8
_BEGUN = 0.4
"""What a word counts for when only its beginning has been typed."""
_HEADING, _PHRASE = 2.5, 0.8
"""What a heading of just those words adds, and the words standing together."""
_PAGE_WEIGHTS = {"formats": 0.6, "index": 0.6}
"""These name everything, and are seldom what a player is after."""
_BEFORE, _SNIPPET = 28, 150


class Hit(NamedTuple):
    section: Section
    spans: tuple[Span, ...]

    def snippet(self) -> list[tuple[str, bool]]:
        """The text where its matches are thickest, in pieces, and whether each is a match."""
        text, body = self.section.text, len(self.section.heading) + 1
        starts = [start for start, _ in self.spans if start >= body]
        best = max(starts, key=lambda a: sum(a <= b < a + 60 for b in starts), default=body)
        first = max(body, text.rfind(" ", 0, max(0, best - _BEFORE)) + 1)
        inside = [span for span in self.spans if first <= span[0] < first + _SNIPPET]
        edges = [first, *(edge for span in inside for edge in span), first + _SNIPPET]
        pieces = [(text[a:b], n % 2 == 1) for n, (a, b) in enumerate(pairwise(edges))]
        return [("…" * (first > body), False), *pieces]


class Index:
    def __init__(self, sections: Iterable[Section]) -> None:
        self._sections = list(sections)
        self._places: dict[str, list[tuple[int, Span]]] = defaultdict(list)
        """By word: each section that has it, and where."""
        for number, section in enumerate(self._sections):
            for word in WORD.finditer(section.text):
                self._places[word[0].casefold()].append((number, word.span()))
        self._forms = {word: (spelt(plain(word)), stem(plain(word))) for word in self._places}
        self._usual = sum(len(section.text) for section in self._sections) / len(self._sections)

    def search(self, query: str) -> list[Hit]:
        found = [self._find(term) for term in _terms(query)]
        if not found:
            return []
        common = [number for number in found[0] if all(number in each for each in found)]
        return [
            Hit(self._sections[number], tuple(sorted({s for each in found for s in each[number]})))
            for number in sorted(common, key=lambda number: (-self._score(number, found), number))
        ]

    def correction(self, query: str) -> str:
        """Something like a query that finds nothing, which does find something. Or else nothing."""
        terms = [
            term if self._find(term) else "".join(get_close_matches(term, self._places, 1, 0.7))
            for term in _terms(query)
        ]
        terms = sorted(filter(None, terms), key=terms.index)
        while terms and not self.search(" ".join(terms)):
            terms.remove(max(terms, key=lambda term: len(self._find(term))))
        return " ".join(terms)

    def _find(self, term: str) -> dict[int, dict[Span, float]]:
        """By section, each place that matches and how well."""
        found: dict[int, dict[Span, float]] = defaultdict(dict)
        begun, root = spelt(term), stem(term)
        for word, (spelling, word_root) in self._forms.items():
            begins = len(term) > 1 and (word.startswith(term) or spelling.startswith(begun))
            if word_root == root or begins:
                for number, span in self._places[word]:
                    found[number][span] = 1 if word_root == root else _BEGUN
        return dict(found)

    def _score(self, number: int, found: list[dict[int, dict[Span, float]]]) -> float:
        """BM25, with more for a match in the heading and for words that stand together."""
        section, score = self._sections[number], 0.0
        length = 0.5 + 0.5 * len(section.text) / self._usual
        # A heading that has only some of the words is likely to be about something else.
        headed = mean(min(each[number])[0] < len(section.heading) for each in found)
        for each in found:
            rarity, matches = log(1 + len(self._sections) / len(each)), each[number]
            times = sum(matches.values())
            heading = sum(w * (b - a) for (a, b), w in matches.items() if b <= len(section.heading))
            share = (0.3 + heading / len(section.heading)) * bool(heading) * headed
            score += rarity * (times / (times + 1.2 * length) + _HEADING * share)
        together = sum(
            any(_adjoin(one, other) for one in first[number] for other in second[number])
            for first, second in pairwise(found)
        )
        return score * (1 + _PHRASE * together) * _PAGE_WEIGHTS.get(section.page, 1)


def _adjoin(one: Span, other: Span) -> bool:
    """In either order, since "cards stripped" asks about what "strips cards"."""
    return 0 < max(one, other)[0] - min(one, other)[1] < 3


def _terms(query: str) -> list[str]:
    """Without the little words of a question, unless there are no others."""
    words = list(dict.fromkeys(WORD.findall(plain(query))))
    return ([word for word in words if word not in _FILLERS] or words)[:_MOST_TERMS]
