"""One ship as the computer sizes it up. The figures are worked out once a round."""

from battledeck.board import QUADRANTS
from battledeck.fleet.attack import guards
from battledeck.fleet.cards import Prime
from battledeck.fleet.computer.firepower import firepower
from battledeck.fleet.decks import impulse_primed, spare_cards
from battledeck.fleet.design import ore_for
from battledeck.fleet.modules import Role
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.tuning import Tuning
from battledeck.mechanics.toughness import survivability

_MOST_POINTS = 8
"""The longest move in a round. A longer one drains the engines and outruns the fleet."""
_MOST_CARDS = 3
"""The most impulse cards for one move, so that a slow ship has time left to fire."""


def starved(ship: Ship, module: Module) -> bool:
    """Whether upkeep has no ore for a module, so that keeping its last card gains nothing."""
    return not dict(ship.ore).get(ore_for(module.type, module.tech))


class Rating:
    __slots__ = (
        *("_engines", "_impulse_primed", "_spare", "cloak", "evasion", "fire"),
        *("guards", "roles", "shields", "ship", "stride"),
    )

    def __init__(self, ship: Ship, tuning: Tuning) -> None:
        self.ship = ship
        self.roles = {module.type.role for module in ship.modules}
        self.fire = firepower(ship, tuning)
        self.evasion = survivability(1, 0, ship.ecm, ship.save)
        """The fire that must be aimed at it for one point to get past its ECM and deflector."""
        self.shields = (
            {side: ship.shield_left(side) for side in QUADRANTS} if ship.design.shield.value else {}
        )
        """By quadrant. Empty for a ship that has none."""
        self.guards = guards(ship) if "defence" in self.roles else ()
        self.cloak = sum([m.tech for m in ship.modules if m.type.role == "cloak" and m.held > 1])
        """The levels that it may be expected to prime."""
        self._spare: dict[Role, list[Prime]] = {}
        # The last impulse card is kept while ore can add to it.
        dry = all(starved(ship, m) for m in ship.modules if m.type.role == "impulse")
        self._engines = spare_cards(ship, lambda m: m.type.role == "impulse", keep=0 if dry else 1)
        self._impulse_primed = impulse_primed(ship)
        thrust = ship.thrust
        wanted = min(_MOST_CARDS, cards_for(_MOST_POINTS, thrust)) if thrust else 0
        self.stride = min(_MOST_POINTS, thrust * (self._impulse_primed + len(self.engines(wanted))))
        """The movement points that it may be expected to use in a round."""

    def engines(self, cards: int) -> tuple[Prime, ...]:
        """What to play for a move of so many impulse cards."""
        return tuple(self._engines[: max(0, cards - self._impulse_primed)])

    def spare(self, role: Role) -> list[Prime]:
        """The cards of a role that it can play and break nothing, the best first."""
        if role not in self.roles:
            return []
        if role not in self._spare:
            self._spare[role] = spare_cards(self.ship, lambda module: module.type.role == role)
        return self._spare[role]
