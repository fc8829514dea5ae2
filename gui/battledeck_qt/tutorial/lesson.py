"""A lesson, as its data file describes it."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict

from battledeck.core.errors import BadFile, Invalid
from battledeck.core.fields import Count, Id, Name, Prose
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN, Ruleset
from battledeck.core.value import Value
from battledeck.files.conform import conform
from battledeck.files.disk import read_text
from battledeck.files.documents import read_document
from battledeck.files.formats import DOCUMENT_STEPS, upgraded
from battledeck.files.games import Match, begin, prepare
from battledeck.files.library import built_in_library
from battledeck.files.saves import Seating

PUPIL = 0
"""The player's seat."""
DRILL = "drill"
"""An opponent that does not think, and gives the same order every time."""
_DRILL_LEVEL = "easy"
"""A seat needs some level, though this one is never asked."""


class _Heading(Value, frozen=True):
    ruleset: Id
    number: Count
    title: Name
    line: Prose
    learnt: Annotated[tuple[Prose, ...], Meta(max_length=4)] = ()
    seed: Count = 0
    opponent: str = DEFAULT_LEVEL
    leads_to: Id | None = None


class Lesson(NamedTuple):
    path: Path
    ruleset: str
    number: int
    title: str
    line: str
    learnt: tuple[str, ...]
    seed: int
    opponent: str
    leads_to: str | None
    """The id of a built-in scenario, to be played next."""
    script: object
    """Its steps as they were typed. Only its ruleset can read them."""

    @property
    def id(self) -> str:
        return self.path.parent.name

    def prepare(self) -> tuple[Ruleset, Any]:
        """Its ruleset and setup. No tuning or module of the player's own can spoil them."""
        scenario = read_document(self.path.with_name("scenario.toml"))
        try:
            return prepare(scenario, built_in_library())
        except Invalid as error:
            raise BadFile(scenario.path, error) from error

    def new_game(self) -> Match:
        game = begin(*self.prepare(), self.seed)
        level = _DRILL_LEVEL if self.opponent == DRILL else self.opponent
        seats = range(len(game.status.seats))
        game.seating = Seating(tuple(HUMAN if s == PUPIL else level for s in seats), self.seed)
        return game

    def steps(self, kinds: Any) -> tuple[Any, ...]:
        """`kinds` is the union of its ruleset's kinds of step."""
        try:
            return conform(self.script, tuple[kinds, ...])
        except Invalid as error:
            raise BadFile(self.path, Invalid(f"steps{error.place}", error.cause)) from error


def read_lesson(path: Path) -> Lesson:
    try:
        data = upgraded(tomllib.loads(read_text(path, DATA_FILE_BYTES)), DOCUMENT_STEPS)
        script = data.pop("steps", [])
        heading = conform(data, _Heading)
    except (Invalid, tomllib.TOMLDecodeError) as error:
        raise BadFile(path, error) from error
    return Lesson(path, script=script, **asdict(heading))
