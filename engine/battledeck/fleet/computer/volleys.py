"""Which weapon cards the computer plays for an attack, and what it expects of them."""

from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Deck, Prime
from battledeck.fleet.clock import finishing_tick, room_for
from battledeck.fleet.computer.firepower import card_damages
from battledeck.fleet.computer.ratings import starved
from battledeck.fleet.decks import SLACK, held_soon
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import Line
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics.toughness import shift_factor

_MOST_HELD_BACK = 2
"""Weapon cards that may come between a move and its Fire card."""


class Battery:
    """The weapon cards that a ship would play along a line, the best first."""

    __slots__ = ("cards", "damages", "primed", "ship")

    def __init__(self, ship: Ship, line: Line, played: Deck, *, all_in: bool = False) -> None:
        """Less any already `played`. With `all_in`, weapons play their last cards, and break."""
        self.ship, ranked = ship, []
        self.primed: dict[int, float] = {}
        """By module, the mean damage of what is primed already. Like `damages`, at no shift."""
        for index, module in enumerate(ship.modules):
            if module.type.weapon and line.suits(module):
                damages, held = card_damages(ship, module), held_soon(ship, index)
                ready = (*module.primed, *range(module.held, held, -1))
                self.primed[index] = sum(map(damages.__getitem__, ready))
                held -= played.count(Prime(index)) if played else 0
                last = 1 if all_in or starved(ship, module) else 2
                ranked += [(n == 1, -damages[n], -n, index) for n in range(last, held + 1)]
        ranked.sort()
        self.cards = [Prime(entry[3]) for entry in ranked]
        self.damages = [-entry[1] for entry in ranked]


class Attack:
    """A deck up to its Fire card, with a gap that weapon cards and `engines` fill."""

    __slots__ = (
        "_count",
        "_factor",
        "after",
        "battery",
        "before",
        "damage",
        "engines",
        "late",
        "line",
        "tuning",
    )

    def __init__(
        self,
        battery: Battery,
        tuning: Tuning,
        line: Line,
        before: Deck,
        engines: tuple[Prime, ...],
        after: Deck,
    ) -> None:
        self.battery, self.tuning, self.line = battery, tuning, line
        self.before, self.engines, self.after = before, engines, after
        ship, cards, primed = battery.ship, battery.cards, sum(battery.primed.values())
        room = room_for(ship, before, cards, (*engines, *after), tuning.round_ticks * SLACK)
        self._count = count = room or min(len(cards), not primed)
        """The weapon cards that there is time for: one at least, unless some are primed."""
        deck = (*before, *cards[:count], *engines, *after)
        self.late = not room and finishing_tick(ship, deck) > tuning.round_ticks
        """Whether the round would end before the Fire card does."""
        self._factor = shift_factor(tuning.bands[line.band].shift + line.cover)
        self.damage = (primed + sum(battery.damages[:count])) * self._factor
        """The mean, at an unprotected target."""

    def led_by(self, card: Card) -> "Attack":
        before = (card, *self.before)
        return Attack(self.battery, self.tuning, self.line, before, self.engines, self.after)

    def ending(self, engines: tuple[Prime, ...], *after: Card) -> "Attack":
        return Attack(self.battery, self.tuning, self.line, self.before, engines, after)

    def all_in(self) -> "Attack":
        battery = Battery(self.battery.ship, self.line, self.before, all_in=True)
        return Attack(battery, self.tuning, self.line, self.before, self.engines, self.after)

    def damage_of(self, index: int) -> float:
        """One module's part of it."""
        battery = self.battery
        played = [
            battery.damages[n] for n in range(self._count) if battery.cards[n].module == index
        ]
        return (battery.primed.get(index, 0) + sum(played)) * self._factor

    def deck(self, dice: Dice) -> list[Card]:
        volley = self.battery.cards[: self._count]
        if not self.engines:
            return [*self.before, *volley, *self.after]
        # Twin ships that moved on the same tick would each steer for where the other had been,
        # and sail past. So dice vary the timing, and by whole cards if the move is a long one.
        held_back = dice.below(_MOST_HELD_BACK + 1) if len(self.engines) > 1 else 0
        move, *fire = self.after
        first = dice.shuffled([*volley[held_back:], *self.engines])
        return [*self.before, *first, move, *volley[:held_back], *fire]
