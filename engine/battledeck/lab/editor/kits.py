"""The rulesets whose scenarios can be edited."""

from battledeck.lab.editor.fleet import FleetKit
from battledeck.lab.editor.kit import Kit
from battledeck.lab.editor.skirmish import SkirmishKit

KITS: dict[str, type[Kit]] = {"fleet": FleetKit, "skirmish": SkirmishKit}
