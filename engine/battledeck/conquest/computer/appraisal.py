"""What a card is worth to a ruler. It reads the effects, so a player's own cards are valued too."""

from collections.abc import Iterable

from battledeck.conquest.cards import Card, Effect, Rule, reached
from battledeck.conquest.catalogue import Technology
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.state import System, Victory

_SHORTCUTS: dict[Victory, Rule] = {"building": "growth-discount", "research": "research-discount"}
_THRIFT: dict[Rule, float] = {
    "growth-discount": 0.003,
    "research-discount": 0.004,
    "research": 0.02,
}
_ATTACK: dict[Rule, float] = {
    "ship-discount": 0.0045,
    "plunder": 0.012,
    "salvage": 0.025,
    "stack": 0.4,
    "speed": 0.3,
    "tunnel": 0.32,
    "pathfinder": 0.07,
    "gates": 0.12,
    "strength": 0.2,
    "repair": 0.09,
    "deathmoon": 0.25,
}
_DEFENCE: dict[Rule, float] = {
    "hold": 0.05,
    "mines": 0.009,
    "interdict": 0.3,
    "rearguard": 0.04,
}
_BATTLE: dict[Rule, float] = {
    "hull": 0.008,
    "weapons": 0.4,
    "shields": 0.3,
    "thrust": 0.02,
    "ecm": 0.4,
    "gunners": 0.09,
}
"""In these four, one step of a rule is worth such a share of the realm's income."""
_NEW_HULL = 0.06
_HEAD_START = 1.5
"""A stage that comes free also comes early."""
_NARROW = 0.5
"""What is left of an effect that holds only for some ships, or in some places."""


class Appraisal:
    """All values are in tokens, over the rest of the game."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._systems = outlook.scene.galaxy.systems_of(outlook.seat)
        self._colour = outlook.scene.galaxy.realms[outlook.seat].colour
        self._purse = outlook.revenues[outlook.seat] * outlook.horizon
        self.berth = (0.2 + 0.8 * outlook.zeal) * outlook.horizon
        """The supply of one more ship."""

    def technology(self, technology: Technology) -> float:
        hulls = _NEW_HULL * len(technology.designs) * self._outlook.zeal * self._purse
        return hulls + self.card(technology)

    def card(self, card: Card, at: System | None = None) -> float:
        return self.effects(card.effects, at)

    def effects(self, effects: Iterable[Effect], at: System | None = None) -> float:
        return sum([effect.amount * self._step(effect, at) for effect in effects])

    def _step(self, effect: Effect, at: System | None) -> float:
        outlook, rule = self._outlook, effect.rule
        if effect.colour not in (None, self._colour):
            return 0
        if rule in ("income", "trade"):
            return self._places(effect, at) * outlook.horizon
        if rule == "supply":
            return self._places(effect, at) * self.berth
        if rule == "yard" and not effect.here:
            return self._places(effect, at) * self.berth / 4
        if rule == "colonise":
            return self._colonies()
        if rule == _SHORTCUTS.get(outlook.aim.victory):
            return self._saving(effect)
        narrow = effect.here or effect.at_home or effect.ship_class
        return self._share(rule) * self._purse * (_NARROW if narrow else 1)

    def _saving(self, effect: Effect) -> float:
        """One percent of what it has yet to pay for its victory."""
        return self._outlook.aim.price / 100 * (_NARROW if effect.here else 1)

    def _share(self, rule: Rule) -> float:
        zeal, caution = self._outlook.zeal, self._outlook.temper.caution
        haste = self._outlook.skill.haste if rule in ("speed", "tunnel") else 1
        return (
            _THRIFT.get(rule, 0)
            + _ATTACK.get(rule, 0) * zeal * haste
            + _DEFENCE.get(rule, 0) * caution / 1.5
            + _BATTLE.get(rule, 0) * (1 + max(zeal, caution / 2)) / 2
        )

    def _places(self, effect: Effect, at: System | None) -> float:
        """The systems at which it would hold."""
        systems = [at] if effect.here and at else self._systems
        return sum(
            (not effect.stage or reached(system.stage, effect.stage))
            and (effect.here or not effect.improvement or effect.improvement in system.improvements)
            for system in systems
        )

    def _colonies(self) -> float:
        """It expects its share of the provinces that nobody holds."""
        scene = self._outlook.scene
        systems, share = scene.galaxy.systems, 1 / len(scene.galaxy.standing)
        vacant = sum(each.owner is None and each.stage == "province" for each in systems)
        return vacant * share * scene.setup.tuning.stages["minor"].cost * _HEAD_START
