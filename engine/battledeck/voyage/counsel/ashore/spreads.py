"""A row of episode cards laid out to be read: as it is planned, or as it went."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from battledeck.core.words import capital, count
from battledeck.voyage import crew, itineraries, ships
from battledeck.voyage import events as ev
from battledeck.voyage.counsel.ashore import terms
from battledeck.voyage.counsel.ashore.terms import Fights, Term
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.episodes import Episode
from battledeck.voyage.itineraries import Itinerary, Leg
from battledeck.voyage.ores import COMMON
from battledeck.voyage.state import CareerView, Officer, Site

Lie = Literal["faced", "skipped", "barred", "lost", "unreached"]


class Laid(NamedTuple):
    """One card."""

    episode: Episode
    lie: Lie
    verdict: str
    """A word or three, for its foot."""
    why: str
    terms: Sequence[Term]
    points: int
    """In hand after it."""
    roll: ev.Roll | None = None

    @property
    def up(self) -> bool:
        """Whether the officer meets it."""
        return self.lie in ("faced", "lost")


class Spread(NamedTuple):
    officer: Officer
    cards: Sequence[Laid]
    terms: Sequence[Term]
    """Of the whole row."""


class Memory(NamedTuple):
    turn: int
    star: int
    site: Site
    spread: Spread


def _lack(leg: Leg) -> tuple[str, str]:
    """A leg's obstacle, in short and in full."""
    episode, cost, captain = leg.episode, leg.episode.cost, leg.captain
    if (points := -episode.points - leg.points) > 0:
        return f"{count(points, 'point')} short", "too few points are earned before it"
    if cost.credits > captain.credits or cost.ore > captain.ore.get(COMMON, 0):
        return "Cannot pay", "the ship will not have its price"
    return "No berth", leg.obstacle


def _fee(credits: int) -> str:
    return f"a fee of {count(credits, 'credit')}" if credits else "no fee"


def _planned(view: CareerView, officer: Officer, leg: Leg, fights: Fights) -> Laid:
    lines = terms.episode_terms(view, leg.captain.star, officer, leg.episode, fights)
    card = Laid(leg.episode, "faced", "Face", "It will be faced.", lines, leg.points)
    if not leg.wished:
        why = f"It will be skipped, for {_fee(leg.fee)}."
        return card._replace(lie="skipped", verdict="Skip", why=why)
    if leg.obstacle:
        verdict, cause = _lack(leg)
        return card._replace(lie="barred", verdict=verdict, why=f"It will be passed over: {cause}.")
    if leg.ore < leg.episode.reward.ore:
        why = f"The hold will have room for only {leg.ore} of its ore."
        return card._replace(verdict=f"Room for {leg.ore}", why=why)
    return card


def planned(view: CareerView, officer: Officer, way: Itinerary, fights: Fights) -> Spread:
    cards = [_planned(view, officer, leg, fights) for leg in way.legs]
    return Spread(officer, cards, terms.plan_terms(view, officer, way, fights))


def _consequence(view: CareerView, event: object) -> Term | None:
    match event:
        case ev.Afflicted(harm=harm, ailment=ailment):
            months = terms.harm_words(harm, ailment.months)
            help = f"This {harm} ages the officer {months}. A Treat card helps."
            return Term("risk", harm, f"{ailment.name}: {months}", help)
        case ev.Joined(officer=recruit):
            return Term("win", recruit.calling, recruit.name, f"A new {recruit.calling} officer.")
        case ev.Learnt(secret=secret):
            name, help = names.secret_name(view, secret), names.secret_help(view, secret)
            return Term("win", "key", name, help)
    return None


def _goods(view: CareerView, officer: Officer, episode: Episode, faced: ev.Faced) -> list[Term]:
    """All that an episode's own event tells of. One that was not faced shows what was missed."""
    if faced.result == "lost":
        return []
    if faced.result == "skipped":
        return terms.episode_terms(view, view.captain.star, officer, episode, {})
    units = sum(units for ore, units in faced.ore.items() if ore != COMMON)
    got = replace(episode.reward, ore=units, module=None, recruit=False, secret=None, opens=None)
    lines = [*terms.reward_terms(view, view.captain.star, officer, got)]
    if part := faced.part:
        name, icon = ships.part_name(view.setup, part), ships.type_of(view.setup, part).icon
        lines.append(Term("win", icon, capital(name), "It joined the spares."))
    return [*lines, *terms.cost_terms(episode.cost)]


def _verdict(episode: Episode, faced: ev.Faced) -> tuple[Lie, str, str]:
    if faced.result == "lost":
        return "lost", "Beaten", "The skirmish was lost, and that ended the adventure."
    if faced.result == "skipped" and faced.reason:
        return "barred", "Passed over", f"It was passed over: {faced.reason}."
    if faced.result == "skipped":
        return "skipped", "Skipped", f"It was skipped, for {_fee(-faced.credits)}."
    if roll := faced.roll:
        runs = ", ".join(map(str, roll.runs))
        why = f"It took {count(roll.difficulty, 'head')} in a row. Each try's heads: {runs}."
        return ("faced", "Unharmed", why) if roll.made else ("lost", "Harmed", why)
    why = f"It was faced, but {faced.reason}." if faced.reason else "It was faced."
    return "faced", "Won" if episode.fight or episode.prize else "Faced", why


def memory_of(frames: Sequence[tuple[Any, CareerView]]) -> Memory | None:
    """The seat's own adventure, as far as one turn's frames tell of it."""
    start = next((n for n, (event, _) in enumerate(frames) if isinstance(event, ev.Landed)), None)
    if start is None:
        return None
    landed, view = frames[start]
    site, officer = landed.landing.site, crew.officer_of(view.captain, landed.landing.officer)
    assert officer is not None
    row, cards, points, fees = itineraries.row_of(view, site), list[Laid](), 0, 0
    for event, later in frames[start:]:
        if isinstance(event, ev.Returned):
            break
        if isinstance(event, ev.Faced):
            episode, points = row[len(cards)], points + event.points
            goods = _goods(view, officer, episode, event)
            cards.append(Laid(episode, *_verdict(episode, event), goods, points, event.roll))
            fees -= event.credits if event.result == "skipped" else 0
        elif cards and (term := _consequence(later, event)):
            cards[-1] = cards[-1]._replace(terms=[*cards[-1].terms, term])
    whole = [term for card in cards if card.up for term in card.terms]
    if fees:
        whole.append(
            Term("cost", "skip", f"Pay {fees} in fees", "For the episodes that were skipped.")
        )
    over = any(isinstance(event, ev.Returned) for event, _ in frames)
    verdict, why = (
        ("Not reached", "It ended before this.") if over else ("To come", "It is not over.")
    )
    cards += [Laid(each, "unreached", verdict, why, [], points) for each in row[len(cards) :]]
    return Memory(view.world.turn, view.captain.star, site, Spread(officer, cards, whole))
