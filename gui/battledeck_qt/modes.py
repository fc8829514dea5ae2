"""The registry of rulesets that the window can show."""

from battledeck_qt.duel.mode import DuelMode
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.shell.mode import Mode
from battledeck_qt.skirmish.mode import SkirmishMode

MODES: dict[str, Mode] = {
    "fleet": FleetMode(),
    "duel": DuelMode(),
    "skirmish": SkirmishMode(),
}
