"""The bout on show, as the pass's stage and panels all see it."""

from typing import NamedTuple

from battledeck.variants.passes.commands import Orders
from battledeck.variants.passes.events import Crossed
from battledeck.variants.passes.forecast import Forecast, forecast, standing
from battledeck.variants.passes.state import Bout, Craft, facing
from battledeck_qt.variants.planner import Planner


class Outlook(NamedTuple):
    bout: Bout
    craft: Craft
    """The viewer's own ship. An onlooker is given the selected one."""
    enemy: Craft
    orders: Orders
    ahead: Forecast | None
    """Only while the ship can be given orders."""
    rounds: list[Crossed]
    """Those of the forecast, or else those that have been watched."""

    now: int = 0
    """The round that is being watched, if one is."""

    @property
    def seat(self) -> int:
        return self.craft.ship.seat


def outlook_of(planner: Planner) -> Outlook | None:
    """A spare ship has none."""
    view, playback = planner.view, planner.playback
    if not (bout := planner.bout):
        return None
    ship = view.ships[bout.ships[view.seat] if view.seat >= 0 else planner.selected]
    usual, given = standing(view, ship), planner.orders.get(ship.id)
    # A playback goes on to the next step while this turn's orders are still the ones known.
    orders = given if given and type(given) is type(usual) else usual
    if planner.ship:
        ahead = forecast(view, orders, planner.guess)
        return Outlook(*facing(view, ship), orders, ahead, ahead.flight.rounds)
    seen = playback.frames[: playback.shown] if playback.running else ()
    rounds = [e for e, _ in seen if isinstance(e, Crossed) and e.ships == bout.ships]
    current = playback.events if playback.running else ()
    now = next((e.number for e in current if isinstance(e, Crossed)), 0)
    return Outlook(*facing(view, ship), orders, None, rounds[len(rounds) - bout.flown :], now)
