"""The screens of every kind of duel, for a larger game that holds them."""

from battledeck_qt.duel.mode import DuelMode
from battledeck_qt.shell.mode import Mode
from battledeck_qt.variants.effort.mode import EffortMode
from battledeck_qt.variants.passes.mode import PassMode


def duel_modes() -> dict[str, Mode]:
    """By ruleset."""
    return {"duel": DuelMode(), "effort": EffortMode(), "pass": PassMode()}
