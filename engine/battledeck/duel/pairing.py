"""Fleets in duels: who meets whom."""

from battledeck.duel.state import AnyDuel, Bout, Range, fleets
from battledeck.fleet.ship import Module, Ship


def hits(module: Module, at: Range | None = None) -> int:
    """What one card of a module makes: at a range, or at whichever suits it."""
    arm = module.type.weapon or module.type.troops
    return arm.hits * module.level if arm and (at is None or at in arm.bands) else 0


def power(ship: Ship, at: Range | None = None) -> int:
    return sum(hits(module, at) * module.cards for module in ship.modules)


def pair_off(scene: AnyDuel) -> tuple[Bout, ...]:
    """The strongest fleets meet, and within them ships of equal rank. The rest meet nobody."""
    ranked = sorted(fleets(scene), key=lambda fleet: -sum(power(scene.ships[id]) for id in fleet))
    ours, theirs = ([f for f in ranked if scene.ships[f[0]].seat == seat] for seat in (0, 1))
    return tuple(
        Bout(pair)
        for first, second in zip(ours, theirs, strict=False)
        for pair in zip(first, second, strict=False)
    )
