"""What a loaded conquest must hold, beyond its types."""

from battledeck.conquest.state import Conquest
from battledeck.core.soundness import need


def verify(conquest: Conquest) -> None:
    setup, galaxy = conquest.setup, conquest.galaxy
    need(len(galaxy.realms) == len(setup.sides), "its realms do not match its sides")
    need(all(each.hull in setup.hulls for each in galaxy.vessels), "a hull is not in its catalogue")
