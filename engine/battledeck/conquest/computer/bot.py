"""The computer's levels and temperaments."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from battledeck.conquest import commands as c
from battledeck.conquest.computer.answers import should_retreat
from battledeck.conquest.computer.characters import EASY, HARD, NORMAL, Skill, temper_of
from battledeck.conquest.computer.habits import by_habit
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.computer.plan import Plan
from battledeck.conquest.computer.trials import by_trial
from battledeck.conquest.state import ConquestView
from battledeck.core.ruleset import MakeBot

TEMPERAMENTS = {
    "war": "Builds a navy, and goes for your Capital.",
    "economy": "Grows its systems into nexuses.",
    "research": "Races to complete its trees of technology.",
    "defence": "Holds the bottlenecks, and builds behind them.",
}


class Ruler(NamedTuple):
    skill: Skill
    seed: int
    temperament: str = ""
    """With none, it plays its colour's style."""

    def choose(self, view: ConquestView) -> Sequence[c.Command]:
        """The rest of its turn, as far as the next battle."""
        galaxy = view.galaxy
        if view.seat not in view.status.to_act:
            return []
        if galaxy.assault:
            return [c.Answer("retreat" if self.skill.tidy and should_retreat(view) else None)]
        plan = self.plan(view)
        if plan.scene.galaxy.victory:
            return plan.commands
        contested = plan.scene.galaxy.contested
        return [*plan.commands, c.Attack(contested[0]) if contested else c.EndTurn()]

    def plan(self, view: ConquestView) -> Plan:
        """Its purchases and moves."""
        if view.galaxy.fighting:
            return Plan(view, view.seat)
        temper = temper_of(view, view.seat, self.temperament)
        outlook = Outlook(view, view.seat, temper, self.skill, self.seed)
        return by_trial(outlook) if self.skill.shrewd else by_habit(outlook)


BOTS: Mapping[str, MakeBot] = {
    "easy": partial(Ruler, EASY),
    "normal": partial(Ruler, NORMAL),
    "hard": partial(Ruler, HARD),
}
