"""A computer player for any contest of decks, and what it tells a player who asks its advice."""

from collections.abc import Callable
from typing import Any, NamedTuple

from battledeck.fleet.cards import Deck
from battledeck.fleet.commands import Command, Commit, Deploy, Order
from battledeck.fleet.computer.recruiting import recruit
from battledeck.fleet.contest import AnyView, fleet_of, mustering

Planner = Callable[[Any, list[int], int, str], dict[int, Deck]]
"""From a view, some of its seat's ships, a seed and a temperament, to a deck for each."""


class Suggestion(NamedTuple):
    deck: Deck
    reason: str
    """One sentence."""


class DeckBot(NamedTuple):
    plan: Planner
    seed: int
    temperament: str = ""

    def choose(self, view: AnyView) -> list[Command]:
        if view.seat not in view.status.to_act:
            return []
        if mustering(view):
            return [Deploy(recruit(view.setup, view.seat, self.seed))]
        ships = [ship.id for ship in fleet_of(view, view.seat)]
        decks = self.plan(view, ships, self.seed, self.temperament)
        return [Commit(tuple(Order(*entry) for entry in decks.items()))]
