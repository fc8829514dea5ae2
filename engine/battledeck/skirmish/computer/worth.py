"""What blows, acts and aspects are worth, in build points, judged from their data alone."""

from functools import cached_property
from typing import get_args

from msgspec.structs import replace

from battledeck.skirmish import stats
from battledeck.skirmish.attack import Exchange
from battledeck.skirmish.attributes import AttackKind
from battledeck.skirmish.compendium import HIDDEN, PANICKED
from battledeck.skirmish.computer.builds import build_of, weakness
from battledeck.skirmish.computer.missions import importance
from battledeck.skirmish.computer.outlook import outlook
from battledeck.skirmish.computer.styles import Style
from battledeck.skirmish.effects import Act, Effect, layered
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.odds import attack_odds
from battledeck.skirmish.state import Scene

PRESENCE = 10
"""What any character is worth beyond its price, for taking turns and blocking the way."""
INJURY = 1.3
"""Against a point of Stress."""
FELLING = 0.6
"""Of a character's worth, beyond the damage that does it."""
RECOVERY, FATIGUE, TOKEN = 0.35, 0.4, 0.3
"""Against damage dealt. They win nothing by themselves, and may never be needed."""
FADING = 0.9
"""What is left of its care for itself after each round, or the last two would rest for ever."""
TIME, PUSH = 0.06, 0.015
"""Of a character's worth, for a point and for a cell."""

# An aspect is worth a share of its bearer for each turn.
HORIZON = 2.5
"""The most turns that count."""
LEAST, HELPLESS, NEW_ABILITY, UNSEEN = 0.01, 0.22, 0.02, 0.01
SOMETIMES = 0.5
"""For an effect with a condition, or one that waits for an event."""
ATTACKING = 0.04
"""For a point on the roll of its usual attack."""
STATS: dict[str, float] = {
    "time": TIME,
    **dict.fromkeys(("ref", "defence"), 0.035),
    **dict.fromkeys(("cca", "rca", "str", "hands"), 0.04),
    **dict.fromkeys(("mov", "pow", "for"), 0.02),
    **dict.fromkeys(("damage", "armour"), 0.008),
    **dict.fromkeys(("vigor", "ego", "endurance", "stress", "fatigue", "shielding"), 0.002),
    **dict.fromkeys(get_args(AttackKind), 0.001),
    "pain": -0.0004,
}
OTHER_STAT = 0.004


class Worth:
    """Each value is to the character concerned, so that harm is negative."""

    def __init__(self, scene: Scene, fighter: Fighter, style: Style) -> None:
        self.scene, self.fighter, self.style = scene, fighter, style
        self.build = build_of(scene, fighter)
        self.whole = (fighter.points + PRESENCE) * importance(scene, fighter)
        self.point = self.whole / self.build.life
        """Of damage."""
        if style.finishing:
            self.point *= 1 + style.finishing * weakness(scene, fighter)

    @cached_property
    def _panic(self) -> float:
        return self.gaining(PANICKED, 1)

    def attacked(self, exchange: Exchange) -> float:
        attack = exchange.attack
        if attack.kind == "transformation":
            odds = attack_odds(exchange)
            strength = 1 + int(odds.margin) // self.scene.tuning.margin_step
            return odds.hit * self.gaining(attack.aspect, strength) if attack.aspect else 0
        seen = outlook(exchange)
        value = -self.point * (seen.soaked + INJURY * seen.injury)
        value -= FELLING * self.whole * seen.fells
        if seen.panics:
            value += seen.panics * self._panic
        return value + (seen.pierces * self.gaining(attack.aspect, 1) if attack.aspect else 0)

    def act(self, act: Act) -> float:
        """For as much of it as there is room for."""
        fighter, amount, most = self.fighter, act.amount, self.scene.tuning.most_tokens
        match act.does:
            case "attach":
                return self.gaining(act.aspect, amount)
            case "detach":
                held = fighter.strength(act.aspect)
                return -self._having(act.aspect, held) if held else 0
            case "stress":
                amount = min(amount, fighter.stress_lost)
            case "fatigue":
                amount = min(amount, fighter.fatigue_lost)
            case "advantage":
                amount = max(-fighter.advantages, min(amount, most - fighter.advantages))
            case "disadvantage":
                amount = max(-fighter.disadvantages, min(amount, most - fighter.disadvantages))
        return amount * self._unit(act)

    def spending(self, advantages: int, fatigue: int) -> float:
        """As a cost, which is positive. Fatigue is dearer as it runs out."""
        value = advantages * self._unit(Act("advantage")) if advantages else 0
        if fatigue:
            left = max(1, stats.fatigue(self.scene, self.fighter))
            value += fatigue * FATIGUE * self.point * (1 + self.fighter.fatigue_lost / left)
        return value

    def gaining(self, aspect: str, strength: int) -> float:
        fighter, book = self.fighter, self.scene.book
        if (held := fighter.strength(aspect)) >= strength:
            return 0
        if any(aspect in book.aspect(other.id).immune for other in fighter.aspects):
            return 0
        return self._having(aspect, strength) - (self._having(aspect, held) if held else 0)

    def _unit(self, act: Act) -> float:
        """For each point of an act's amount."""
        match act.does:
            case "advantage" | "disadvantage":
                token = TOKEN * self.scene.tuning.token * self.point * FADING**self.scene.round
                return self.style.tokens * (token if act.does == "advantage" else -token)
            case "stress":
                need = (1 + self.fighter.stress_lost / self.build.life) * FADING**self.scene.round
                return self.point * (self.style.recovery * RECOVERY * need if act.amount > 0 else 1)
            case "fatigue":
                return self.point * FATIGUE * (RECOVERY if act.amount > 0 else 1)
            case "harm":
                return -self.point
            case "time":
                return TIME * self.whole
            case "push":
                return -PUSH * self.whole
        return 0

    def _having(self, id: str, strength: int) -> float:
        aspect = self.scene.book.aspect(id)
        effects = [effect for effect in aspect.effects if effect.level <= strength]
        share = sum(self._effect(id, effect, strength) for effect in effects)
        share += UNSEEN if id == HIDDEN else 0
        if aspect.exclusive:
            armed = any(self.scene.book.abilities[a].verb == "attack" for a in aspect.abilities)
            share -= 0 if armed else HELPLESS
        elif not aspect.bad:
            share += NEW_ABILITY * len(aspect.abilities)
        spent = any(
            effect.on == "attack" and act.does == "detach" and act.aspect == id
            for effect in effects
            for act in effect.does
        )
        turns = SOMETIMES if spent or id == HIDDEN else min(aspect.lasts or HORIZON, HORIZON)
        return self.whole * turns * (min(share, -LEAST) if aspect.bad else share or LEAST)

    def _effect(self, id: str, effect: Effect, strength: int) -> float:
        """As a share of its bearer, for a turn."""
        often = SOMETIMES if effect.conditional or effect.on not in (None, "turn") else 1
        if not effect.stat:
            # Where an event has another character, what befalls that one is the bearer's gain.
            alone = effect.on in ("turn", "move")
            signs = (1 if alone or act.to == "self" else -1 for act in effect.does)
            values = (act.amount * strength * self._unit(act) for act in effect.does)
            return often * sum(s * v for s, v in zip(signs, values, strict=True)) / self.whole
        base = 0
        if (effect.set, effect.multiply, effect.cap) != (None, 1, None):
            others = tuple(held for held in self.fighter.aspects if held.id != id)
            base = stats.stat(self.scene, replace(self.fighter, aspects=others), effect.stat)
        usual = self.build.arm.attack if self.build.arm else None
        own = usual is not None and usual.kind == effect.stat
        weight = ATTACKING if own else STATS.get(effect.stat, OTHER_STAT)
        return often * (layered(base, [(effect, strength)]) - base) * weight
