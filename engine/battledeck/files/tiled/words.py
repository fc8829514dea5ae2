"""The ordinary words that map makers use for terrain and for sides."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from battledeck.board import Terrain
from battledeck.core.fields import LONGEST_NAME

_SOLID = "obstacle collision collider collide solid blocked blocking blocker impassable"
TERRAIN_WORDS = {
    Terrain.SPACE: "open space empty clear void stars starfield floor grass dirt sand road "
    "path bridge plain walkable",
    Terrain.ASTEROIDS: "asteroid meteor meteorite meteoroid rock boulder debris wreck wreckage "
    "rubble belt",
    Terrain.NEBULA: "nebula nebulae cloud gas dust fog mist smoke",
    Terrain.PLANET: f"planet planetoid moon star sun gas-giant {_SOLID}",
    Terrain.ROUGH: "rough difficult rubble debris mud swamp marsh bog water river forest wood "
    "bush undergrowth snow",
    Terrain.COVER: "cover low-wall half-wall crate barrel box barricade sandbag fence hedge table "
    "furniture rock boulder",
    Terrain.WALL: f"wall bulkhead pillar cliff mountain building tree {_SOLID}",
    Terrain.DOOR: "door gate hatch airlock",
    Terrain.DOORWAY: "doorway open-door door-open arch archway",
}
"""The word "ground" is not among them, since a layer of that name holds every kind of ground."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_MEANINGS = {terrain: _set(words) for terrain, words in TERRAIN_WORDS.items()}
_DENIALS = _set("no not non shadow shadows decor decoration decorations")
_NUMBERED = _set("side team player p seat faction fleet squad")
_PARTISAN = _set("enemy enemies ally allies friendly hostile attacker defender")
_PARTISAN |= _set("red blue green yellow")
_SIDE_WORDS = _NUMBERED | _PARTISAN
_START_WORDS = _set("spawn spawnpoint start starting deploy deployment zone")


def brief(text: str, most: int = LONGEST_NAME) -> str:
    """Someone's words, fit for one line."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[: 2 * most])
    return " ".join(printable.split())[:most].strip()


def _words(name: str) -> list[str]:
    """In lower case. "AsteroidField2" has three."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name).casefold())


def _forms(word: str) -> tuple[str, ...]:
    return word, word.removesuffix("s"), word.removesuffix("es")


@lru_cache(maxsize=4096)
def terrain_named(name: str, choices: Sequence[Terrain]) -> Terrain | None:
    """The last word that tells, as in "stone wall". Open ground is the weakest of them."""
    words = _words(name)
    if _DENIALS.intersection(words):
        return None
    pairs = ["-".join(pair) for pair in pairwise(words)]
    meant = (
        next((each for f in _forms(word) for each in choices if f in _MEANINGS[each]), None)
        for word in (*pairs, *reversed(words), *_words(name.casefold()))
    )
    return min(filter(None, meant), key=lambda each: each == Terrain.SPACE, default=None)


def terrain_of(clues: Iterable[str], choices: Sequence[Terrain]) -> Terrain | None:
    return next(filter(None, (terrain_named(clue, choices) for clue in clues)), None)


def _has(name: str, known: frozenset[str]) -> bool:
    return any(form in known for word in _words(name) for form in _forms(word))


def names_a_side(name: str) -> bool:
    return _has(name, _SIDE_WORDS)


def names_one_side(name: str) -> bool:
    """As "Red" and "Team 1" do, where "Teams" could hold any number."""
    return _has(name, _PARTISAN) or (_has(name, _NUMBERED) and name[-1].isdigit())


def names_a_start(name: str) -> bool:
    return _has(name, _SIDE_WORDS | _START_WORDS)


def cannot_be_terrain(name: str) -> bool:
    """A "Red moon" or a "Nebula zone" is terrain. A "Star fleet" or a "Moon spawn" is not."""
    return _has(name, (_NUMBERED | _START_WORDS) - {"zone", "side"})


def side_in(name: str) -> str:
    """Both "Red spawn 2" and "red_3" are Red's, but "Player 2" is not Player 1's."""
    words = [word for word in _words(name) if _START_WORDS.isdisjoint(_forms(word))]
    kept = (w for last, w in pairwise(["", *words]) if not w.isdigit() or last in _NUMBERED)
    return " ".join(word for word in kept if word not in ("point", "points")).title()


def listing(names: Sequence[str], most: int = 6) -> str:
    names = list(dict.fromkeys(names))
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")
