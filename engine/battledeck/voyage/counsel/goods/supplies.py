"""What is in a ship's stores, and what it is good for."""

from collections import Counter
from typing import Literal, NamedTuple

from battledeck.core.words import count, signed
from battledeck.voyage import events as ev
from battledeck.voyage import ships
from battledeck.voyage.counsel.goods import dealing
from battledeck.voyage.counsel.intrigue.names import place_of
from battledeck.voyage.forecast import Forecast
from battledeck.voyage.ores import COMMON, HIGHEST, cruder, level_of, ore_of
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Captain, CareerView, Part, Secret, sky_of

RESERVE_TURNS = 10
"""Ore beyond what the modules could burn in so long is surplus."""


def burners(setup: Setup, captain: Captain, ore: str) -> list[Part]:
    return [part for part in captain.parts if ships.fuel_of(setup, part) == ore and not part.people]


def reserve(setup: Setup, captain: Captain, ore: str) -> int:
    return RESERVE_TURNS * len(burners(setup, captain, ore))


def turns_fed(setup: Setup, captain: Captain, ore: str) -> int:
    """At the least: if every module that burns it needs a card on every turn."""
    return captain.ore.get(ore, 0) // max(1, len(burners(setup, captain, ore)))


def short_of(setup: Setup, captain: Captain, ore: str) -> bool:
    """Whether there is too little for each module that burns it to regain a card."""
    return captain.ore.get(ore, 0) < len(burners(setup, captain, ore))


def ores_of(setup: Setup, captain: Captain) -> list[str]:
    """Those that are held or that a fitted module burns, from the crudest."""
    ores = {*captain.ore, *(ships.fuel_of(setup, part) for part in captain.parts)}
    return sorted(ores, key=lambda ore: (level_of(ore), ore))


def ores_of_note(view: CareerView, captain: Captain) -> list[str]:
    """The same, and then those that it has a standing order for or knows where to collect."""
    deposits = (each.ore for each in view.world.secrets_of(captain.seat) if each.ore)
    quoted = (quote.ore for quote in captain.quotes)
    return list(dict.fromkeys((*ores_of(view.setup, captain), *quoted, *deposits)))


def dearest(setup: Setup, captain: Captain) -> str:
    """The ore whose surplus is worth the most."""
    surplus = {ore: units - reserve(setup, captain, ore) for ore, units in captain.ore.items()}
    worth = {
        ore: units * ships.ore_worth(setup, ore) for ore, units in surplus.items() if units > 0
    }
    return max(worth, key=worth.__getitem__, default=COMMON)


def fed_by(setup: Setup, letter: str) -> str:
    """The names of the modules that burn a letter of ore."""
    types = setup.catalogue.fleet.modules.values()
    return ", ".join(sorted(each.name for each in types if each.ore.upper() == letter))


def burnt_by(setup: Setup, ore: str) -> str:
    """Which modules burn it, whoever has them."""
    if ore == COMMON:
        return "Feeds every tech 1 module."
    names = fed_by(setup, ore[0])
    return f"Feeds tech {level_of(ore)}: {names}." if names else "Feeds no module."


def refines_into(setup: Setup, ore: str) -> str:
    if ore == COMMON:
        return "It cannot be refined."
    return f"Refine turns 10 into {10 * setup.tuning.mining.refined // 100} of {cruder(ore)}."


def ore_help(setup: Setup, ore: str) -> str:
    worth = ships.ore_worth(setup, ore)
    return f"{burnt_by(setup, ore)} {refines_into(setup, ore)} It usually costs {worth}."


def feed_words(setup: Setup, captain: Captain, ore: str) -> str:
    """How one ship stands for it."""
    if not (parts := burners(setup, captain, ore)):
        return "No fitted module burns it."
    who = f"Your {ships.type_of(setup, parts[0]).name} burns"
    who = f"{len(parts)} of your modules burn" if parts[1:] else who
    if turns := turns_fed(setup, captain, ore):
        return f"{who} it: enough for {count(turns, 'turn')} or more."
    return f"{who} it, and the hold has {'too little' if captain.ore.get(ore) else 'none'}."


class Source(NamedTuple):
    means: Literal["held", "known", "bought", "unknown"]
    words: str


def source(view: CareerView, captain: Captain, ore: str) -> Source:
    """The readiest way that a captain has of getting an ore."""
    sky = sky_of(view)
    if units := captain.ore.get(ore):
        return Source("held", f"The hold has {units} of {ore}.")
    if ore == COMMON:
        return Source("known", f"Any star has {ore} to collect.")
    if stars := [each.star for each in view.world.secrets_of(captain.seat) if each.ore == ore]:
        star = min(stars, key=lambda each: sky.distance(captain.star, each))
        return Source("known", f"You know of a deposit of {ore} at {sky.star(star).name}.")
    if level_of(ore) < HIGHEST and (finer := ore_of(ore[0], level_of(ore) + 1)) in captain.ore:
        return Source("known", f"Your {finer} can be refined into {ore}.")
    for outlet in dealing.outlets(view, captain.star, ore):
        if outlet.offer:
            where = f"at {sky.star(outlet.star).name}" if outlet.distance else "here"
            return Source("bought", f"{ore} is offered {where} for {outlet.offer}.")
    spectra = view.setup.catalogue.almanac.spectra
    kinds = " or ".join(each.name.lower() for each in spectra if each.letter.upper() == ore[0])
    advice = f" Prospect at {kinds} stars." if kinds else ""
    return Source("unknown", f"Nobody is known to sell {ore}.{advice}")


class Flow(NamedTuple):
    """What a turn is forecast to do to the stock of one ore."""

    dealt: int
    worked: int
    """By the deck, on an average roll."""
    burnt: int

    @property
    def net(self) -> int:
        return self.dealt + self.worked - self.burnt

    @property
    def words(self) -> str:
        terms = (
            ("dealing", self.dealt),
            ("the deck, on an average roll", self.worked),
            ("upkeep", -self.burnt),
        )
        return "\n".join(f"{signed(units)} by {cause}" for cause, units in terms if units)


def flows(captain: Captain, seen: Forecast) -> dict[str, Flow]:
    """Only of the ores that would move."""
    dealt, end = seen.dealt.world.captains[captain.seat].ore, seen.captain.ore
    burnt, found = seen.upkeep.burnt, {}
    for ore in sorted({*captain.ore, *dealt, *end}):
        first, second, third = (stock.get(ore, 0) for stock in (captain.ore, dealt, end))
        if any(flow := Flow(second - first, third - second, burnt.get(ore, 0))):
            found[ore] = flow
    return found


def cards_planned(captain: Captain, seen: Forecast) -> Counter[int]:
    """By a module's id, how many of its cards the deck would play."""
    primed = (step.event for step in seen.steps if isinstance(step.event, ev.Primed))
    return Counter(captain.parts[event.module].id for event in primed)


def starving(seen: Forecast) -> list[int]:
    """The ids of the modules that would end the turn short of cards, with no ore to mend them."""
    return [seen.captain.parts[index].id for index in seen.upkeep.starved]


def secrets_near(view: CareerView, star: int, kind: str = "") -> list[Secret]:
    """The seat's own, of one kind or of all that have a star, with the nearest first."""
    own = (each for each in view.world.secrets_of(view.seat) if place_of(each) is not None)
    held = (each for each in own if kind in ("", each.kind))
    return sorted(held, key=lambda each: sky_of(view).distance(star, each.star))
