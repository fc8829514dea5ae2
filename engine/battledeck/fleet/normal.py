"""The `normal` computer player: sound habits, and no search."""

from battledeck.board import Cell, Pose
from battledeck.board.paths import Route, routes
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Card, Close, Deck, Fire, GoTo, Move, Open, Prime
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.commands import Command, Commit, Order
from battledeck.fleet.decks import fitting, impulse_for, impulse_primed, is_impulse, spare_cards
from battledeck.fleet.housekeeping import chores, precautions, starved
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView, enemies_of, fleet_of
from battledeck.fleet.tactics import Assessment, firepower
from battledeck.fleet.targeting import line_of_fire

_CAUTION = 0.3
"""What a point of incoming fire counts for, against a point dealt."""
_IMPULSE_COST = 0.08
"""The share of a volley that an impulse card must gain to be worth its time."""
_SLACK = 0.92
"""The share of a round to plan for, since hits bring rads and rads slow the deck."""
_RIVALS = 4
"""How many of the nearest enemies are weighed when choosing a position."""


class NormalBot:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: FleetView) -> list[Command]:
        if view.seat not in view.status.to_act:
            return []
        ships = [ship.id for ship in fleet_of(view, view.seat)]
        return [
            Commit(tuple(Order(*entry) for entry in plan_decks(view, ships, self.seed).items()))
        ]


def plan_decks(view: FleetView, ships: list[int], seed: int) -> dict[int, Deck]:
    """Decks for some of a seat's ships."""
    dice = Dice(seed, "normal", view.seat, view.status.round)
    figures, fleet = Assessment(view), fleet_of(view, view.seat)
    priority = {
        enemy.id: figures.priority(enemy, fleet) * (1 + 0.1 * dice.fraction())
        for enemy in enemies_of(view, view.seat)
    }
    taken = {ship.cell for ship in view.ships if ship.alive}
    decks = {
        id: _Captain(figures, view.ships[id], priority, taken, dice).plan()
        for id in dice.shuffled(ships)
    }
    return dict(sorted(decks.items()))


class _Captain:
    """Plans one ship's round."""

    def __init__(
        self,
        figures: Assessment,
        ship: Ship,
        priority: dict[int, float],
        taken: set[Cell],
        dice: Dice,
    ) -> None:
        self.figures, self.ship, self.taken, self.dice = figures, ship, taken, dice
        self.view, self.setup, self.grid = figures.view, figures.view.setup, figures.grid
        self.ticks = self.setup.tuning.round_ticks
        enemies = dice.shuffled(enemies_of(self.view, ship.seat))
        self.rivals = sorted(enemies, key=self._range_to)[:_RIVALS]
        appeal = {e.id: priority[e.id] * figures.readiness(ship, e) for e in self.rivals}
        self.weight = {
            id: 0.35 + 0.65 * value / max(appeal.values()) for id, value in appeal.items()
        }

    def plan(self) -> Deck:
        position = self._best_position()
        deck = self._engage(*position) if position else self._approach()
        for cards in chores(self.ship, self.rivals, deck, self.setup.tuning):
            if finishing_tick(self.ship, [*deck, *cards]) <= self.ticks:
                deck += cards
        return tuple(deck)

    def _range_to(self, other: Ship) -> int:
        return self.grid.range(self.ship.cell, other.cell)

    def _impulse_at_hand(self) -> int:
        ship = self.ship
        return impulse_primed(ship) + len(spare_cards(ship, is_impulse)) if ship.thrust else 0

    def _best_position(self) -> tuple[Route, Ship] | None:
        """The best place within a short move from which to fire, and whom to fire on."""
        ship, figures = self.ship, self.figures
        points = ship.thrust * min(1 if ship.thrust > 3 else 2, self._impulse_at_hand())
        if self._range_to(self.rivals[0]) > figures.reach(ship) + points:
            return None
        full = max(figures.by_band[ship.id].values())
        best: tuple[float, Route, Ship] | None = None
        for route in routes(self.setup.board, ship.pose, points, port_first=self.dice.below(2) > 0):
            pose = route.path[-1]
            if pose[0] != ship.cell and pose[0] in self.taken:
                continue
            blows = [
                figures.blow(ship, pose, enemy) * self.weight[enemy.id] for enemy in self.rivals
            ]
            if not (blow := max(blows)):
                continue
            value = blow * (1 + 0.04 * self.dice.fraction()) - _CAUTION * self._danger(pose)
            if route.cost:
                value -= (
                    _IMPULSE_COST * full * (cards_for(route.cost, ship.thrust) + route.cost / 20)
                )
            if best is None or value > best[0]:
                best = value, route, self.rivals[blows.index(blow)]
        return best and best[1:]

    def _danger(self, pose: Pose) -> float:
        return sum(self.figures.threat(enemy, self.ship, pose) for enemy in self.rivals)

    def _engage(self, route: Route, target: Ship) -> list[Card]:
        ship, pose = self.ship, route.path[-1]
        line = line_of_fire(self.setup, pose, target.cell)
        assert line is not None
        impulse = cards_for(route.cost, ship.thrust) if route.cost else 0
        opening: list[Card] = []
        if impulse:
            opening = [*impulse_for(ship, impulse), Move(GoTo(*pose))]
            self.taken.add(pose[0])
        fire = Fire(target.id, "weakest")
        weapons = spare_cards(ship, line.suits, keep=0 if self._all_in(target, pose) else 1)
        if finishing_tick(ship, [*opening, *weapons, fire]) < self.ticks * 0.75:
            opening += precautions(ship, self.rivals, self._danger(pose))
        deck = [*opening, *fitting(ship, opening, weapons, [fire], self.ticks * _SLACK), fire]

        # The target may have slipped away. If not, these cards spend nothing but time.
        chase = [*impulse_for(ship, impulse + 1)[len(impulse_for(ship, impulse)) :]]
        second_try: list[Card] = [*chase, self._pursuit(target), fire]
        if (
            self._impulse_at_hand() > impulse
            and finishing_tick(ship, deck + second_try) <= self.ticks
        ):
            deck += second_try
        return deck

    def _all_in(self, target: Ship, pose: Pose) -> bool:
        """Whether there is cause to break the weapons: no later round is likely to need them."""
        ship, figures = self.ship, self.figures
        if self.view.status.round >= self.setup.round_limit:
            return True
        if self._danger(pose) / len(fleet_of(self.view, ship.seat)) ** 0.5 > figures.toughness(
            ship, target
        ):
            return True
        if len(self.rivals) > 1 or not (line := line_of_fire(self.setup, pose, target.cell)):
            return False
        everything = firepower(self.view, ship, keep=0)[line.band, line.arc]
        needed = 1.1 * figures.toughness(target, ship)
        return figures.blow(ship, pose, target) < needed < everything

    def _pursuit(self, target: Ship) -> Move:
        least, greatest = self.setup.tuning.span(self.figures.best_band(self.ship, target))
        fires_close = self.figures.by_band[self.ship.id]["short"]
        if not fires_close and self._range_to(target) < self.setup.tuning.span("medium")[0]:
            return Move(Open(least, target.id))
        return Move(Close(greatest, target.id))

    def _approach(self) -> list[Card]:
        """Primes on the way, and moves late, so as to steer by where the enemy is by then."""
        ship = self.ship
        if not self.figures.reach(ship):
            return self._last_resort()
        target = max(self.rivals, key=lambda enemy: self.weight[enemy.id])
        band = self.figures.best_band(ship, target)
        gap = abs(self._range_to(target) - self.setup.tuning.bands[band].reach)
        engines = impulse_for(ship, min(3, cards_for(gap + 2, max(1, ship.thrust))))
        closing: list[Card] = [self._pursuit(target), Fire(target.id, "weakest")]
        weapons = spare_cards(ship, lambda m: m.type.weapon and band in m.type.weapon.bands)
        return [*engines, *fitting(ship, engines, weapons, closing, self.ticks * _SLACK), *closing]

    def _last_resort(self) -> list[Card]:
        """With no card to spare, a ship waits for upkeep, unless upkeep has nothing to give."""
        last: list[Prime] = spare_cards(
            self.ship, lambda m: m.type.weapon and starved(self.ship, m), 0
        )
        if not last:
            return []
        return [*impulse_for(self.ship, 1), *last, self._pursuit(self.rivals[0]), Fire()]
