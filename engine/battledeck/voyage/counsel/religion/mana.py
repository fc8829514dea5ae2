"""A captain's mana of each kind, and the way to prophethood."""

from typing import NamedTuple

from battledeck.core.words import count, series
from battledeck.duel.state import DuelSetup
from battledeck.fleet.officers import OfficerCard
from battledeck.fleet.sentences import effect_help
from battledeck.voyage.business import Ordain
from battledeck.voyage.commands import Commit
from battledeck.voyage.forecast import Forecast
from battledeck.voyage.religion import prophets
from battledeck.voyage.religion.prophecy import creed_of
from battledeck.voyage.religion.records import CREEDS, Creed
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import TABLES, Speciality
from battledeck.voyage.state import Captain, CareerView, Officer


class Gauge(NamedTuple):
    creed: Creed
    held: int
    planned: int
    """Once this turn's business and deck are done, with the devotion that they would show."""
    users: list[Officer]


class Calling(NamedTuple):
    """Taking prophethood up, or giving it up."""

    name: str
    order: Ordain
    help: str
    given: bool


def users(view: CareerView, creed: Creed) -> list[Officer]:
    officers = view.own.officers if view.own else ()
    return [each for each in officers if creed_of(view.setup, each) == creed]


def gauges(view: CareerView, seen: Forecast | None) -> list[Gauge]:
    held = view.own.mana if view.own else {}
    planned = dict(seen.captain.mana if seen else held)
    if seen and view.setup.devotion:
        for creed, change in prophets.devotion(seen.end, seen.captain).items():
            planned[creed] = max(0, planned.get(creed, 0) + change)
    return [Gauge(c, held.get(c, 0), planned.get(c, 0), users(view, c)) for c in CREEDS]


def pleasing(creed: Creed) -> list[Speciality]:
    return [table for table, pair in prophets.PLEASED.items() if creed in pair]


def deeds_words(captain: Captain, turn: int) -> str:
    """The tables that a captain has scored in on a turn."""
    tables = (each.table for each in captain.deeds if each.turn == turn and each.amount > 0)
    return series(TABLES[table] for table in dict.fromkeys(tables))


def devotion_words(view: CareerView, seen: Forecast | None) -> str:
    rule = "Each sort of deed earns 1 of the kinds that bear its icon, and costs 1 of the others."
    deeds = deeds_words(seen.captain, view.world.turn) if seen else ""
    return rule + f" Your orders: {deeds}." * bool(deeds)


def favoured(view: CareerView, wanted: Creed | None = None) -> Creed | None:
    """The kind to prophesy with: that which is wanted, or else the fullest that an officer uses."""
    usable = [each for each in gauges(view, None) if each.users]
    best = max(usable, key=lambda each: (each.creed == wanted, each.held), default=None)
    return best.creed if best else None


def lasts(setup: Setup, held: int) -> int | None:
    """The turns that prophethood would last on so much mana alone. None is for ever."""
    laws = setup.laws.religion
    return max(0, held - laws.prophet) // laws.upkeep + 1 if laws.upkeep else None


def lasts_words(setup: Setup, held: int) -> str:
    turns = lasts(setup, held)
    return "for ever" if turns is None else "this turn only" if turns == 1 else f"{turns} turns"


def cards_of(setup: Setup, creed: Creed) -> list[OfficerCard]:
    return [setup.catalogue.fleet.cards[id] for id in setup.laws.religion.cards[creed]]


def prophethood_words(setup: Setup) -> str:
    laws = setup.laws.religion
    return (
        f"A prophet prophesies at half cost, and has a special card in battle. It takes "
        f"{laws.upkeep} mana a turn, until a turn ends below {laws.prophet}."
    )


def prophet_words(setup: Setup, creed: Creed) -> str:
    terms = DuelSetup(
        title="", briefing="", catalogue=setup.catalogue.fleet, sides=(), ships=(), fleets=()
    )
    cards = (
        f"{card.name}, in a duel: {effect_help(terms, card.effect)}"
        for card in cards_of(setup, creed)
    )
    return "\n".join((prophethood_words(setup), *cards))


def gauge_words(view: CareerView, gauge: Gauge) -> str:
    setup, creed = view.setup, gauge.creed
    callings = series(each for each, c in setup.laws.religion.creeds.items() if c == creed)
    who = f"Officers of {callings or 'no calling'} use it"
    lines = [
        f"{who}: {series(each.name for each in gauge.users) or 'you have none'}.",
        f"After your orders you will have {gauge.planned}." * (gauge.planned != gauge.held),
        prophet_words(setup, creed),
        _devotion_words(creed) * setup.devotion,
    ]
    return "\n".join(filter(None, lines))


def _devotion_words(creed: Creed) -> str:
    tables = series((TABLES[table] for table in pleasing(creed)), "or")
    return f"Devotion: a turn with {tables} earns 1 for each. Each other sort of deed costs 1."


def calling(view: CareerView, orders: Commit, gauge: Gauge) -> Calling | None:
    """None while there is too little mana."""
    setup, creed = view.setup, gauge.creed
    if view.captain.prophet == creed:
        name, order, help = "Step down", Ordain(None), "You keep the mana, and pay no more upkeep."
    elif gauge.held >= setup.laws.religion.prophet:
        name, order = "Be its prophet", Ordain(creed)
        span = lasts_words(setup, gauge.planned)
        help = f"With no more mana, you would be one for {span}.\n{prophet_words(setup, creed)}"
    else:
        return None
    return Calling(name, order, help, order in orders.business)


def ordinations(orders: Commit) -> list[Ordain]:
    return [each for each in orders.business if isinstance(each, Ordain)]


def followers(view: CareerView, prophet: Captain) -> list[int]:
    return [each.seat for each in view.world.captains if each.leader == prophet.seat]


def following_words(view: CareerView, prophet: Captain) -> str:
    flock = followers(view, prophet)
    words = f"Followed by {series(view.setup.sides[seat] for seat in flock) or 'nobody'}."
    if not view.setup.devotion:
        return words
    return (
        f"{words} Each follower brings 1 mana a turn, or 2 if their deeds please: with "
        f"{count(len(flock), 'follower')}, {len(flock)} to {2 * len(flock)} against an upkeep of "
        f"{view.setup.laws.religion.upkeep}."
    )
