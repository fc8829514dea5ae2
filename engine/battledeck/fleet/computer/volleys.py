"""Which weapon cards the computer plays for an attack, and what it expects of them."""

from collections.abc import Sequence

from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Deck, Prime
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer.firepower import card_damages
from battledeck.fleet.computer.ratings import starved
from battledeck.fleet.decks import SLACK, fitting, held_soon, spare_cards, unplayed
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import Line
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics.toughness import shift_factor

_MOST_HELD_BACK = 2
"""Weapon cards that may come between a move and its Fire card."""


class Battery:
    """The weapons of a ship that bear along a line."""

    __slots__ = ("_damages", "_held", "cards", "ship")

    def __init__(self, ship: Ship, line: Line, *, all_in: bool = False) -> None:
        """With `all_in`, the weapons play their last cards, and break."""
        guns = [(index, module) for index, module in enumerate(ship.modules) if line.suits(module)]
        self.ship = ship
        self._damages = {index: card_damages(ship, module) for index, module in guns}
        self._held = {index: held_soon(ship, index) for index, _ in guns}
        self.cards = spare_cards(ship, line.suits) if guns else []
        """Those that it would play, the best first."""
        for index, module in guns:
            if self._held[index] and (all_in or starved(ship, module)):
                self.cards.append(Prime(index))

    def damage_of(self, index: int, cards: Sequence[Prime]) -> float:
        """One module's, with no shift, once some cards have joined those that are primed."""
        if index not in self._damages:
            return 0
        module, damages = self.ship.modules[index], self._damages[index]
        left = self._held[index] - [card.module for card in cards].count(index)
        return sum([damages[held] for held in module.primed]) + sum(
            damages[left + 1 : module.held + 1]
        )

    def damage(self, cards: Sequence[Prime]) -> float:
        return sum([self.damage_of(index, cards) for index in self._damages])


class Attack:
    """A deck up to its Fire card, with a gap that weapon cards and `engines` fill."""

    __slots__ = ("after", "battery", "before", "damage", "engines", "line", "tuning", "volley")

    def __init__(
        self,
        battery: Battery,
        tuning: Tuning,
        line: Line,
        before: Deck,
        engines: tuple[Prime, ...] = (),
        after: Deck = (),
    ) -> None:
        self.battery, self.tuning, self.line = battery, tuning, line
        self.before, self.engines, self.after = before, engines, after
        cards = unplayed(battery.cards, before) if before else battery.cards
        fit = fitting(battery.ship, before, cards, (*engines, *after), tuning.round_ticks * SLACK)
        self.volley = fit if fit or battery.damage(()) else cards[:1]
        """The weapon cards that there is time for: one at least, unless some are primed."""
        self.damage = battery.damage(self.volley) * self._factor
        """The mean, at an unprotected target."""

    @property
    def _factor(self) -> float:
        return shift_factor(self.tuning.bands[self.line.band].shift + self.line.cover)

    @property
    def late(self) -> bool:
        """Whether the round would end before the Fire card does."""
        cards = [*self.before, *self.volley, *self.engines, *self.after]
        return finishing_tick(self.battery.ship, cards) > self.tuning.round_ticks

    def led_by(self, *cards: Card) -> "Attack":
        before = (*cards, *self.before)
        return Attack(self.battery, self.tuning, self.line, before, self.engines, self.after)

    def ending(self, engines: tuple[Prime, ...], *after: Card) -> "Attack":
        return Attack(self.battery, self.tuning, self.line, self.before, engines, after)

    def all_in(self) -> "Attack":
        battery = Battery(self.battery.ship, self.line, all_in=True)
        return Attack(battery, self.tuning, self.line, self.before, self.engines, self.after)

    def damage_of(self, index: int) -> float:
        """One module's part of it."""
        return self.battery.damage_of(index, self.volley) * self._factor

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
