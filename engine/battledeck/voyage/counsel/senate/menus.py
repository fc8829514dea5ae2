"""The menus that a proposal is built from. Each clause is offered for the Senate before it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.core.words import capital, count, signed
from battledeck.voyage.computer.statecraft import drafting, whips
from battledeck.voyage.counsel.senate import divisions
from battledeck.voyage.counsel.wording import whose
from battledeck.voyage.senate import clauses, offices
from battledeck.voyage.senate import records as r
from battledeck.voyage.senate.estates import pods_of
from battledeck.voyage.state import CareerView

VERBS: dict[type, str] = {
    r.Create: "Create",
    r.Appoint: "Appoint",
    r.Tax: "Tax",
    r.Sway: "Sway",
    r.Dismiss: "Dismiss",
    r.Abolish: "Abolish",
}
_IDEAS = 8


class Menu(NamedTuple):
    name: str
    lead: str
    """The words before it."""
    options: dict[str, r.Clause]
    """What the clause becomes, by the words of each choice."""


def before(view: CareerView, parts: Sequence[r.Clause], place: int) -> r.Senate:
    return clauses.outcome_of(view, tuple(parts[:place]), strict=False)


def flaw(view: CareerView, parts: Sequence[r.Clause], place: int) -> str:
    """Why a clause would do nothing, if that is so."""
    try:
        clauses.enacted(view, before(view, parts, place), parts[place])
    except Futile as futile:
        return f"{capital(str(futile))}."
    return ""


def fresh(view: CareerView, senate: r.Senate, kind: type) -> r.Clause:
    """The likeliest clause of a kind, for the player to alter."""
    titles, seat = view.setup.laws.senate.titles, view.seat if view.own else 0
    own = [office.title for office in offices.offices_of(senate, seat)]
    others = sorted((o for o in senate.offices if o.title not in own), key=lambda o: bool(o.holder))
    if kind is r.Create:
        return r.Create(next((title for title in titles if not senate.office(title)), titles[0]))
    if kind is r.Sway:
        return r.Sway(min(senate.moods, key=lambda id: max(senate.moods[id][:2])), "loyalty")
    if kind is r.Tax:
        payee = [*own[::-1], *(office.title for office in others), titles[0]][0]
        ranks = {id: (m.tax == payee, m.rebel, bool(m.tax)) for id, m in senate.moods.items()}
        payer = min(ranks, key=ranks.__getitem__)
        return r.Tax((payer,), payee)
    named = [*(office.title for office in others), *own, titles[0]]
    if kind is r.Appoint:
        return r.Appoint(named[0], seat)
    title = next((office.title for office in others if office.holder), named[0])
    return r.Dismiss(title) if kind is r.Dismiss else r.Abolish(title)


def next_clause(view: CareerView, parts: Sequence[r.Clause]) -> r.Clause:
    """An office is created, then filled, and then paid for."""
    senate = before(view, parts, len(parts))
    if offices.offices_of(senate, view.seat):
        return fresh(view, senate, r.Tax)
    full = len(senate.offices) == len(view.setup.laws.senate.titles)
    vacant = any(office.holder is None for office in senate.offices)
    return fresh(view, senate, r.Appoint if vacant or full else r.Create)


def _titles(view: CareerView, senate: r.Senate, clause: r.Clause, title: str | None) -> list[str]:
    """Those that would do, and the clause's own."""
    new, every = isinstance(clause, r.Create), view.setup.laws.senate.titles
    return [each for each in every if each == title or bool(senate.office(each)) != new]


def menus(view: CareerView, senate: r.Senate, clause: r.Clause) -> Iterator[Menu]:
    """All but the verb, and the peoples of a tax."""
    if isinstance(clause, r.Sway):
        cultures = sorted(view.setup.gazetteer.peoples, key=lambda each: each.name)
        yield Menu("People", "the", {c.name: replace(clause, people=c.id) for c in cultures})
        ways = [r.Sway(clause.people, f, up) for f in ("loyalty", "fear") for up in (True, False)]
        steps = {f"{way.feeling} {signed(clauses.step_of(view.setup, way))}": way for way in ways}
        yield Menu("Feeling", "", {**steps})
        return
    titled: dict[str, r.Clause] = {
        title: replace(clause, title=title) for title in _titles(view, senate, clause, clause.title)
    }
    if isinstance(clause, r.Tax):
        yield Menu("Office", "for", titled | {"nobody": replace(clause, title=None)})
    elif isinstance(clause, r.Appoint):
        names = enumerate(view.setup.sides[:-1])
        yield Menu("Captain", "", {name: replace(clause, seat=seat) for seat, name in names})
        yield Menu("Office", "as", titled)
    else:
        yield Menu("Office", "the" if isinstance(clause, r.Dismiss) else "the office of", titled)


def payers(senate: r.Senate) -> dict[str, tuple[str, ...]]:
    """Groups of peoples for a tax, by name."""
    groups = {"All peoples": tuple(senate.moods)}
    for title in ("", *(office.title for office in senate.offices)):
        name = f"All who pay the {title}" if title else "All who are untaxed"
        groups[name] = tuple(id for id, mood in senate.moods.items() if mood.tax == title)
    return {name: peoples for name, peoples in groups.items() if peoples}


def payer_words(view: CareerView, senate: r.Senate, people: str) -> str:
    mood, senator = senate.moods[people], senate.senator(people)
    tax = f"taxed for the {mood.tax}" if mood.tax else "untaxed"
    sits = f" {capital(whose(view, senator.holder.seat))} officer sits for them." if senator else ""
    return f"{count(pods_of(view)[people], 'pod')}, {tax}{', in rebellion' * mood.rebel}.{sits}"


def _passes(view: CareerView, bill: r.Bill) -> bool:
    committee = divisions.in_committee(view, bill)
    return whips.whip(view, bill).passes and (committee is None or committee.carried == bill)


def ideas(view: CareerView) -> list[drafting.Idea]:
    """Ready proposals that would serve the seat: those that should pass, and then the rest."""
    found = [idea for worth, idea in drafting.ideas(view, view.seat) if worth > 0]
    passing = [idea for idea in found if _passes(view, r.Bill(view.seat, idea.clauses))]
    named = [idea._replace(name=f"{idea.name}\tshould pass") for idea in passing[:_IDEAS]]
    named += [idea for idea in found if idea not in passing]
    return [idea._replace(name=capital(idea.name)) for idea in named[:_IDEAS]]
