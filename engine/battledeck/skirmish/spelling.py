"""A character's parts as people type them, in a write-up or in a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal, NamedTuple
from unicodedata import normalize

from battledeck.core.errors import Invalid
from battledeck.core.words import series
from battledeck.skirmish.attributes import ATTRIBUTES, NAMES, Attribute
from battledeck.skirmish.tables import Archetype, Item, Table, Trait

Section = Literal["archetypes", "traits", "equipment"]
Entry = Archetype | Trait | Item

_NOUNS = {"archetypes": "archetype", "traits": "trait", "equipment": "equipment"}
_SIGNS = str.maketrans("−–—\u2010\u2012\u2018’¦", "-----''|")
_PUNCTUATION = re.compile(r"[,;+\[\]()|]")
_ATTRIBUTES = {word.casefold(): id for id in ATTRIBUTES for word in (id, NAMES[id])}
_WHICH = "|".join(_ATTRIBUTES)
_CHANGE = re.compile(
    rf"(?<![\w-])(?:({_WHICH})\s*([+-])\s*(\d{{1,3}})|([+-])\s*(\d{{1,3}})\s*({_WHICH}))\b", re.I
)


class Named(NamedTuple):
    section: Section
    id: str
    level: int = 1


def tidied(text: str) -> str:
    """With a keyboard's signs for those that a word processor puts in."""
    return " ".join(normalize("NFKC", text).translate(_SIGNS).split())


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    return re.sub(r"[\s_'\"“”.\u200b-]+", "", tidied(name).casefold()).replace("armor", "armour")


class Speller:
    """Finds entries by id or by name. Of several sections, the earlier are tried first."""

    def __init__(self, book: Table, *sections: Section) -> None:
        self._sections = sections
        self._entries: dict[Named, Entry] = {
            Named(section, id): entry
            for section in reversed(sections)
            for id, entry in getattr(book, section).items()
        }
        self._ids = {named.id: named for named in self._entries}
        self._known = {
            _folded(word): named
            for named, entry in self._entries.items()
            for word in (named.id, entry.name)
        }

    def _lookup(self, word: str) -> Named | None:
        return self._ids.get(word) or self._known.get(_folded(word))

    def spell(self, section: Section, ids: Iterable[str]) -> Iterator[str]:
        """Each once, with a plus for each further level. An id stands in for an unclear name."""
        for id, level in Counter(ids).items():
            entry = self._entries[named := Named(section, id)]
            name = " ".join(entry.name.split())
            clear = not (_PUNCTUATION.search(tidied(name)) or _CHANGE.search(tidied(name)))
            word = name if clear and self._lookup(tidied(name)) == named else id
            if isinstance(entry, Trait):
                word += "+" * (level - 1)
                word = f"[{word}]" if entry.bad else word
            yield word

    def read(self, place: str, text: str) -> list[Named]:
        """A list with commas or semicolons, or with only spaces between names that are known."""
        words = filter(None, (word.strip(" .") for word in re.split(r"[,;]", tidied(text))))
        return [named for word in words for named in self._run(place, word)]

    def _one(self, word: str) -> Named | None:
        found = self._lookup(re.sub(r"[\[\]()+]", "", word).strip())
        return found and found._replace(level=1 + word.count("+"))

    def _run(self, place: str, text: str) -> list[Named]:
        words, found = text.split(), list[Named]()
        while words:
            for length in range(min(len(words), 12), 0, -1):
                if named := self._one(" ".join(words[:length])):
                    found.append(named)
                    break
            else:
                if not found or words[0].casefold() not in ("with", "and", "&"):
                    raise Invalid(place, self._unknown(text, " ".join(words)))
            words = words[length:]
        return found

    def _unknown(self, *attempts: str) -> str:
        what = series((_NOUNS[section] for section in self._sections), "or")
        for word in (attempt.strip("[]()+ ")[:40] for attempt in attempts):
            if close := get_close_matches(_folded(word), self._known, n=1):
                name = self._entries[self._known[close[0]]].name
                return f'there is no {what} "{word}". Did you mean "{name}"?'
        return f'there is no {what} "{word}", nor any with a name like it'


def ids_of(found: Sequence[Named], section: Section) -> tuple[str, ...]:
    """A trait is there once for each of its levels."""
    return tuple(
        named.id
        for named in found
        if named.section == section
        for _ in range(named.level if section == "traits" else 1)
    )


def spell_changes(changes: Mapping[Attribute, int]) -> list[str]:
    return [f"{id.upper()} {changes[id]:+}" for id in ATTRIBUTES if changes.get(id)]


def take_changes(text: str) -> tuple[dict[Attribute, int], str]:
    """Those written as `STR +1` or `+1 Strength`, and the text that is left."""
    changes: Counter[Attribute] = Counter()
    for match in _CHANGE.finditer(text := tidied(text)):
        amount = int(f"{match[2] or match[4]}{match[3] or match[5]}")
        changes[_ATTRIBUTES[(match[1] or match[6]).casefold()]] += amount
    return {id: amount for id, amount in changes.items() if amount}, _CHANGE.sub(",", text)


def take_profile(place: str, text: str) -> tuple[tuple[int, ...] | None, str]:
    """The last nine attributes in some text, if it has any, and the text around them."""
    group = r"((?:[0-9] ?){2}[0-9])"
    pattern = rf"(.*)(?<![0-9]){group} ?[|/¦ ] ?{group} ?[|/¦ ] ?{group}(?![0-9|])(.*)"
    if match := re.fullmatch(pattern, text := " ".join(text.split())):
        digits = "".join(match.group(2, 3, 4)).replace(" ", "")
        return tuple(map(int, digits)), f"{match[1]}{match[5]}".strip()
    if broken := re.search(r"\S*[0-9] ?\|.*", text):
        raise Invalid(place, f'"{broken[0][:40]}" is not nine attributes, such as 222|222|223')
    return None, text
