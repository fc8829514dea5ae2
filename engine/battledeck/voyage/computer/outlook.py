"""What a captain makes of its view: its needs, its pace, and what things are worth to it."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from dataclasses import replace as revised
from functools import cached_property, wraps
from statistics import median
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.fleet.modules import Role
from battledeck.voyage import rankings, ships
from battledeck.voyage.computer.characters import BENTS, Bent, Wits
from battledeck.voyage.ores import COMMON
from battledeck.voyage.pilot.passages import flight, passage
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import TABLES, Speciality
from battledeck.voyage.stars import EARTH, Sky
from battledeck.voyage.state import Captain, CareerView, Part, Post, sky_of
from battledeck.voyage.systems import System
from battledeck.voyage.tuning import VITAL

_FORESIGHT = 200
"""The turns that an endless career is taken to have left."""
_STORES = {"warp": 12, "sensor": 10, "impulse": 9}
_OTHER_STORES = 3
"""Units of its ore to carry for a module."""
_MOST_STORES = 0.6
"""Of the hold."""
_USEFUL = 0.75
"""The share of a jump's strides that goes toward the goal."""

F = TypeVar("F", bound=Callable[..., Any])


def remembered(function: F) -> F:
    """For a function of an outlook and some plain arguments, which one choice asks many times."""

    @wraps(function)
    def recall(outlook: "Outlook", *arguments: Hashable) -> Any:
        if (key := (function, arguments)) not in outlook.memory:
            outlook.memory[key] = function(outlook, *arguments)
        return outlook.memory[key]

    return cast("F", recall)


@dataclass(frozen=True)
class Outlook:
    view: CareerView
    captain: Captain
    """Its own, or as the turn's dealing should leave it."""
    calling: str
    wits: Wits
    seed: int
    memory: dict[Hashable, Any] = field(default_factory=dict, init=False)

    @property
    def setup(self) -> Setup:
        return self.view.setup

    @property
    def turn(self) -> int:
        return self.view.world.turn

    @cached_property
    def bent(self) -> Bent:
        """Every table pays its top half, so an ambitious captain neglects no peaceful pursuit."""
        bent, broad = BENTS[self.calling], BENTS[""].tastes
        if not self.wits.ambitious:
            return bent
        tastes = {
            each: max(own, 0.8 * broad[each]) if own else 0 for each, own in bent.tastes.items()
        }
        return bent._replace(tastes=tastes)

    @cached_property
    def sky(self) -> Sky:
        return sky_of(self.view)

    @property
    def turns_left(self) -> int:
        """After this one."""
        limit = self.setup.turn_limit
        return _FORESIGHT if limit is None else limit - self.turn

    def met(self, system: System) -> bool:
        return system in self.captain.met

    def standing(self, people: str) -> int:
        return self.view.world.peoples.standing(self.view.seat, people)

    def having_spent(self, credits: int) -> "Outlook":
        left = max(0, self.captain.credits - credits)
        return revised(self, captain=replace(self.captain, credits=left))

    def mood(self, *about: str | int, lasts: int = 1) -> float:
        """From 0 to 1. It stays the same for so many turns, so that a whim is followed through."""
        return Dice(self.seed, *about, (self.turn + self.seed) // lasts).fraction()

    @remembered
    def fitted(self, role: Role) -> list[Part]:
        return [p for p in self.captain.parts if ships.type_of(self.setup, p).role == role]

    @remembered
    def skill(self, speciality: Speciality) -> int:
        return ships.skill(self.view, self.captain, speciality)

    def fed(self, part: Part) -> bool:
        return part.tech == 1 or ships.fuel_of(self.setup, part) in self.captain.ore

    @remembered
    def flow(self, role: Role) -> float:
        """The levels that upkeep gives back each turn."""
        rig = self.setup.tuning.ships.jury_rig
        return sum(part.tech / (1 if self.fed(part) else rig) for part in self.fitted(role))

    @cached_property
    def cards_a_turn(self) -> int:
        """Rads take up about a quarter of the time."""
        return 3 * self.setup.tuning.turn_ticks // (4 * ships.mass(self.captain))

    @cached_property
    def pace(self) -> float:
        """In parsecs a turn."""
        warp, sensor = (ships.best_tech(self.setup, self.captain, r) for r in ("warp", "sensor"))
        timely = max(1, self.cards_a_turn - 2) * warp * sensor / (warp + sensor)
        strides = min(self.flow("warp") + 0.5, self.flow("sensor") + 0.5, timely, 6)
        return _USEFUL * self.setup.tuning.space.stride * strides

    def turns_to(self, star: int, origin: int | None = None) -> float:
        return self._turns(self.captain.star if origin is None else origin, star)

    @remembered
    def _turns(self, origin: int, star: int) -> float:
        turns = flight(self.sky.distance(origin, star), self.pace)
        way = passage(self.view, self.captain, origin, star, self.pace) if turns > 1 else None
        return way.turns if way else turns

    @cached_property
    def leash(self) -> int:
        return self.bent.leash * (1 + ships.best_tech(self.setup, self.captain, "warp"))

    @cached_property
    def room(self) -> int:
        return ships.room(self.setup, self.captain)

    @cached_property
    def stores(self) -> dict[str, int]:
        """The units of each ore that it likes to carry for its modules."""
        wanted = Counter({COMMON: self.setup.tuning.space.beacon_ore // 2})
        for part in self.captain.parts:
            units = _STORES.get(ships.type_of(self.setup, part).role, _OTHER_STORES)
            units = units // 3 if part.tech == 1 else units  # Any star has more.
            wanted[ships.fuel_of(self.setup, part)] += min(units, self.turns_left)
        most = _MOST_STORES * ships.hold(self.setup, self.captain)
        share = min(1, most / max(1, wanted.total()))
        return {ore: round(units * share) for ore, units in wanted.items()}

    @cached_property
    def _vital_ores(self) -> set[str]:
        return {ships.fuel_of(self.setup, part) for role in VITAL for part in self.fitted(role)}

    def lack(self, ore: str) -> int:
        return max(0, self.stores.get(ore, 0) - self.captain.ore.get(ore, 0))

    @remembered
    def surplus(self, ore: str) -> int:
        """It keeps more than it would buy, of an ore that it burns and has come by cheaply."""
        kept = self.stores.get(ore, 0) * (2 if self.room > self.stores.get(ore, 0) else 1)
        return max(0, self.captain.ore.get(ore, 0) - kept)

    def urgency(self, ore: str) -> float:
        """What a unit that it lacks is worth, over the usual price. It rises as stores run out."""
        empty = self.lack(ore) / max(1, self.stores.get(ore, 0))
        return 1 + empty * (1.6 if ore in self._vital_ores else 0.7)

    @cached_property
    def burners(self) -> Counter[str]:
        """By ore, how many modules of other ships need it. Earth's register is open to all."""
        others = (each for each in self.view.world.captains if each.seat != self.view.seat)
        return Counter(ships.fuel_of(self.setup, p) for c in others for p in c.parts if p.tech > 1)

    @cached_property
    def markets(self) -> dict[int, dict[str, Post]]:
        markets: dict[int, dict[str, Post]] = {EARTH: {}}
        for post in self.view.world.posts:
            markets.setdefault(post.star, {})[post.ore] = post
        return markets

    def hunger(self, table: Speciality) -> float:
        """How much more than usual a deed is worth, for a place that it may win or hold."""
        return self._hungers.get(table, 1)

    @cached_property
    def _hungers(self) -> dict[Speciality, float]:
        hungers: dict[Speciality, float] = {}
        for table in TABLES if self.wits.ambitious else ():
            tallies = rankings.table(self.view.world, table)
            own, step = tallies.pop(self.view.seat), 1 + int(0.4 * median(tallies or [0]))
            more, less = (rankings.pay(n, [n, *tallies]) for n in (own + step, max(0, own - step)))
            hungers[table] = 0.85 + 0.4 * min(2, more - less)
        return hungers
