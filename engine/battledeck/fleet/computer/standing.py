"""How well a seat stands once a round has been played out: its ships' worth against the rest."""

from math import log, tanh

from battledeck.core.ruleset import Outcome
from battledeck.fleet.computer import missions
from battledeck.fleet.computer.prospects import Prospect
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.goals import Hold
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle

_FEWEST_ROUNDS = 1.5
_WON = 1.1
_HELD = 0.8
"""What all the rounds that a goal's cells must be held for add to a standing."""
_PULL = 0.004
"""What a cell too far from the enemy costs, for each round so far: waiting never wins."""
_IMPATIENT = 4
"""The round by which the pull toward the enemy is at its strongest."""


class Scales:
    """Weighs the states that one round may lead to."""

    def __init__(self, figures: Assessment) -> None:
        self._figures, view = figures, figures.view
        self._team = view.setup.team_of(view.seat)
        ours, theirs = self._sides(view.ships)
        rounds = min(self._rounds_to_win(ours, theirs), self._rounds_to_win(theirs, ours))
        rounds = max(_FEWEST_ROUNDS, min(rounds, view.setup.round_limit - view.round) - 1)
        self._prospects = {
            ship.id: Prospect(figures, ship, enemies, rounds)
            for ships, enemies in ((ours, theirs), (theirs, ours))
            for ship in ships
        }
        self._stakes = {ship.id: missions.stake(view, ship) for ship in (*ours, *theirs)}

    def standing(self, battle: Battle, outcome: Outcome | None) -> float:
        """Between -1 and 1 while the battle goes on, and beyond them once it is lost or won."""
        ours, theirs = self._sides(battle.ships)
        (own, gap), (other, _) = self._worth(ours, theirs), self._worth(theirs, ours)
        pull = _PULL * min(_IMPATIENT, battle.round) * gap
        lead = tanh(log(own / other) - pull + self._goals(battle))
        if outcome is None:
            return lead
        result = 0 if not outcome.winners else _WON if self._team[0] in outcome.winners else -_WON
        return result + lead / 10

    def _sides(self, ships: tuple[Ship, ...]) -> tuple[list[Ship], list[Ship]]:
        ours = [ship for ship in ships if ship.alive and ship.seat in self._team]
        return ours, [ship for ship in ships if ship.alive and ship.seat not in self._team]

    def _worth(self, ships: list[Ship], enemies: list[Ship]) -> tuple[float, float]:
        """With how far they are, on average, beyond the range that they like."""
        apart, worth, gap = self._figures.grid.range, 1.0, 0
        for ship in ships:
            ranges = [(apart(ship.cell, enemy.cell), enemy.cell) for enemy in enemies]
            distance, nearest = min(ranges, default=(0, ship.cell))
            prospect = self._prospects[ship.id]
            worth += prospect.worth(ship, distance, nearest) * self._stakes[ship.id]
            gap += max(0, distance - prospect.liked)
        return worth, gap / max(1, len(ships))

    def _goals(self, battle: Battle) -> float:
        total = 0.0
        for index, goal in enumerate(battle.setup.goals):
            if isinstance(goal, Hold):
                held = _HELD * battle.arena.held.count(index) / goal.rounds
                total += held if goal.seat in self._team else -held
        return total

    def _rounds_to_win(self, ships: list[Ship], enemies: list[Ship]) -> float:
        """Roughly: a first volley of everything, and then what upkeep gives back."""
        fire = [self._figures[ship].fire for ship in ships]
        toughness = sum(self._figures.toughness(enemy, ships[0]) for enemy in enemies)
        opening, steady = sum(f.most for f in fire) / 2, 0.75 * sum(f.salvo for f in fire)
        return (toughness - opening) / (steady or 0.01)
