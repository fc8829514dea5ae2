"""What a ruleset tells the editor: its terrain, units, goals and options."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from battledeck.board import Board, Shape, Terrain
from battledeck.core.content import Content, Kind
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.words import numbered
from battledeck.lab.editor.draft import Draft, Place, Side, Unit

Choices = Callable[[Any, Draft, Place], Mapping[Any, str]]
"""From a kit, the words for each value that a part's key may have."""


class Setting(NamedTuple):
    """A key of the file that has a control."""

    key: str
    label: str
    form: Literal["line", "prose", "number", "flag", "choice", "several"]
    help: str = ""
    default: Any = None
    needed: bool = False
    """Whether the file must give it. Any other is left out while it has its default."""
    span: tuple[int, int] = (1, 10_000)
    unset: str = ""
    """The words for having no value."""
    choices: Choices = lambda *_: {}
    names: Literal["", "unit", "lock"] = ""
    """The sort of piece that its value is the name of."""


class Aim(NamedTuple):
    """One sort of goal."""

    name: str
    icon: str
    help: str
    settings: Sequence[Setting] = ()
    cells: Literal["none", "optional", "needed"] = "none"


class Style(NamedTuple):
    """One sort of generated map."""

    name: str
    text: str
    options: Mapping[str, Any] = {}
    """Those that suit it."""


class Offer(NamedTuple):
    """A design, as the palette shows it."""

    name: str
    art: str
    points: int
    note: str
    text: str


def fixed(words: Mapping[Any, str]) -> Choices:
    return lambda *_: words


def name(default: str, help: str = "") -> Setting:
    return Setting("name", "Name", "line", help, default, needed=True)


def _rounds(help: str, default: int) -> Setting:
    return Setting("rounds", "Rounds", "number", help, default, needed=True, span=(1, 1000))


def story(round_limit: int) -> tuple[Setting, ...]:
    """What every scenario has."""
    ending = "The battle ends after so many rounds."
    return (
        name("Untitled"),
        Setting("briefing", "Briefing", "prose", "What the players read before they begin.", ""),
        Setting("round_limit", "Round limit", "number", ending, round_limit, span=(1, 1000)),
    )


def _locks(_: "Kit", draft: Draft, __: Place) -> dict[str, str]:
    return {lock.name: lock.name for lock in draft.locks}


LOCK = Setting(
    "lock", "Lock", "choice", "The lock to open.", needed=True, choices=_locks, names="lock"
)
HOLD = Aim(
    "Hold",
    "beacon",
    "End enough rounds with one of its own in the marked cells, and no enemy in them.",
    [_rounds("They need not be in a row.", 2)],
    "needed",
)
SURVIVE = Aim(
    "Survive",
    "survive",
    "Still be in the fight when a round ends.",
    [_rounds("The round to last until.", 8)],
)
UNIT_NAME = Setting("name", "Name", "line", "Left empty, it takes the name of its design.", "")
_LOCK_SETTINGS = (
    name("Lock", "Goals and the log know it by this."),
    Setting("value", "Value", "number", "The hacking points that each layer holds.", 6, True),
    Setting("layers", "Layers", "number", "One more point opens the last.", 1, span=(1, 12)),
)


class Kit(ABC):
    """A kit holds the content that one scenario can refer to."""

    scenario: ClassVar[Kind[Any]]
    title: ClassVar[str]
    unit: ClassVar[str]
    """The word for one. With an s, it is also the key that lists a side's."""
    design_key: ClassVar[str]
    design_kind: ClassVar[Kind[Any]]
    points: ClassVar[str]
    terrains: ClassVar[Sequence[Terrain]]
    lock_terrains: ClassVar[Sequence[Terrain]] = ()
    """Where a lock may stand though a unit may not."""
    locks_fill_cells: ClassVar[bool] = False
    usual_size: ClassVar[tuple[int, int]]
    styles: ClassVar[Mapping[str, Style]]
    options: ClassVar[Sequence[Setting]]
    side_settings: ClassVar[Sequence[Setting]]
    unit_settings: ClassVar[Sequence[Setting]]
    aims: ClassVar[Mapping[str, Aim]]
    usual_budget: ClassVar[int] = 0
    """What a side is given with its first zone. Without one, the ruleset has no zones."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._offers: dict[str, Offer | None] = {}

    @staticmethod
    @abstractmethod
    def generated(shape: Shape, width: int, height: int, style: str, dice: Dice) -> Board: ...

    @abstractmethod
    def describe(self, design: Any) -> Offer: ...

    def design_of(self, unit: Unit) -> Any:
        """Raises if there is none."""
        return self.content.find(self.design_kind, unit.design)

    def seat_to_play(self, draft: Draft, wanted: int) -> int:
        return wanted

    def hindrance(self, draft: Draft, goal: Place) -> str:
        """Why a goal that breaks no rule cannot be reached, as the rest of a sentence."""
        return ""

    @cached_property
    def palette(self) -> dict[str, Offer]:
        """By id, the cheapest first."""
        offers = {id: self.describe(d) for id, d in self.content.every(self.design_kind).items()}
        return dict(sorted(offers.items(), key=lambda entry: (entry[1].points, entry[1].name)))

    def offer_for(self, unit: Unit) -> Offer | None:
        """None if its design cannot be found."""
        if (key := unit.design or repr(unit.keys)) not in self._offers:
            try:
                self._offers[key] = self.describe(self.design_of(unit))
            except BattledeckError:
                self._offers[key] = None
        return self._offers[key]

    def names(self, draft: Draft) -> dict[int, str]:
        """Of the pieces, by id, as the game will show them."""
        units = [unit for _, unit in draft.units()]
        given = numbered([unit.name or self._design_name(unit) for unit in units])
        names = {unit.id: name for unit, name in zip(units, given, strict=True)}
        return names | {lock.id: lock.name for lock in draft.locks}

    def _design_name(self, unit: Unit) -> str:
        offer = self.offer_for(unit)
        return offer.name if offer else unit.design or self.unit.title()

    def points_of(self, units: Sequence[Unit]) -> int:
        return sum(offer.points for unit in units if (offer := self.offer_for(unit)))

    def strength_of(self, side: Side) -> int:
        """Its units' points, and its budget."""
        budget = side.keys.get("budget")
        return self.points_of(side.units) + (budget if isinstance(budget, int) else 0)

    def aim_of(self, draft: Draft, place: Place) -> Aim:
        """A file may name one that there is not."""
        aim = draft[place].aim
        return self.aims.get(aim) or Aim(aim.title(), "flag", "", cells="optional")

    def settings(self, draft: Draft, place: Place) -> Sequence[Setting]:
        if place.part == "goal":
            return self.aim_of(draft, place).settings
        return {
            "scenario": self.options,
            "side": self.side_settings,
            "unit": self.unit_settings,
            "lock": _LOCK_SETTINGS,
        }[place.part]

    def other_keys(self, draft: Draft, place: Place) -> list[str]:
        """Those of a part that have no control."""
        known = {setting.key for setting in self.settings(draft, place)}
        return [key for key in draft[place].keys if key not in known]

    def units_named(self, draft: Draft, seat: int, *, friendly: bool) -> dict[str, Unit]:
        """Those on a side's team, or else those against it."""
        teams, names = draft.teams, self.names(draft)
        return {
            names[unit.id]: unit
            for place, unit in draft.units()
            if (teams[place.seat] == teams[seat]) == friendly
        }


def unit_named(key: str, label: str, help: str, *, friendly: bool, unset: str = "") -> Setting:
    """For a goal. It is needed unless there are words for leaving it unset."""

    def choices(kit: Kit, draft: Draft, place: Place) -> dict[str, str]:
        return {each: each for each in kit.units_named(draft, place.seat, friendly=friendly)}

    return Setting(
        key, label, "choice", help, needed=not unset, unset=unset, choices=choices, names="unit"
    )
