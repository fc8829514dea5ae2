"""The steps that plans are made of: a few cards that do one thing, such as a volley.

Dice choose the details, and favour the sensible ones. A step that a ship cannot take is empty.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.mixing import draw
from battledeck.duel.computer.prospects import counters, toughness
from battledeck.duel.computer.temperaments import RANGES, Temperament
from battledeck.duel.pairing import hits, power
from battledeck.duel.state import Duel, Range, arms, impulse_ready
from battledeck.fleet.cards import Capture, Card, Fire, Prime, SetRange, Special, Treat
from battledeck.fleet.conditions import AtLeast, AtMost, Condition, HasPrimed, Not
from battledeck.fleet.ship import Module

Step = tuple[Card, ...]
Plan = Sequence[Step]

_BARRAGE = 8
"""The most volleys in one."""


class Steps:
    """For either ship in a duel of two."""

    def __init__(self, duel: Duel, id: int, temperament: Temperament, dice: Dice) -> None:
        self.ship, self.enemy = duel.ships[id], duel.ships[1 - id]
        self.bout, self.cards = duel.arena.bouts[0], duel.setup.catalogue.cards
        self.temperament, self.dice = temperament, dice

    def chance(self, chance: float) -> bool:
        return self.dice.fraction() < chance

    def liked_range(self) -> Range:
        """Mostly its favourite, or else one at which it is strong and the enemy is not."""
        if (favourite := self.temperament.favourite(self.ship)) and self.chance(0.8):
            return favourite
        weights = [power(self.ship, at) ** 3 / (power(self.enemy, at) + 1) ** 2 for at in RANGES]
        return RANGES[draw(weights, self.dice)]

    def ranging(self, wanted: Range) -> Step:
        """Sensors or a cloak before the first attack, or else enough impulse to win a race."""
        modules = (*self.ship.modules, *self.enemy.modules)
        matters = any(
            module.cards and hits(module, "short") != hits(module, "long") for module in modules
        )
        if not (matters or self.temperament.range):
            return ()
        if self.bout.range is None and self.chance(0.8):
            cards = self._some("sensor" if wanted == "long" else "cloak", 1 + self.chance(0.2))
            if wanted == "short":
                return cards * any(module.is_a("sensor") for module in self.enemy.modules)
            if cards:
                return cards
        elif self.bout.range == wanted and self.chance(0.85):
            return ()
        lead = impulse_ready(self.bout, self.ship) - impulse_ready(self.bout, self.enemy)
        engines = []
        for card in self._some("impulse", 8):
            if lead > 0 and self.chance(0.75):
                break
            engines.append(card)
            lead += self.ship.modules[card.module].tech
        return (*engines, SetRange(wanted)) if lead > 0 else ()

    def volley(self, plan: Plan, distance: Range) -> Step:
        """Mostly a module's last card stays in it, so that it does not break."""
        size, keep = self.dice.choice((1, 1, 1, 2, 2, 2, 3, 3, 4)), self.chance(0.75)
        if not (cards := self.load(plan, distance, size, keep=keep)):
            return ()
        attack = self.attack(self.ship.modules[cards[0].module].type.role)
        return (*cards, replace(attack, when=self.condition(cards)) if self.chance(0.1) else attack)

    def barrage(self, plan: Plan, distance: Range) -> list[Step]:
        """Every card that it can spare, in even volleys: a plain plan, and often a good one."""
        size, volleys = self.dice.choice((1, 2, 2, 3)), list[Step]()
        while len(volleys) < _BARRAGE and (
            cards := self.load([*plan, *volleys], distance, size, keep=True)
        ):
            volleys.append((*cards, self.attack(self.ship.modules[cards[0].module].type.role)))
        return volleys

    def finisher(self, plan: Plan, distance: Range) -> Step:
        """Cards that are fired if they may end the bout, and otherwise wait for the next turn."""
        cards = self.load(plan, distance, 1 + self.dice.below(4), keep=False, role="weapon")
        return (*cards, Fire(self.enemy.id, when=self._within_reach(cards))) if cards else ()

    def discharge(self, distance: Range) -> Step:
        """An attack with the cards that are primed already."""
        roles = [m.type.role for m in self.ship.modules if m.primed and hits(m, distance)]
        return (self.attack(self.dice.choice(roles)),) if roles else ()

    def load(
        self, plan: Plan, distance: Range, count: int, *, keep: bool, role: str = ""
    ) -> tuple[Prime, ...]:
        """Weapon cards or else troop cards that a plan has not used, mostly the heaviest."""
        modules = self.ship.modules
        spare = [module.held - keep for module in modules]
        for card in (card for step in plan for card in step if isinstance(card, Prime)):
            spare[card.module] -= 1
        appeal = {i: self._appeal(m, distance) for i, m in enumerate(modules) if spare[i] > 0}
        cards = []
        for _ in range(count):
            left = [i for i in appeal if appeal[i] and spare[i] and modules[i].is_a(role)]
            if not left:
                break
            index = left[draw([appeal[i] for i in left], self.dice)]
            spare[index] -= 1
            role = modules[index].type.role
            cards.append(Prime(index))
        return tuple(cards)

    def _appeal(self, module: Module, distance: Range) -> int:
        eager = self.temperament.raids and module.type.troops
        return hits(module, distance) ** 3 * (8 if eager else 1)

    def attack(self, role: str) -> Fire | Capture:
        if role == "troops":
            return Capture(self.enemy.id, self._mark())
        return Fire(self.enemy.id, aim=self._mark() if self.chance(0.6) else None)

    def _mark(self) -> int | None:
        """One of the enemy's weapons, mostly one that is dangerous and soon broken."""
        weights = [
            (hits(module) + 2 * hits(module, self.bout.range)) / module.cards if module.cards else 0
            for module in self.enemy.modules
        ]
        return draw(weights, self.dice) if any(weights) else None

    def condition(self, cards: Sequence[Card]) -> Condition | None:
        """For an attack with these cards: that it may win, breaks nothing, or meets no defence."""
        loaded = [card for card in cards if isinstance(card, Prime)]
        options: list[Condition | None] = [None]
        if loaded:
            module = self.ship.modules[loaded[0].module]
            options += [AtLeast("held", 1, kind=kind) for kind in (module.kind, module.type.role)]
            options.append(self._within_reach(loaded))
        if any(counters(module, self.ship) for module in self.enemy.modules):
            options.append(Not(HasPrimed("defence")))
        return self.dice.choice(options)

    def _within_reach(self, cards: Sequence[Prime]) -> Condition:
        """That the enemy holds about as few weapon cards as these could strip."""
        blows = sum(hits(self.ship.modules[card.module]) for card in cards)
        stripped = blows * arms(self.enemy) // max(1, toughness(self.enemy))
        return AtMost("held", max(0, stripped - self.dice.below(3)), "target", "weapon")

    def defence(self) -> Step:
        useful = self._held(lambda module: counters(module, self.enemy))
        return (Prime(self.dice.choice(useful)),) if useful else ()

    def treatment(self) -> Step:
        bays = self._some("sick-bay", 1 + self.dice.below(3))
        return (*bays, Treat()) if bays and self.ship.design.officers.medical else ()

    def precaution(self) -> Step:
        """Life support against rads, or impulse against a change of range."""
        return self._some(self.dice.choice(("life-support", "impulse")), 1 + self.dice.below(2))

    def special(self, *effects: str) -> Step:
        """A card from the hand: any, or one with an effect that is named."""
        hand = self.ship.hand.drawn + self.ship.hand.kept
        ids = [id for id in hand if not effects or self.cards[id].effect.does in effects]
        if not ids:
            return ()
        id = self.dice.choice(ids)
        effect = self.cards[id].effect
        guns = self._held(lambda module: module.is_a(effect.on) and effect.does == "boost")
        weights = [self._appeal(self.ship.modules[i], self.bout.range or "short") for i in guns]
        return (Special(id, guns[draw(weights, self.dice)] if any(weights) else None),)

    def _some(self, role: str, count: int) -> tuple[Prime, ...]:
        """The best cards of a role, short of breaking a module."""
        modules = self.ship.modules
        best = sorted(self._held(lambda m: m.is_a(role)), key=lambda index: -modules[index].tech)
        return tuple([Prime(i) for i in best for _ in range(modules[i].held - 1)][:count])

    def _held(self, wanted: Callable[[Module], object]) -> list[int]:
        return [i for i, module in enumerate(self.ship.modules) if module.held and wanted(module)]
