"""The one place where secrets are removed: other sides' decks and orders, and the dice."""

from msgspec.structs import replace

from battledeck.fleet.events import Committed, Event, SecretEvent
from battledeck.fleet.ship import Program
from battledeck.fleet.state import Battle, FleetView, status

_HIDDEN = Program()


def view(battle: Battle, seat: int) -> FleetView:
    return FleetView(
        ruleset="fleet",
        seat=seat,
        status=status(battle),
        setup=battle.setup,
        ships=tuple(s if s.seat == seat else replace(s, program=_HIDDEN) for s in battle.ships),
        sealed=battle.sealed[seat] if seat >= 0 else None,
    )


def reveal(battle: Battle, event: Event, seat: int) -> Event | None:
    if isinstance(event, SecretEvent) and battle.ships[event.ship].seat != seat:
        return None
    if isinstance(event, Committed) and event.seat != seat:
        return Committed(event.seat)
    return event


def imagine(view: FleetView, seed: int) -> Battle:
    """A battle with new dice, in which other sides' ships hold until they are given orders."""
    sealed = tuple(
        view.sealed if seat == view.seat else None if seat in view.status.to_act else ()
        for seat in range(len(view.setup.sides))
    )
    return Battle(
        view.setup, seed, view.ships, sealed, view.status.round, outcome=view.status.outcome
    )
