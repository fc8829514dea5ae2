"""Peoples, clauses and the Senate's calendar in words."""

from collections.abc import Sequence

from battledeck.core.words import capital, count, series, signed
from battledeck.voyage.counsel.wording import people_name, whose
from battledeck.voyage.senate import clauses
from battledeck.voyage.senate import records as r
from battledeck.voyage.senate.calendar import Sitting
from battledeck.voyage.state import CareerView, Scene

_NAMED = 3
"""More peoples than this are only counted."""


def peoples_words(scene: Scene, peoples: Sequence[str], named: int = _NAMED) -> str:
    if len(peoples) > named:
        return count(len(peoples), "people")
    return f"the {series(scene.setup.gazetteer.culture[each].name for each in peoples)}"


def clause_words(view: CareerView, clause: r.Clause, named: int = _NAMED) -> str:
    """As an order, with no capital."""
    match clause:
        case r.Create(title):
            return f"create the office of {title}"
        case r.Abolish(title):
            return f"abolish the office of {title}"
        case r.Appoint(title, seat):
            return f"make {whose(view, seat)} officer {title}"
        case r.Dismiss(title):
            return f"dismiss the {title}"
        case r.Tax(peoples, None):
            return f"lift the tax on {peoples_words(view, peoples, named)}"
        case r.Tax(peoples, payee):
            return f"give the {payee} the tax of {peoples_words(view, peoples, named)}"
    step = signed(clauses.step_of(view.setup, clause))
    return f"{clause.feeling} {step} for {people_name(view, clause.people)}"


def clause_icon(clause: r.Clause) -> str:
    if isinstance(clause, r.Sway):
        return "loyalty" if clause.feeling == "loyalty" else "panic"
    icons = {r.Tax: "coins", r.Abolish: "cancel", r.Dismiss: "exit", r.Appoint: "promote"}
    return icons.get(type(clause), "laurel")


def bill_words(view: CareerView, parts: Sequence[r.Clause]) -> str:
    return capital("; ".join(clause_words(view, clause) for clause in parts))


def gist(parts: Sequence[r.Clause]) -> str:
    """Short enough for a list."""
    titles = [each.title for each in parts if isinstance(each, r.Create)]
    for clause in parts:
        match clause:
            case r.Appoint(title):
                return f"{'New office' if title in titles else 'Appointment'}: {title}"
            case r.Dismiss(title) | r.Abolish(title):
                return f"{'Dismissal' if isinstance(clause, r.Dismiss) else 'Abolition'}: {title}"
    if titles:
        return f"New office: {titles[0]}"
    return "Tax" if any(isinstance(each, r.Tax) for each in parts) else "Loyalty and fear"


def sitting_words(sitting: Sitting) -> str:
    return {
        "draft": f"The committee of {sitting.committee} drafts",
        "committee": f"The committee of {sitting.committee} votes",
        "senate": "The Senate votes",
    }[sitting.stage]


def mood_words(scene: Scene, people: str) -> str:
    mood = scene.world.senate.moods[people]
    levels = f"Loyalty {mood.loyalty}, fear {mood.fear}."
    if mood.rebel:
        return (
            f"{levels} In rebellion until either is {r.CONTENT}: they pay no tax, and their "
            "senator has no votes and drops a place each turn."
        )
    return f"{levels} They rebel if both are below {r.CONTENT}."
