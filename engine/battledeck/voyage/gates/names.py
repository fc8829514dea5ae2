"""Names for new companies."""

from itertools import count

from battledeck.voyage.state import Scene

_TRADES = ("Lines", "Transit", "Portals", "Gateways", "Crossings", "Express", "Starways")
_LONGEST = 20
"""Letters of a founder's name."""


def fresh_name(scene: Scene, seat: int) -> str:
    """After its founder, and unlike that of any other."""
    founder = (scene.setup.sides[seat].split() or ["Star"])[-1][:_LONGEST]
    taken = {each.name.casefold() for each in scene.world.exchange.companies}
    names = (
        f"{founder} {_TRADES[(seat + n) % len(_TRADES)]}" + f" {n}" * (n >= len(_TRADES))
        for n in count()
    )
    return next(name for name in names if name.casefold() not in taken)
