"""What a captain is, or has been, in a living galaxy. Everyone knows it."""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.core.words import count, series
from battledeck.voyage.counsel.people.memoirs import Past, events_of
from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.gates.events import Built
from battledeck.voyage.intrigue.events import Published
from battledeck.voyage.invasions.events import Felled
from battledeck.voyage.religion.events import Ordained
from battledeck.voyage.senate.events import Divided, Elected
from battledeck.voyage.senate.offices import offices_of
from battledeck.voyage.state import CareerView, Officer
from battledeck.voyage.systems import System

KINDS = (Built, Published, Felled, Ordained, Divided, Elected)
"""Of the events that are read here."""
_FRIENDS = 3


class Honour(NamedTuple):
    system: System
    name: str
    help: str


def post_of(view: CareerView, officer: Officer) -> Honour | None:
    """An officer holds one office, and a senator's seat is one."""
    if not shown(view, "senate"):
        return None
    senate, laws = view.world.senate, view.setup.laws.senate
    for office in senate.offices:
        if office.holder and office.holder.officer == officer.id:
            help = f"The office earns its holder {laws.office_lesson} experience a turn."
            return Honour("senate", office.title, help)
    for people, holder in senate.senators:
        if holder.officer == officer.id:
            name = view.setup.gazetteer.culture[people].name
            help = f"For the {name}. The seat earns {laws.senator_lesson} experience a turn."
            return Honour("senate", "Senator", help)
    return None


def titles(view: CareerView, seat: int) -> list[Honour]:
    """Those that it holds now, from the greatest."""
    return [each for each in _titles(view, seat) if shown(view, each.system)]


def _titles(view: CareerView, seat: int) -> Iterator[Honour]:
    world = view.world
    for office in offices_of(world.senate, seat):
        yield Honour("senate", office.title, f"An office with {office.purse} influence to spend.")
    if creed := world.captains[seat].prophet:
        yield Honour("religion", f"{creed.title()} prophet", "Prophecies cost a prophet half.")
    for company in (each for each in world.exchange.companies if each.chair == seat):
        help = f"Of {company.name}, which has {count(len(company.gates), 'gate')}."
        yield Honour("gates", "Chair", help)
    if peoples := [each.people for each in world.senate.senators if each.holder.seat == seat]:
        names = series(view.setup.gazetteer.culture[id].name for id in peoples)
        yield Honour("senate", count(len(peoples), "senator"), f"For the {names}.")


def record(view: CareerView, past: Past, seat: int) -> list[Honour]:
    """All that a captain did in a career, as far as the view's own captain heard of it."""
    sponsors = [e.act.bill.sponsor for _, e in events_of(past, Divided) if e.act.passed]
    holders = [event.holder for _, event in events_of(past, Elected) if event.holder]
    published = [event.secret for _, event in events_of(past, Published)]
    victors = [event.victor for _, event in events_of(past, Felled)]
    builders = [event.company.chair for _, event in events_of(past, Built)]
    deeds: list[tuple[System, int, str, str]] = [
        ("secrets", sum(seat in secret.holders for secret in published), "secret", "published"),
        ("invasions", victors.count(seat), "raider", "beaten"),
        ("senate", sum(holder.seat == seat for holder in holders), "election", "won"),
        ("senate", sponsors.count(seat), "proposal", "passed"),
        ("gates", builders.count(seat), "gate", "built"),
    ]
    found = [
        Honour(system, f"{count(number, thing)} {verb}", "In the whole career.")
        for system, number, thing, verb in deeds
        if number
    ]
    if not view.world.captains[seat].prophet:
        turns = [turn for turn, event in events_of(past, Ordained, seat) if event.creed]
        found += [Honour("religion", "Once a prophet", f"From turn {turn}.") for turn in turns[:1]]
    return [*titles(view, seat), *_friends(view, seat), *found]


def _friends(view: CareerView, seat: int) -> Iterator[Honour]:
    influence = view.world.peoples.influence[seat] if shown(view, "peoples") else {}
    ranked = sorted((id for id in influence if influence[id] > 0), key=lambda id: -influence[id])
    if names := {id: view.setup.gazetteer.culture[id].name for id in ranked[:_FRIENDS]}:
        held = series(f"{influence[id]} with the {name}" for id, name in names.items())
        yield Honour("peoples", f"Friend of the {names[ranked[0]]}", f"Influence: {held}.")
