"""What each clause of a proposal does. No rule knows of empire or republic."""

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.voyage.senate import moods, offices
from battledeck.voyage.senate import records as r
from battledeck.voyage.setup import Setup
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
    stand_in = -1 - scene.setup.laws.senate.titles.index(office.title)
    unseen = r.Holder(clause.seat, stand_in, f"An officer of {scene.setup.sides[clause.seat]}")
    holder = offices.readiest(senate, captain) if captain.officers else unseen
    senate = offices.vacated(senate, holder)
    return replace(senate, offices=offices.with_office(senate, replace(office, holder=holder)))


def _taxed(senate: r.Senate, clause: r.Tax) -> r.Senate:
    tax = _office(senate, clause.title).title if clause.title else ""
    if all(senate.moods[id].tax == tax for id in clause.peoples):
        raise Futile(f"they pay the {tax} already" if tax else "they pay no tax")
    return _with_moods(senate, {id: senate.moods[id]._replace(tax=tax) for id in clause.peoples})


def step_of(setup: Setup, clause: r.Sway) -> int:
    """Fear comes quicker than loyalty, but it fades."""
    laws = setup.laws.senate
    return (laws.dread if clause.feeling == "fear" else laws.sway) * (1 if clause.up else -1)


def _swayed(scene: Scene, senate: r.Senate, clause: r.Sway) -> r.Senate:
    before = senate.moods[clause.people]
    after = moods.moved(before, **{clause.feeling: step_of(scene.setup, clause)})
    if after == before:
        raise Futile(f"their {clause.feeling} can go no {'higher' if clause.up else 'lower'}")
    return _with_moods(senate, {clause.people: after})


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
        case r.Tax():
            return _taxed(senate, clause)
    return _swayed(scene, senate, clause)


def outcome_of(scene: Scene, clauses: tuple[r.Clause, ...], *, strict: bool = True) -> r.Senate:
    """The Senate as some clauses would leave it. If strict, any that would lapse is `Futile`."""
    senate = scene.world.senate
    for clause in clauses:
        try:
            senate = enacted(scene, senate, clause)
        except Futile:
            if strict:
                raise
    return senate
