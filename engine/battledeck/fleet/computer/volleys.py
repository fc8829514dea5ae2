"""Which weapon cards the computer plays for an attack, and what it expects of them."""

from collections.abc import Sequence
from functools import cached_property

from battledeck.core.dice import Dice
from battledeck.core.value import Value
from battledeck.fleet.cards import Card, Prime
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer.housekeeping import starved
from battledeck.fleet.computer.tactics import card_damage
from battledeck.fleet.decks import SLACK, fitting, held_soon, spare_cards, unplayed
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import Line
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics.toughness import shift_factor

_MOST_HELD_BACK = 2
"""Weapon cards that may come between a move and its Fire card."""


class Attack(Value, frozen=True, dict=True):
    """A deck up to its Fire card, with a gap that weapon cards fill."""

    ship: Ship
    tuning: Tuning
    line: Line
    before: tuple[Card, ...]
    engines: tuple[Prime, ...]
    """Impulse cards, which share the gap."""
    after: tuple[Card, ...]
    all_in: bool = False
    """Whether the weapons play their last cards, and break."""

    @property
    def late(self) -> bool:
        """Whether the round would end before the Fire card does."""
        cards = [*self.before, *self.volley, *self.engines, *self.after]
        return finishing_tick(self.ship, cards) > self.tuning.round_ticks

    @cached_property
    def volley(self) -> list[Prime]:
        """The weapon cards that there is time for: one at least, unless some are primed."""
        ship = self.ship
        cards = spare_cards(ship, self.line.suits) + [
            Prime(index)
            for index, module in enumerate(ship.modules)
            if self.line.suits(module)
            and held_soon(ship, index)
            and (self.all_in or starved(ship, module))
        ]
        cards = unplayed(cards, self.before)
        ticks = self.tuning.round_ticks * SLACK
        fit = fitting(ship, self.before, cards, (*self.engines, *self.after), ticks)
        return fit if fit or self._damage_with([]) else cards[:1]

    @cached_property
    def damage(self) -> float:
        """The mean, at an unprotected target."""
        return self._damage_with(self.volley)

    def deck(self, dice: Dice) -> list[Card]:
        volley = self.volley
        if not self.engines:
            return [*self.before, *volley, *self.after]
        # Twin ships that moved on the same tick would each steer for where the other had been,
        # and sail past. So dice vary the timing, and by whole cards if the move is a long one.
        held_back = dice.below(_MOST_HELD_BACK + 1) if len(self.engines) > 1 else 0
        move, *fire = self.after
        first = dice.shuffled([*volley[held_back:], *self.engines])
        return [*self.before, *first, move, *volley[:held_back], *fire]

    def damage_of(self, index: int) -> float:
        """One module's part of it."""
        return self._module_damage(index, self.volley)

    def _damage_with(self, cards: Sequence[Prime]) -> float:
        return sum(self._module_damage(index, cards) for index in range(len(self.ship.modules)))

    def _module_damage(self, index: int, cards: Sequence[Prime]) -> float:
        ship, module = self.ship, self.ship.modules[index]
        if not self.line.suits(module):
            return 0
        left = held_soon(ship, index) - cards.count(Prime(index))
        holdings = (*module.primed, *range(module.held, left, -1))
        shift = self.tuning.bands[self.line.band].shift + self.line.cover
        return sum(card_damage(ship, module, held) for held in holdings) * shift_factor(shift)
