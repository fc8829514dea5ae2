"""A bench with the built-in library, and the changes that tests make to it."""

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.fleet.craft import Shipwright
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from battledeck.fleet.tuning import TUNING
from battledeck.lab.bench import Bench

CRAFT = Shipwright()
ANVIL, CORONA, RAPIER = (Key(SHIP, id) for id in ("anvil", "corona", "rapier"))
COPY = Key(SHIP, "anvil-copy")
BEAM, BEAM_COPY, RULES = Key(MODULE, "beam"), Key(MODULE, "beam-copy"), Key(TUNING, "fleet")
FRESH = Bench(CRAFT, Stock(), ANVIL, ANVIL)


def setting(*route, to):
    """A change to the design in hand."""
    return lambda bench: bench.turning(bench.design, route, to)


def hot_beam(bench):
    return bench.selecting(BEAM).turning(BEAM, ("rads",), 9)


def mounts(bench, key):
    return {mount.type for mount in bench.stock[key].modules}
