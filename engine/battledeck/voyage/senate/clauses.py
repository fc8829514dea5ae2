"""What each clause of a proposal does. No rule knows of empire or republic."""

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.voyage.senate import moods, offices
from battledeck.voyage.senate import records as r
from battledeck.voyage.state import Scene


def _office(senate: r.Senate, title: str) -> r.Office:
    if (office := senate.office(title)) is None:
        raise Futile(f"there is no office of {title}")
    return office


def _with_moods(senate: r.Senate, changes: dict[str, r.Mood]) -> r.Senate:
    return replace(senate, moods=senate.moods | changes)


def _appointed(scene: Scene, senate: r.Senate, clause: r.Appoint) -> r.Senate:
    office, captain = _office(senate, clause.title), scene.world.captains[clause.seat]
    if office.holder and office.holder.seat == clause.seat:
        raise Futile(f"{office.holder.name} is {office.title} already")
    # In a view, a ship that is out of sight shows no officers.
    unseen = r.Holder(clause.seat, -1, f"An officer of {scene.setup.sides[clause.seat]}")
    holder = offices.readiest(senate, captain) if captain.officers else unseen
    senate = offices.vacated(senate, holder)
    return replace(senate, offices=offices.with_office(senate, replace(office, holder=holder)))


def enacted(scene: Scene, senate: r.Senate, clause: r.Clause) -> r.Senate:
    """Raises `Futile` if it could have no effect."""
    match clause:
        case r.Create(title):
            if senate.office(title):
                raise Futile(f"there is an office of {title} already")
            return replace(senate, offices=(*senate.offices, r.Office(title)))
        case r.Abolish(title):
            office = _office(senate, title)
            freed = {id: m._replace(tax="") for id, m in senate.moods.items() if m.tax == title}
            others = tuple(each for each in senate.offices if each is not office)
            return replace(_with_moods(senate, freed), offices=others)
        case r.Appoint():
            return _appointed(scene, senate, clause)
        case r.Dismiss(title):
            if (holder := _office(senate, title).holder) is None:
                raise Futile(f"nobody is {title}")
            return offices.vacated(senate, holder)
        case r.Tax(peoples, payee):
            tax = _office(senate, payee).title if payee else ""
            return _with_moods(senate, {id: senate.moods[id]._replace(tax=tax) for id in peoples})
    change = scene.setup.laws.senate.sway * (1 if clause.up else -1)
    mood = moods.moved(senate.moods[clause.people], **{clause.feeling: change})
    return _with_moods(senate, {clause.people: mood})


def outcome_of(scene: Scene, clauses: tuple[r.Clause, ...]) -> r.Senate:
    """The Senate as some clauses would leave it. Raises `Futile` at any that would lapse."""
    senate = scene.world.senate
    for clause in clauses:
        senate = enacted(scene, senate, clause)
    return senate
