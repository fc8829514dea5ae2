"""The lines of a turn's report, and the page that they are written on."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple, TypeVar

from battledeck.core.story import Detail, Entry, Weight
from battledeck.core.words import count, percent, series
from battledeck.voyage import ships
from battledeck.voyage.business import Business
from battledeck.voyage.counsel import wording
from battledeck.voyage.events import Played, Roll
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Captain, CareerView, Part
from battledeck.voyage.systems import System
from battledeck.voyage.tasks import Task

Frame = tuple[Any, CareerView]
Subject = Literal[
    "star", "ore", "module", "spare", "officer", "adventure", "captain", "battle", System
]
E = TypeVar("E")


class Link(NamedTuple):
    to: Subject
    subject: int | str | None
    words: str
    """They say no more than it does. Most links only turn to a page."""
    order: Business | None = None
    """What it gives on the way."""


class Stir(IntEnum):
    """How much a line calls for attention. Any puts it in the notice."""

    NONE = 0
    CHANCE = 1
    """Something that the captain may like to act on."""
    TROUBLE = 2
    GAIN = 3
    FATE = 4


@dataclass
class Line:
    text: str
    icon: str
    kind: Weight = "plain"
    details: list[Detail] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    """The first is the natural next step."""
    stir: Stir = Stir.NONE
    frame: int = 0
    event: Any = None
    seat: int | None = None
    """Whose line it is, unless it is news."""
    times: int = 1
    personal: bool = False
    """Whether it concerns the reader, though it is no event of theirs."""

    @property
    def words(self) -> str:
        again = {1: "", 2: " Twice."}.get(self.times, f" {self.times} times.")
        return self.text + again

    @property
    def entry(self) -> Entry:
        details, weight = tuple(self.details), self.stir / 2
        return Entry(
            self.frame, self.words, self.icon, details=details, kind=self.kind, weight=weight
        )


class Telling:
    """One turn, as far as it has been told."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self.frames, self.place = frames, 0
        self.lines: list[Line] = []

    @property
    def event(self) -> Any:
        return self.frames[self.place][0]

    @property
    def view(self) -> CareerView:
        return self.frames[self.place][1]

    @property
    def before(self) -> CareerView:
        return self.frames[max(0, self.place - 1)][1]

    @property
    def setup(self) -> Setup:
        return self.view.setup

    @property
    def seat(self) -> int:
        """Whose event it is, or else who is reading."""
        return int(getattr(self.event, "seat", self.view.seat))

    @property
    def captain(self) -> Captain:
        """As the event found them."""
        return self.before.world.captains[self.seat]

    @property
    def opening(self) -> Captain:
        """As the turn began, before any refit or fight."""
        return self.frames[0][1].world.captains[self.seat]

    def say(
        self,
        text: str,
        icon: str,
        *details: Detail | str,
        kind: Weight = "plain",
        links: Iterable[Link] = (),
        stir: Stir = Stir.NONE,
        personal: bool = False,
    ) -> None:
        """Empty details are left out, and a line that repeats the last is folded into it."""
        seat = getattr(self.event, "seat", None)
        if (last := self._last()) and (last.text, last.kind) == (text, kind):
            last.times += 1
        else:
            line = Line(text, icon, kind, [], [*links], stir, 0, self.event, seat, 1, personal)
            self.lines.append(line)
        self.add(*details)

    def add(self, *details: Detail | str) -> None:
        """To the line that was last said of the same captain."""
        if line := self._last():
            line.frame = self.place
            line.details += [Detail(d) if isinstance(d, str) else d for d in details if d]

    def retract(self, kind: type) -> list[Detail]:
        """Takes back the captain's last line about a kind of event, so that more can be said."""
        for place, line in reversed(list(enumerate(self.lines))):
            if isinstance(line.event, kind) and line.seat in (self.seat, None):
                return self.lines.pop(place).details
        return []

    def earlier(self, kind: type[E]) -> list[E]:
        """The same captain's events of a kind, so far."""
        events = (event for event, _ in self.frames[: self.place] if isinstance(event, kind))
        return [event for event in events if getattr(event, "seat", self.seat) == self.seat]

    def _last(self) -> Line | None:
        own = (line for line in reversed(self.lines) if line.seat in (self.seat, None))
        return next(own, None)

    def name(self, seat: int) -> str:
        return wording.who(self.view, seat)

    def star(self, star: int) -> str:
        return wording.star_name(self.view, star)

    def part(self, part: Part) -> str:
        return ships.part_name(self.setup, part)

    def to_star(self, star: int) -> Link:
        return Link("star", star, f"Show {self.star(star)}")

    def modules(self, places: Iterable[int], captain: Captain | None = None) -> str:
        """As in "Warp and Sensor ×2"."""
        parts = (captain or self.captain).parts
        names = Counter(ships.type_of(self.setup, parts[place]).name for place in places)
        return series(name + f" ×{number}" * (number > 1) for name, number in names.items())

    def levels(self, card: Played) -> int:
        return ships.levels(self.captain, card.spent)

    def played(self, card: Played) -> str:
        spent = f", spent {self.modules(card.spent)}" if card.spent else ""
        return f"Card {card.index + 1}, at tick {card.tick}{spent}."


Tellers = Mapping[type, Callable[[Telling, Any], None]]


def to_fit(part: Part) -> Link:
    return Link("spare", part.id, "Fit it")


def to_market(ore: str) -> Link:
    return Link("ore", ore, f"See the market in {ore}")


def stock(ore: Mapping[str, int]) -> str:
    return series(f"{abs(units)} {name}" for name, units in ore.items() if units)


def tested(name: str, task: Task, roll: Roll) -> Detail:
    """Its dice are the heads of each try."""
    # The task is worked out again from a view, which lacks what rivals have done out of sight.
    if roll.difficulty != task.difficulty:
        unseen = roll.difficulty - sum(amount for _, amount in task.terms)
        task = task._replace(terms=(*task.terms, ("rivals' work this turn", unseen)))
    task = task._replace(luck=roll.luck)
    words = f"{name} {'made' if roll.made else 'missed'}. {wording.task_words(task)}"
    return Detail(words.replace("\n", " "), roll.runs if roll.difficulty else (), roll.difficulty)


def yielded(roll: Roll) -> Detail:
    tries = "The one try" if len(roll.runs) == 1 else f"The best of {len(roll.runs)} tries"
    words = f"{tries} showed {count(roll.best, 'head')}{_on_such_a_turn(roll)}."
    return Detail(words, roll.runs, max(1, roll.best))


def missed(roll: Roll) -> str:
    if roll.luck == "doomed":
        return "the turn was doomed"
    return f"it had a {percent(roll.chance)} chance{_on_such_a_turn(roll)}"


def _on_such_a_turn(roll: Roll) -> str:
    article = "an" if roll.luck == "unlucky" else "a"
    return f", on {article} {roll.luck} turn" * (roll.luck != "neutral")
