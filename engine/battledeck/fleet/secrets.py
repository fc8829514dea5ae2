"""The one place where secrets are removed: other seats' decks, hands and picks, and the dice."""

from typing import Any

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.ruleset import EVERYTHING
from battledeck.fleet.commands import Pick
from battledeck.fleet.computer.recruiting import recruit
from battledeck.fleet.contest import (
    AnyContest,
    Arena,
    Contest,
    ContestView,
    Orders,
    Setting,
    mustering,
    status,
)
from battledeck.fleet.events import Committed, Deployed, Picked, SecretEvent
from battledeck.fleet.officers import Hand
from battledeck.fleet.ship import Program, Ship
from battledeck.fleet.specials import draw

_NO_PROGRAM, _NO_HAND = Program(), Hand()


def view(
    contest: Contest[Setting, Arena, Orders], seat: int
) -> ContestView[Setting, Arena, Orders]:
    return ContestView(
        ruleset=contest.setup.ruleset,
        seat=seat,
        status=status(contest),
        setup=contest.setup,
        ships=_as_seen(contest.ships, seat, contest.setup.scripted),
        arena=contest.arena,
        sealed=contest.sealed[seat] if seat >= 0 else None,
        picks=contest.picks[seat] if seat >= 0 and contest.picks else (),
    )


def _as_seen(
    ships: tuple[Ship, ...], seat: int, scripted: tuple[int, ...] = ()
) -> tuple[Ship, ...]:
    if seat == EVERYTHING:
        return ships
    return tuple(
        ship
        if ship.seat == seat or ship.seat in scripted
        else replace(ship, program=_NO_PROGRAM, hand=_NO_HAND)
        for ship in ships
    )


def reveal(contest: AnyContest, event: Any, seat: int) -> Any | None:
    if seat == EVERYTHING:
        return event
    match event:
        case SecretEvent() if (owner := contest.ships[event.ship].seat) != seat:
            return event if owner in contest.setup.scripted else None
        case Committed() | Picked() if event.seat != seat:
            return type(event)(event.seat)
        case Deployed(ships):
            return Deployed(_as_seen(ships, seat))
    return event


def imagine(
    view: ContestView[Setting, Arena, Orders], seed: int
) -> Contest[Setting, Arena, Orders]:
    """With new dice and new hands for other seats, whose ships hold until they are given orders."""
    seats, waiting = range(len(view.setup.sides)), view.status.to_act
    ships = tuple(
        ship
        if view.seat in (ship.seat, EVERYTHING) or not ship.alive or view.setup.scripted
        else replace(ship, hand=Hand(draw(view.setup, ship, Dice(seed, "imagined", ship.id))))
        for ship in view.ships
    )
    sealed = tuple(
        view.sealed if seat == view.seat else None if seat in waiting or not ships else ()
        for seat in seats
    )

    def picks(seat: int) -> tuple[Pick, ...]:
        if seat == view.seat:
            return view.picks
        return () if seat in waiting else recruit(view.setup, seat, seed)

    chosen = tuple(map(picks, seats)) if mustering(view) else ()
    return Contest(
        view.setup, seed, ships, view.arena, sealed, chosen, view.round, outcome=view.status.outcome
    )
