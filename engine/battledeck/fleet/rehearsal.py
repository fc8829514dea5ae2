"""Runs a seat's orders against a guess at everyone else's, on a copy built from the seat's view.

Nothing here can reach the real game, so it cannot show real orders or real dice.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.core.ruleset import EVERYTHING, Record
from battledeck.core.stopping import checkpoint
from battledeck.fleet import events as ev
from battledeck.fleet import secrets
from battledeck.fleet.cards import Card, Deck, Special
from battledeck.fleet.commands import Commit, Order
from battledeck.fleet.contest import AnyContest, AnyView, fleet_of, seats_left
from battledeck.fleet.execute import execute
from battledeck.fleet.forecast import frames_of
from battledeck.fleet.officers import Hand
from battledeck.fleet.play import AnyRecord
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.ship import LOST

Guess = Literal["computer", "hold", "repeat", "written"]
Frame = tuple[ev.BaseEvent, AnyView]


class Trial(NamedTuple):
    book: Playbook
    view: AnyView
    decks: Mapping[int, Deck]
    """New decks by ship: the seat's own, and any that are guessed for others."""
    computer: bool = False
    """Whether the computer writes the decks of the other seats."""


class Roll(NamedTuple):
    """How one rehearsal ended."""

    health: tuple[int, ...]
    """By ship."""
    out: tuple[bool, ...]
    winners: tuple[int, ...] | None


def rehearse(trial: Trial, seed: int) -> tuple[AnyView, list[Frame]]:
    """The view before, and each event with the view after. All is shown, since all is invented."""
    opening, record = _run(trial, seed)

    def seen(contest: AnyContest) -> AnyView:
        return replace(secrets.view(contest, EVERYTHING), seat=trial.view.seat)

    frames = frames_of(trial.book.rules, opening, record.events)
    return seen(opening), [(event, seen(after)) for event, after in frames]


def rolls(trial: Trial, seeds: Iterable[int]) -> list[Roll]:
    found = []
    for seed in seeds:
        checkpoint()
        end = _run(trial, seed)[1].state
        health = tuple(trial.book.health(ship)[0] for ship in end.ships)
        out = tuple(ship.fate in LOST for ship in end.ships)
        found.append(Roll(health, out, end.outcome and end.outcome.winners))
    return found


def _run(trial: Trial, seed: int) -> tuple[AnyContest, AnyRecord]:
    book, opening = trial.book, _unsealed(trial.view, seed)
    record = Record(opening, book.rules.apply)
    for seat in seats_left(opening):
        ids = [ship.id for ship in fleet_of(opening, seat)]
        decks = trial.decks
        if seat in opening.setup.scripted:
            decks = {}
        elif trial.computer and seat != trial.view.seat:
            decks = book.plan(secrets.view(opening, seat), ids, seed)
        orders = tuple(Order(id, decks[id]) for id in ids if id in decks)
        execute(book.rules, record, seat, Commit(orders))
    return opening, record


def _unsealed(view: AnyView, seed: int) -> AnyContest:
    return replace(secrets.imagine(view, seed), sealed=(None,) * len(view.setup.sides))


def other_side(view: AnyView, seat: int) -> AnyContest:
    """A copy in which to write a guess for another seat, whose officers' cards nobody can know."""
    contest = _unsealed(view, 0)
    ships = tuple(replace(s, hand=Hand()) if s.seat == seat else s for s in contest.ships)
    return replace(contest, ships=ships)


def last_round(book: Playbook, story: Sequence[Frame]) -> dict[int, list[tuple[int, Card]]]:
    """By ship, the cards that it was seen to play in the latest round, each with its tick."""
    seen: dict[int, list[tuple[int, Card]]] = {}
    for event, before in _latest(story):
        if isinstance(event, ev.ShipEvent) and (card := book.echo(event, before)):
            seen.setdefault(event.ship, []).append((event.tick, card))
    return seen


def _latest(story: Sequence[Frame]) -> Iterator[Frame]:
    """Each event with the view before it."""
    starts = [index for index, (event, _) in enumerate(story) if isinstance(event, ev.RoundBegan)]
    for index in range(starts[-1] + 1, len(story)) if starts else ():
        yield story[index][0], story[index - 1][1]


def repeated(book: Playbook, view: AnyView, story: Sequence[Frame]) -> dict[int, Deck]:
    """Decks that do again what other seats' ships were seen to do."""
    return {
        id: tuple(card for _, card in cards if not isinstance(card, Special))
        for id, cards in last_round(book, story).items()
        if view.ships[id].seat != view.seat
    }
