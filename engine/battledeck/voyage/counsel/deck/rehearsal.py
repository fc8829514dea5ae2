"""Runs a seat's orders many times against a chosen captain, on careers imagined from its view.

Nothing here can reach the real game, so it cannot show real orders, real dice or what is hidden.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from battledeck.core.ruleset import Record
from battledeck.core.stopping import checkpoint
from battledeck.core.value import put
from battledeck.duel.state import DuelSetup
from battledeck.fleet.cards import Prime
from battledeck.fleet.clock import FALSE_CONDITION
from battledeck.variants.kinds import DuelKind
from battledeck.voyage import battles, ships
from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage.apply import apply
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck.cautions import futility
from battledeck.voyage.counsel.fights.stakes import foe_in
from battledeck.voyage.execute import carry_out
from battledeck.voyage.folds import changed
from battledeck.voyage.forecast import Step, forecast, imagined, surely
from battledeck.voyage.invasions import raids
from battledeck.voyage.ores import Stock, added
from battledeck.voyage.senate import levies
from battledeck.voyage.state import Captain, Career, CareerView, Clash, SecretKind, Sighting
from battledeck.voyage.upkeep import maintenance

MISSED = "its roll failed"
_UNFAILING = (c.Scan, c.Collect, c.Refine, c.Smuggle, c.Subvert)
_SECRETS: dict[SecretKind, str] = {
    "salvage": "A wreck",
    "navigation": "A route",
    "adventure": "An adventure",
    "political": "Evidence of a crime",
    "archaeological": "A relic",
    "religious": "A prophecy",
    "doom": "An omen",
}
"""What each would really tell is invented, so it goes by its kind."""


class Trial(NamedTuple):
    view: CareerView
    orders: Commit
    rival: int | None = None
    """Who is put where the orders mean to take the ship."""
    hostile: bool = False
    """Whether the rival attacks as soon as it can. If not, it holds."""


class Run(NamedTuple):
    """How one rehearsal went, up to any fight or adventure."""

    star: int | None
    """None if the ship went astray, since the star that it reached may be invented."""
    faults: tuple[str, ...]
    """By place in the deck, why a card did not work. Empty if it did."""
    ore: Stock
    """Gained or lost, upkeep included."""
    finds: tuple[str, ...]
    cards: int
    """In all the modules, after upkeep."""
    rads: int
    foe: str | None
    peace: str
    """Why a hostile rival could not attack, if it could not."""


def rivals(view: CareerView, star: int) -> list[int]:
    """Every other captain, with those who are at a star first."""
    others = (each for each in view.world.captains if each.seat != view.seat)
    return [each.seat for each in sorted(others, key=lambda each: each.star != star)]


def meeting_place(trial: Trial) -> int:
    return forecast(trial.view, trial.orders).captain.star


def _staged(trial: Trial, star: int, seed: int) -> Career:
    career, rival = imagined(trial.view, trial.orders, seed), trial.rival
    if rival is None:
        return career
    chart = {star: Sighting(career.world.turn)}
    world = changed(career.world, rival, star=star, chart=chart, quotes=(), sale=None)
    deck = _ambush(trial.view, world.captains[rival]) if trial.hostile else ()
    return replace(career, world=world, sealed=put(career.sealed, rival, Commit(deck)))


def _ambush(view: CareerView, rival: Captain) -> c.Deck:
    """Sensors enough for the quarry's cloak, and then Attacks until the turn ends."""
    setup, cloak = view.setup, ships.best_tech(view.setup, view.captain, "cloak")
    sensors = [(p.tech, n) for n, p in enumerate(rival.parts) if ships.is_a(setup, p, "sensor")]
    cards = [Prime(n) for _, n in sorted(sensors, reverse=True) for _ in range(rival.parts[n].held)]
    attacks = setup.tuning.turn_ticks // ships.card_ticks(rival)
    return (*cards[: 1 + cloak], *[c.Attack(view.seat)] * attacks)


def runs(trial: Trial, seeds: Iterable[int]) -> list[Run]:
    star, found = meeting_place(trial), []
    for seed in seeds:
        checkpoint()
        opening = _staged(trial, star, seed)
        carry_out(record := Record(opening, apply))
        raids.meet(record)
        found.append(_run(trial, opening, record.events, record.state))
    return found


def _run(trial: Trial, opening: Career, events: Sequence[Any], end: Career) -> Run:
    seat, start = trial.view.seat, trial.view.captain
    own = [event for event in events if isinstance(event, ev.Own) and event.seat == seat]
    captain = apply(end, maintenance(end, end.world.captains[seat])).world.captains[seat]
    astray = any(isinstance(event, ev.Arrived) and event.way == "astray" for event in own)
    clash = _clash(end, seat)
    balks = [e.reason for e in events if isinstance(e, ev.Fizzled) and e.seat == trial.rival]
    return Run(
        None if astray else captain.star,
        _faults(trial, opening, events),
        added(captain.ore, {ore: -units for ore, units in start.ore.items()}),
        tuple(_finds(trial.view, own)),
        sum(part.cards for part in captain.parts),
        captain.rads,
        foe_in(end.setup, clash, seat) if clash else None,
        balks[-1] if balks and not clash else "",
    )


def _faults(trial: Trial, career: Career, events: Sequence[Any]) -> tuple[str, ...]:
    view, deck, faults = trial.view, trial.orders.deck, list[str]()
    for event in events:
        if isinstance(event, ev.Played) and event.seat == view.seat:
            faults.append(_fault(view, Step(event, career), deck[event.index]))
        elif isinstance(event, ev.Unplayed) and event.seat == view.seat:
            return (*faults, *[event.reason] * (len(deck) - len(faults)))
        career = apply(career, event)
    return tuple(faults)


def _fault(view: CareerView, step: Step, card: c.Card) -> str:
    reason = step.event.reason if isinstance(step.event, ev.Fizzled) else ""
    if isinstance(card, c.Venture) and reason != FALSE_CONDITION:
        return futility(view, step, card)  # By the chart, and not by what was invented.
    # A Scan that finds no wreck still sweeps for stars, and a yield has a least.
    roll = None if isinstance(card, _UNFAILING) else getattr(step.event, "roll", None)
    return reason or MISSED * bool(roll and not roll.made)


def _finds(view: CareerView, events: Iterable[ev.Own]) -> Iterator[str]:
    for event in events:
        match event:
            case ev.Learnt(secret=secret):
                yield f"{secret.ore} deposit" if secret.ore else _SECRETS[secret.kind]
            case ev.Scanned(stars=stars) if stars:
                yield "A hidden star"
            case ev.Salvaged(part=part) if part:
                yield f"The {ships.part_name(view.setup, part)}"


def _clash(career: Career, seat: int) -> Clash | None:
    clashes = (each for each in career.world.affairs if isinstance(each, Clash))
    return next((clash for clash in clashes if seat in clash.seats), None)


def showdown(trial: Trial) -> tuple[CareerView, Clash] | None:
    """The fight that follows if every roll is made, with both ships as their decks leave them.

    If the decks begin none, it is the duel that the ship would have with the rival.
    """
    view, star = trial.view, meeting_place(trial)
    carry_out(record := Record(_staged(trial, star, 0), apply), surely)
    raids.meet(record)
    clash = _clash(record.state, view.seat)
    if clash is None and trial.rival is not None:
        clash = levies.reinforced(record.state, Clash(star, (view.seat,), (trial.rival,)))
    return (replace(view, world=record.state.world), clash) if clash else None


def practice_duel(scene: CareerView, clash: Clash, kind: DuelKind) -> DuelSetup:
    """Of a `showdown` that has no levied pod, with the seat's own side first."""
    if scene.seat in clash.defenders:
        clash = Clash(clash.star, clash.defenders, clash.attackers)
    setup = battles.battle_setup(scene, clash, "duel", kind)
    assert isinstance(setup, DuelSetup)
    return replace(setup, title="Sparring")


def shares(things: Iterable[Any], trials: int) -> list[tuple[Any, float]]:
    """The commonest first."""
    return [(thing, times / trials) for thing, times in Counter(things).most_common()]


def usual(figures: Sequence[int]) -> tuple[int, int]:
    """The least and the greatest, in 8 runs of 10."""
    ranked = sorted(figures)
    return ranked[len(ranked) // 10], ranked[-1 - len(ranked) // 10]
