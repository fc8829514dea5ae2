"""Proposals that would serve a captain, and the choice of one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.voyage.computer.characters import ADVISER
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.computer.statecraft import interests
from battledeck.voyage.computer.statecraft.tempers import temper_of
from battledeck.voyage.computer.statecraft.whips import whip
from battledeck.voyage.senate import calendar, offices
from battledeck.voyage.senate import records as r
from battledeck.voyage.senate.estates import estates, pods_of
from battledeck.voyage.state import Scene

_WORTH_WHILE = 1
_ZEAL = 0.7
"""The share of its chances to draft that it takes."""


class Idea(NamedTuple):
    name: str
    """As an order."""
    clauses: tuple[r.Clause, ...]


def _payers(scene: Scene, titles: Iterable[str], seat: int, most: int) -> tuple[str, ...]:
    """Peoples who pay some offices, up to so many pods. Those who cost no votes come first."""
    senate, pods, wanted = scene.world.senate, pods_of(scene), [*titles]
    spoken_for = {each.people for each in senate.senators if each.holder.seat != seat}
    able = (id for id, mood in senate.moods.items() if mood.tax in wanted and not mood.rebel)
    found = []
    for people in sorted(able, key=lambda id: (id in spoken_for, -pods[id])):
        if 0 < pods[people] <= most:
            found.append(people)
            most -= pods[people]
    return tuple(found)


def _footing(scene: Scene, seat: int) -> tuple[str, tuple[r.Clause, ...]] | None:
    """An office for a captain: their own, an empty one or a new one, with the clauses it needs."""
    senate = scene.world.senate
    if own := offices.offices_of(senate, seat):
        return own[0].title, ()
    if empty := [office for office in senate.offices if not office.holder]:
        title = max(empty, key=lambda office: len(offices.paying(scene.world, office.title))).title
        return title, (r.Appoint(title, seat),)
    for title in scene.setup.laws.senate.titles:
        if not senate.office(title):
            return title, (r.Create(title), r.Appoint(title, seat))
    return None


def _enrichments(scene: Scene, seat: int) -> Iterator[Idea]:
    if (footing := _footing(scene, seat)) is None:
        return
    (title, first), fair = footing, interests.fair_share(scene)
    if first:
        yield Idea(f"become {title}", first)
    lead = f"become {title}, and " if first else ""
    idle = ["", *(o.title for o in scene.world.senate.offices if not o.holder and o.title != title)]
    few, many = (_payers(scene, idle, seat, most) for most in (fair, 2 * fair))
    if few:
        yield Idea(f"{lead}tax a few peoples", (*first, r.Tax(few, title)))
    if many != few:
        yield Idea(f"{lead}tax many peoples", (*first, r.Tax(many, title)))
    tax = estates(scene, scene.world.senate).tax
    for rival in [each for each, _ in tax.most_common(2) if each != seat]:
        theirs = (office.title for office in offices.offices_of(scene.world.senate, rival))
        if taken := _payers(scene, theirs, seat, max(fair // 2, tax[rival] - fair)):
            name = scene.setup.sides[rival]
            yield Idea(f"{lead}take tax from {name}", (*first, r.Tax(taken, title)))


def _coups(scene: Scene, seat: int) -> Iterator[Idea]:
    """Against each rival's office: to have it, to share it with an ally, or to be rid of it."""
    senate, fair = scene.world.senate, interests.fair_share(scene)
    held = estates(scene, senate)
    for title, holder in ((office.title, office.holder) for office in senate.offices):
        if holder is None or holder.seat == seat:
            continue
        name, grab = scene.setup.sides[holder.seat], r.Appoint(title, seat)
        yield Idea(f"replace {name} as {title}", (grab,))
        others = (each for each, _ in held.votes.most_common() if each not in (seat, holder.seat))
        share = _payers(scene, [title], seat, len(offices.paying(scene.world, title)) // 2)
        if share and (ally := next((each for each in others if held.offices[each]), -1)) >= 0:
            gift = r.Tax(share, offices.offices_of(senate, ally)[0].title)
            words = f"replace {name} as {title}, and share the tax with {scene.setup.sides[ally]}"
            yield Idea(words, (grab, gift))
        if held.tax[holder.seat] > 2 * fair:
            yield Idea(f"abolish the office of {title}", (r.Abolish(title),))


def _pacifications(scene: Scene, seat: int) -> Iterator[Idea]:
    """Its own peoples come first. Fear is for when loyalty is too far gone, or is not its way."""
    senate, laws = scene.world.senate, scene.setup.laws.senate
    titles = [office.title for office in offices.offices_of(senate, seat)]
    own = [each.people for each in senate.senators if each.holder.seat == seat]
    own += [id for id, mood in senate.moods.items() if mood.tax in titles]
    rebels = sorted((id for id, m in senate.moods.items() if m.rebel), key=lambda id: id not in own)
    harsh = temper_of(scene, seat).means == "fear"
    sways = tuple(
        r.Sway(
            id, "fear" if harsh or senate.moods[id].loyalty + laws.sway < r.CONTENT else "loyalty"
        )
        for id in rebels[: r.MOST_CLAUSES]
    )
    if sways:
        yield Idea("end the rebellion", sways)
    if shaky := [id for id in dict.fromkeys(own) if 0 <= senate.moods[id].loyalty - r.CONTENT < 2]:
        wooed = tuple(r.Sway(id, "loyalty") for id in shaky[: r.MOST_CLAUSES])
        yield Idea("keep your peoples loyal", wooed)


def _worth(scene: Scene, seat: int, idea: Idea) -> float:
    return interests.stance(interests.change_by(scene, r.Bill(seat, idea.clauses)), seat).worth


def ideas(scene: Scene, seat: int) -> list[tuple[float, Idea]]:
    """From the best, each with its worth to the captain."""
    found = (idea for each in (_enrichments, _coups, _pacifications) for idea in each(scene, seat))
    return sorted(((_worth(scene, seat, idea), idea) for idea in found), key=lambda pair: -pair[0])


def _best(scene: Scene, seat: int) -> Idea | None:
    """For its chance of passing."""
    best, bar = None, float(_WORTH_WHILE)
    for worth, idea in ideas(scene, seat):
        if worth <= bar:
            break
        if not whip(scene, r.Bill(seat, idea.clauses)).passes:
            worth *= temper_of(scene, seat).rashness
        if worth > bar:
            best, bar = idea, worth
    return best


def intention(scene: Scene, seat: int, turn: int, committee: int) -> Idea | None:
    """What a computer captain means to draft. It is no secret, so that a player can reckon with it.

    It stands aside for any colleague to whom it owes a vote, and now and then for no reason.
    """
    senate = scene.world.senate
    colleagues = calendar.blocs(scene, calendar.members(senate, committee))
    obliged = any(interests.favours_owed(senate, seat, each) for each in colleagues)
    if obliged or Dice(scene.world.sky, "zeal", turn, seat).fraction() > _ZEAL:
        return None
    return _best(interests.in_public(scene), seat)


def favourite(outlook: Outlook, committee: int) -> Idea | None:
    """It thinks better of one that would cost its officers too much. Suggest never stands aside."""
    view, seat = outlook.view, outlook.view.seat
    if outlook.wits == ADVISER:
        return _best(view, seat)
    idea = intention(view, seat, outlook.turn, committee)
    return idea if idea and _worth(view, seat, idea) > _WORTH_WHILE else None
