"""Spends on systems and research: whatever returns most for its price, and then on winning."""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.conquest import commands as c
from battledeck.conquest import economy
from battledeck.conquest.cards import STAGES, Stage, reached
from battledeck.conquest.computer.appraisal import Appraisal
from battledeck.conquest.computer.geography import nearest
from battledeck.conquest.computer.navy import Navy
from battledeck.conquest.computer.outlook import DECISIVE, Outlook
from battledeck.conquest.computer.plan import Plan
from battledeck.conquest.state import System
from battledeck.core.stopping import checkpoint
from battledeck.core.words import uncapital
from battledeck.fleet.design import COLOURS, Colour

_PATIENCE = 3
"""The turns for which it will save up."""
_LEAST_RETURN = 0.9
_LEAST_AT_WAR = 0.5
"""Of a price. A conqueror has nothing to save for."""
_TASTE = 3
"""It is this much less sure of what a technology is worth, so that games differ."""
_FORWARD = 3
"""The steps that a new yard must save on the way to the front."""
_YARD = 0.25
"""The ships of supply that a yard is worth, for each such step and each stage of its system."""
_GOALS = {"building": "on the way to a win by nexuses", "research": "towards a win by research"}


class Want(NamedTuple):
    purchase: c.Purchase
    value: float
    """In tokens, apart from any step towards victory."""
    advice: str
    onward: bool = False
    """Whether it is such a step."""


def win_now(plan: Plan, outlook: Outlook) -> None:
    """Makes the last purchase of a victory before anything else can spend the tokens."""
    building, research = outlook.roads[plan.seat]
    systems = plan.scene.galaxy.systems
    sites = [each for each in systems if each.cell in building.steps and not each.nexus]
    last = [id for id in research.steps if isinstance(id, str)]
    if len(last) == 1 and plan.attempt(c.Research(last[0])):
        name = plan.scene.setup.catalogue.technologies[last[0]].name
        plan.explain(2 * DECISIVE, f"Research {name}, which wins the game.")
    elif len(sites) == 1 and building.turns <= 2 and plan.attempt(c.Grow(sites[0].cell)):
        plan.explain(
            DECISIVE, f"Make {sites[0].name} a nexus, and hold them all for a turn to win."
        )


def invest(plan: Plan, outlook: Outlook, navy: Navy) -> None:
    least = _LEAST_AT_WAR if outlook.aim.victory == "conquest" else _LEAST_RETURN
    soon = _PATIENCE * outlook.revenues[plan.seat]
    if outlook.aim.victory == "conquest" and plan.funds > soon:
        least /= 4
    ranked = []
    for want in _Wants(plan, outlook, navy).all():
        if (price := plan.price(want.purchase)) is not None:
            ranked.append((want.value / price + want.onward, price, want))
    for gain, price, want in sorted(ranked, key=lambda each: -each[0]):
        checkpoint()
        if gain < least:
            return
        if plan.attempt(want.purchase):
            plan.invested += price
            why = _GOALS[outlook.aim.victory] if want.onward else "which should repay its price"
            plan.explain(price, f"{want.advice}, {why}.")
        elif plan.funds < price <= plan.funds + soon and plan.price(want.purchase):
            plan.explain(1, f"Save up to {uncapital(want.advice)}.")
            return


class _Wants:
    def __init__(self, plan: Plan, outlook: Outlook, navy: Navy) -> None:
        self._scene, self._seat, self._outlook = plan.scene, plan.seat, outlook
        self._appraisal, self._tuning = Appraisal(outlook), plan.scene.setup.tuning
        self._systems = plan.scene.galaxy.systems_of(plan.seat)
        self._yards = navy.yards(plan.seat)
        self._front = [s.cell for s in plan.scene.galaxy.systems if s.owner in outlook.rivals]
        self._colour = plan.scene.setup.catalogue.colours[
            plan.scene.galaxy.realms[plan.seat].colour
        ]

    def all(self) -> Iterator[Want]:
        yield from self._research()
        for system in self._systems:
            if stage := economy.next_stage(system):
                yield self._growth(system, stage)
            yield from self._improvements(system)

    def _research(self) -> Iterator[Want]:
        """A technology is also worth a part of what it leads to."""
        outlook, known = self._outlook, self._scene.galaxy.realms[self._seat].technologies
        trees = [
            [each for each in tree.technologies if each.id not in known]
            for tree in self._scene.setup.catalogue.trees
        ]
        values = {
            each.id: self._appraisal.technology(each) * outlook.whim(each.id) ** _TASTE
            for tree in trees
            for each in tree
        }
        # Of trees that cost about the same to finish, the more useful serve best.
        trees.sort(key=lambda tree: sum([each.cost - values[each.id] / 2 for each in tree]))
        for rank, tree in enumerate(trees):
            onward = outlook.aim.victory == "research" and rank < self._tuning.trees
            for each in tree:
                if not each.needs or each.needs in known:
                    later = [values[t.id] - t.cost for t in tree if t.needs == each.id]
                    value = values[each.id] + max([0, *later]) / 2
                    yield Want(c.Research(each.id), value, f"Research {each.name}", onward)

    def _growth(self, system: System, stage: Stage) -> Want:
        outlook, appraisal = self._outlook, self._appraisal
        old, new = self._tuning.stages[system.stage], self._tuning.stages[stage]
        value = (new.income - old.income) * outlook.horizon
        value += (new.supply - old.supply) * appraisal.berth
        if not any(reached(each.stage, stage) for each in self._systems):
            cards = [card for card in self._colour.cards if card.needs == stage != "nexus"]
            value += sum(map(appraisal.card, cards))
        if system in self._yards and any(k.stage == stage for k in self._tuning.classes.values()):
            first = not any(reached(yard.stage, stage) for yard in self._yards)
            value += (5 if first else 1) * appraisal.berth
        kind = None
        if stage == STAGES[-1]:
            worth, kind = max((self._nexus(system, kind), kind) for kind in COLOURS)
            value += worth
        value *= outlook.whim(stage, *system.cell)
        advice = f"Grow {system.name} to {stage}"
        return Want(c.Grow(system.cell, kind), value, advice, system.cell in outlook.aim.steps)

    def _nexus(self, system: System, kind: Colour) -> float:
        card = self._scene.setup.catalogue.colours[kind].nexus
        if any(each.nexus == kind for each in self._systems):
            return self._appraisal.effects([e for e in card.effects if e.here], system)
        own = self._colour.cards if kind == self._colour.colour else ()
        unlocked = [each for each in own if each.needs == "nexus"]
        return sum(self._appraisal.card(each, system) for each in (card, *unlocked))

    def _improvements(self, system: System) -> Iterator[Want]:
        outlook, cards = self._outlook, self._tuning.improvements
        homeless = not any("capital" in each.improvements for each in self._systems)
        for marker, card in cards.items():
            if marker in system.improvements or (marker == "capital" and not homeless):
                continue
            effects = [effect for effect in card.effects if effect.rule != "repair"]
            value = self._appraisal.effects(effects, system)
            if any(effect.rule == "yard" for effect in effects):
                value += self._yard(system)
            if marker == "capital":
                value += DECISIVE / 10
            value *= outlook.whim(marker, *system.cell)
            yield Want(c.Improve(system.cell, marker), value, f"Give {system.name} a {card.name}")

    def _yard(self, system: System) -> float:
        """One is needed, and another is worth having near the front if it can build big ships."""
        if not self._yards:
            return DECISIVE / 4
        board = self._scene.setup.board
        if nearest(board, system.cell, [yard.cell for yard in self._yards]) < _FORWARD:
            return 0
        now = min(nearest(board, yard.cell, self._front) for yard in self._yards)
        saved = max(0, now - nearest(board, system.cell, self._front)) + 1
        return min(saved, _FORWARD) * self._appraisal.berth * STAGES.index(system.stage) * _YARD
