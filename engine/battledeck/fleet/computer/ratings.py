"""One ship as the computer sizes it up. The figures are worked out once a round."""

from functools import cache

from battledeck.board import QUADRANTS
from battledeck.fleet.attack import Guard, guards
from battledeck.fleet.cards import Prime
from battledeck.fleet.computer.firepower import firepower
from battledeck.fleet.decks import held_soon, spare_cards
from battledeck.fleet.design import ore_for
from battledeck.fleet.modules import Role
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics.toughness import survivability

_MOST_POINTS = 8
"""The longest move in a round. A longer one drains the engines and outruns the fleet."""
_MOST_CARDS = 3
"""The most impulse cards for one move, so that a slow ship has time left to fire."""


def starved(ship: Ship, module: Module) -> bool:
    """Whether upkeep has no ore for a module, so that keeping its last card gains nothing."""
    return module.needs_ore and not dict(ship.ore).get(ore_for(module.type, module.tech))


class Rating:
    __slots__ = (
        *("_last_cards", "_primed", "_spare", "cloak", "evasion", "fire"),
        *("guards", "roles", "shields", "ship", "stride"),
    )

    def __init__(self, ship: Ship, tuning: Tuning) -> None:
        self.ship, self.fire = ship, firepower(ship, tuning)
        self.evasion = _evasion(ship.ecm, ship.save)
        """The fire that must be aimed at it for one point to get past its ECM and deflector."""
        self.shields = (
            {q: ship.shield_left(q) for q in QUADRANTS} if ship.design.shield.value else {}
        )
        """By quadrant. Empty for a ship that has none."""
        self.roles: set[Role] = set()
        self.cloak = 0
        """The levels that it may be expected to prime."""
        self._spare: dict[Role, list[Prime]] = {}
        self._last_cards: list[Prime] = []
        self.guards: tuple[Guard, ...] = ()
        self._primed, spare, fed = 0, 0, False
        for index, module in enumerate(ship.modules):
            self.roles.add(role := module.type.role)
            if role == "impulse":
                held = held_soon(ship, index)
                self._primed += module.cards - held
                self._last_cards += [Prime(index)] if held else []
                spare, fed = spare + max(0, held - 1), fed or not starved(ship, module)
            elif role == "cloak" and module.held > 1:
                self.cloak += module.tech
            elif role == "defence" and module.primed:
                self.guards = self.guards or guards(ship)
        if fed:  # The last impulse card is kept while ore can add to it.
            self._last_cards = []
        cards = max(self._primed, min(_MOST_CARDS, self._primed + spare + len(self._last_cards)))
        self.stride = min(_MOST_POINTS, cards * ship.thrust)
        """The movement points that it may be expected to use in a round."""

    def engines(self, cards: int) -> tuple[Prime, ...]:
        """What to play for a move of so many impulse cards."""
        return (*self.spare("impulse"), *self._last_cards)[: max(0, cards - self._primed)]

    def spare(self, role: Role) -> list[Prime]:
        """The cards of a role that it can play and break nothing, the best first."""
        if role not in self.roles:
            return []
        if role not in self._spare:
            self._spare[role] = spare_cards(self.ship, lambda module: module.type.role == role)
        return self._spare[role]


@cache
def _evasion(ecm: int, save: int) -> float:
    return survivability(1, 0, ecm, save)
