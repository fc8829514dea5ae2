"""Plays a round out on the real resolver, against a guess at what the other seats will do."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from battledeck.board import Quadrant
from battledeck.core.dice import Dice
from battledeck.core.ruleset import Record
from battledeck.core.stopping import checkpoint
from battledeck.fleet import secrets
from battledeck.fleet.attack import Salvo, strike
from battledeck.fleet.battle import EFFECTS, RULES
from battledeck.fleet.cards import Deck, Fire
from battledeck.fleet.clock import load_decks, run_clock
from battledeck.fleet.commands import Order
from battledeck.fleet.computer.ideas import Ideas
from battledeck.fleet.computer.normal import habits
from battledeck.fleet.computer.schemes import deck_for
from battledeck.fleet.computer.standing import Scales
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.computer.tempers import TEMPERS
from battledeck.fleet.contest import seats_left
from battledeck.fleet.events import Event, Hit
from battledeck.fleet.gunnery import fire
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle, FleetView


class Trial(NamedTuple):
    standing: float
    end: Battle
    events: list[Event]


class Guess:
    """One way that the round might go: hands and decks for the other seats, and dice."""

    def __init__(self, view: FleetView, scales: Scales, seed: int, *, wayward: bool) -> None:
        """Wayward rivals have any temperament, and stray from their habits as people do."""
        self._scales, self._battle = scales, secrets.imagine(view, seed)
        self._orders = [
            order
            for seat in seats_left(view)
            if seat != view.seat
            for order in _guessed(secrets.view(self._battle, seat), Dice(seed, seat), wayward)
        ]
        shooting = partial(fire, resolve=partial(_same_luck, seed))
        self._rules = RULES._replace(effects={**EFFECTS, Fire: shooting})

    def play(self, decks: Mapping[int, Deck]) -> Trial:
        checkpoint()
        record, rules = Record(self._battle, RULES.apply), self._rules
        load_decks(record, [*self._orders, *map(Order, decks, decks.values())])
        run_clock(record, rules.length(self._battle.setup), rules)
        outcome = rules.outcome(record.state) or rules.close(record)
        return Trial(self._scales.standing(record.state, outcome), record.state, record.events)


def _guessed(view: FleetView, dice: Dice, wayward: bool) -> list[Order]:
    figures = Assessment(view, TEMPERS[dice.choice(list(TEMPERS)) if wayward else ""])
    orders = []
    for captain, deck in habits(figures, [ship.id for ship in figures.fleet], dice):
        checkpoint()
        if wayward and captain.rating.fire.most:
            ideas = Ideas(captain, dice)
            deck = deck_for(captain, ideas.varied(ideas.read(deck)))
        orders.append(Order(captain.ship.id, deck))
    return orders


def _same_luck(
    seed: int, tick: int, ship: Ship, target: Ship, side: Quadrant, salvo: Salvo, _: Dice
) -> Hit:
    """A card rolls the same whenever it is fired, so that plans differ by merit and not by luck."""
    return strike(tick, ship, target, side, salvo, Dice(seed, ship.id, salvo.module, salvo.pool))
