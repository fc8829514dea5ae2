"""The skin of each ruleset that has a kit."""

from battledeck_qt.fleet.skin import SKIN as FLEET
from battledeck_qt.skirmish.skin import SKIN as SKIRMISH

SKINS = {"fleet": FLEET, "skirmish": SKIRMISH}
