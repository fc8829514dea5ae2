"""The plan in hand, the guess at the enemy's, and what the two would come to."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject

from battledeck.core.errors import Refused
from battledeck.duel.state import Range, opponent
from battledeck.fleet.ship import Ship
from battledeck.variants.effort import plans
from battledeck.variants.effort.commands import Order, Plan
from battledeck.variants.effort.computer.advice import Guess, guesses
from battledeck.variants.effort.events import Sighted
from battledeck.variants.effort.forces import Fight
from battledeck.variants.effort.forecast import alone, forecast
from battledeck.variants.effort.orders import ORDERS, type_meant, types_aboard
from battledeck.variants.effort.state import EffortView
from battledeck_qt.variants.planner import Planner

OWN_GUESS = "Yours"


class Hand(NamedTuple):
    ship: Ship
    enemy: Ship
    plan: Plan


class Dealer(QObject):
    """Every edit of a plan, whether the player's own or their guess at the enemy's."""

    def __init__(self, planner: Planner) -> None:
        super().__init__(planner)
        self.planner = planner
        self._view: EffortView | None = None
        self._guesses: dict[int, list[Guess]] = {}
        """By enemy ship. They lapse with the view, as does `_writing`."""
        self._writing = False

    @classmethod
    def of(cls, planner: Planner) -> "Dealer":
        return planner.findChild(cls) or cls(planner)

    @property
    def writing(self) -> bool:
        """Whether it is the guess that is in hand."""
        return bool(self.guesses) and self._writing and self.guess.name == OWN_GUESS

    def hand_of(self, ship: Ship) -> Hand:
        view = self.planner.view
        enemy, plan = opponent(view, ship.id), self.planner.orders.get(ship.id)
        assert enemy is not None
        return Hand(ship, enemy, plan or plans.standing(view, ship))

    @property
    def hand(self) -> Hand | None:
        if (ship := self.planner.ship) is None:
            return None
        own = self.hand_of(ship)
        return Hand(own.enemy, ship, self.guess.plan) if self.writing else own

    @property
    def guesses(self) -> list[Guess]:
        view, ship = self.planner.view, self.planner.ship
        if view is not self._view and view != self._view:
            self._view, self._guesses, self._writing = view, {}, False
        if ship is None:
            return []
        enemy = self.hand_of(ship).enemy
        if enemy.id not in self._guesses:
            self._guesses[enemy.id] = guesses(view, enemy)
        return self._guesses[enemy.id]

    @property
    def guess(self) -> Guess:
        return self.guesses[self.planner.guess % len(self.guesses)]

    def outlook(self, ship: Ship, guess: Guess) -> Fight:
        return forecast(alone(self.planner.view, ship.id), self.hand_of(ship).plan, guess.plan)

    @property
    def expected_range(self) -> Range | None:
        """At which this round would be fought, against the guess on show."""
        ship, bout = self.planner.ship, self.planner.bout
        if not (ship and bout):
            return None
        sighted = (e.range for e in self.outlook(ship, self.guess).events if isinstance(e, Sighted))
        return bout.range or next(sighted)

    def choose_guess(self, place: int) -> None:
        self._writing = False
        self.planner.choose_guess(place % max(1, len(self.guesses)))

    def toggle_writing(self) -> None:
        """The player's own guess begins as a copy of the one on show."""
        if listed := self.guesses:
            self._writing = not self.writing
            if self._writing:
                self._keep_guess(self.guess.plan)
            self.planner.choose_guess(len(listed) - 1)

    def _keep_guess(self, plan: Plan) -> None:
        listed = self.guesses
        listed[:] = [*(each for each in listed if each.name != OWN_GUESS), Guess(OWN_GUESS, plan)]

    def _edit(self, name: str, change: Callable[[Hand], Plan]) -> None:
        if (hand := self.hand) is None:
            return
        try:
            plan = change(hand)
        except Refused as refusal:
            self.planner.refused.emit(str(refusal))
            return
        if self.writing:
            self._keep_guess(plan)
            self.planner.changed.emit()
        else:
            self.planner.give(name, plan)

    def deal(self, order: Order) -> None:
        view = self.planner.view
        name = f"deal to {ORDERS[order].name}"
        self._edit(name, lambda hand: plans.dealt(view, hand.ship, hand.plan, order))

    def take_back(self, order: Order, place: int | None = None) -> None:
        name = f"take back from {ORDERS[order].name}"
        self._edit(name, lambda hand: plans.taken_back(hand.plan, order, place))

    def deal_exactly(self, order: Order, place: int, cards: int) -> None:
        view, name = self.planner.view, f"set {ORDERS[order].name}"
        self._edit(name, lambda h: plans.dealt_up_to(view, h.ship, h.plan, order, place, cards))

    def change_officer(self, order: Order) -> None:
        name = f"change the officer on {ORDERS[order].name}"
        self._edit(name, lambda hand: plans.with_next_officer(hand.ship, hand.plan, order))

    def aim(self, kind: str | None = None) -> None:
        """By default, at the next type."""
        self._edit("aim", lambda h: replace(h.plan, aim=kind or _after(h.enemy, h.plan.aim)))

    def tend(self, kind: str | None = None) -> None:
        self._edit("tend", lambda h: replace(h.plan, tend=kind or _after(h.ship, h.plan.tend)))


def _after(ship: Ship, wish: str) -> str:
    types = types_aboard(ship) or [""]
    return types[(types.index(type_meant(ship, wish)) + 1) % len(types)]
