"""One card taking effect: what every action needs to know."""

from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.fleet.apply import BattleRecord
from battledeck.fleet.cards import Card
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle


class Futile(Exception):
    """The card does nothing. The message tells its owner why."""


class Play(NamedTuple):
    record: BattleRecord
    before: Battle
    """The state before this tick, from which targets are chosen."""
    tick: int
    id: int
    card: Card

    @property
    def ship(self) -> Ship:
        """As it is now."""
        return self.record.state.ships[self.id]

    def dice(self, purpose: str) -> Dice:
        return Dice(self.before.seed, purpose, self.before.round, self.tick, self.id)

    def shared_dice(self, purpose: str) -> Dice:
        """For what concerns every ship on this tick."""
        return Dice(self.before.seed, purpose, self.before.round, self.tick)
