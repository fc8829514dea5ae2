"""What a turn's orders will do to an officer's age, and the orders that would lessen it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.core.words import count, percent
from battledeck.voyage import crew, health
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Deck, Treat
from battledeck.voyage.commands import Commit
from battledeck.voyage.forecast import Forecast, forecast
from battledeck.voyage.pilot import jobs
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Ailment, CareerView, Officer


class Prognosis(NamedTuple):
    life: ev.Life
    """If no cure works but those that are sure to."""
    cures: dict[Ailment, float]
    """The chance for each disease that the orders treat."""
    risk: float
    """Of death, at the end of this turn."""


def prognosis(view: CareerView, seen: Forecast | None, officer: Officer) -> Prognosis:
    """With no forecast, it is for a turn in which nothing more is done."""
    captain, cures, patient = view.captain, {}, officer
    if seen:
        captain = seen.captain
        tried = (cure for e in seen.events if isinstance(e, ev.Treated) for cure in e.cures)
        cures = {disease: roll.chance for id, disease, roll in tried if id == officer.id}
        left = tuple(each for each in officer.diseases if cures.get(each, 0) < 1)
        patient = replace(crew.officer_of(captain, officer.id) or officer, diseases=left)
    # Whoever goes ashore is back by the turn's end.
    home = replace(view, world=replace(view.world, affairs=()))
    life = health.life_of(home, captain, patient)
    return Prognosis(life, cures, health.risk_of_death(view.setup, officer.age + life.months))


def turns_left(setup: Setup, age: int) -> int | None:
    """Those that a healthy officer has an even chance of living, unless nobody ages."""
    months, alive, turns = setup.tuning.crew.months, 1.0, 0
    if not months:
        return None
    while (alive := alive * (1 - health.risk_of_death(setup, age + months * (turns + 1)))) >= 0.5:
        turns += 1
    return turns


def age_words(months: int) -> str:
    years, rest = divmod(months, 12)
    return count(years, "year") + f", {count(rest, 'month')}" * bool(rest)


class Remedy(NamedTuple):
    deck: Deck | None
    """The orders' own with the remedy added, unless it cannot be or would do nothing."""
    words: str
    """What it would do, or why not."""


def _remedy(make: Callable[[], tuple[Deck, str]]) -> Remedy:
    try:
        return Remedy(*make())
    except Refused as refusal:
        return Remedy(None, str(refusal))


def treatment(view: CareerView, orders: Commit) -> Remedy:
    def make() -> tuple[Deck, str]:
        deck = jobs.with_job(view, orders, Treat())
        last = forecast(view, replace(orders, deck=deck)).steps[len(deck) - 1 :]
        if not last:
            raise Refused(jobs.NO_TIME)
        if not isinstance(event := last[0].event, ev.Treated):
            raise Refused("Nothing needs treating.")
        effects = [f"Removes {count(event.rads, 'rad')}."] * bool(event.rads)
        effects += [f"Takes {count(event.months, 'month')} off injuries."] * bool(event.months)
        if event.cures:
            odds, names = event.cures[0][2].chance, [disease.name for _, disease, _ in event.cures]
            what = names[0] if len(names) == 1 else f"each of {len(names)} diseases"
            effects += [f"Cures {what}." if odds == 1 else f"{percent(odds)} to cure {what}."]
        return deck, " ".join(effects) or "It would do nothing more."

    return _remedy(make)


def life_support(view: CareerView, orders: Commit, before: Forecast) -> Remedy:
    """Its card goes first, where it also wards off the rads of those that follow."""

    def months(seen: Forecast) -> int:
        return sum(prognosis(view, seen, each).life.months for each in view.captain.officers)

    def make() -> tuple[Deck, str]:
        if not (plan := jobs.plan_of(view, orders).prime("life-support")):
            raise Refused("The ship has no life support card left this turn.")
        deck = (plan.deck[-1], *orders.deck)
        after = forecast(view, replace(orders, deck=deck))
        if len(after.steps) <= len(before.steps):
            raise Refused(jobs.NO_TIME)
        if (spared := months(before) - months(after)) <= 0:
            raise Refused("There is no stress or disease left to ease.")
        return deck, f"Spares the crew {count(spared, 'month')} of age this turn."

    return _remedy(make)
