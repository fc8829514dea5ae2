"""The computer's levels and temperaments."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from battledeck.conquest import commands as c
from battledeck.conquest import lanes
from battledeck.conquest.apply import apply
from battledeck.conquest.check import refusal
from battledeck.conquest.execute import Turn, execute
from battledeck.conquest.hulls import hulls_of
from battledeck.conquest.state import Conquest, ConquestView
from battledeck.core.dice import Dice
from battledeck.core.players import LEVELS
from battledeck.core.ruleset import MakeBot

TEMPERAMENTS = {
    "war": "Builds a navy, and goes for your Capital.",
    "economy": "Grows its systems towards three nexuses.",
    "research": "Races to complete three trees.",
    "defence": "Holds the bottlenecks, and builds behind them.",
}


class Ruler(NamedTuple):
    seed: int
    temperament: str

    def choose(self, view: ConquestView) -> Sequence[c.Command]:
        seat, galaxy = view.seat, view.galaxy
        if galaxy.assault:
            return [c.Answer()]
        turn, done = Turn(Conquest(view.setup, 0, galaxy), apply), list[c.Command]()
        dice = Dice(self.seed, galaxy.turn)

        def attempt(command: c.Command) -> None:
            if not refusal(turn.state, seat, command):
                execute(turn, seat, command)
                done.append(command)

        for system in dice.shuffled(galaxy.systems_of(seat)):
            attempt(c.Build(system.cell, dice.choice(hulls_of(view, seat))))
            attempt(c.Research(dice.choice(list(view.setup.catalogue.technologies))))
            attempt(c.Grow(system.cell))
        goals = [system.cell for system in galaxy.systems if system.owner != seat]
        for vessel in turn.state.galaxy.vessels_of(seat) if goals else ():
            board = view.setup.board
            goal = min(goals, key=lambda cell: lanes.distances(board, cell)[vessel.cell])
            if goal != vessel.cell and (reach := lanes.routes(turn.state, [vessel])):
                attempt(
                    c.Move((vessel.id,), min(reach, key=lanes.distances(board, goal).__getitem__))
                )
        contested = turn.state.galaxy.contested
        attempt(c.Attack(contested[0]) if contested else c.EndTurn())
        return done


BOTS: Mapping[str, MakeBot] = dict.fromkeys(LEVELS, Ruler)
