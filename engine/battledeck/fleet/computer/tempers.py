"""What each temperament leans toward in a fleet battle."""

from typing import NamedTuple

from battledeck.fleet.modules import BANDS, Band


class Temper(NamedTuple):
    bands: dict[Band, float] = dict.fromkeys(BANDS, 1)
    """What fire in each band seems to be worth."""
    caution: float = 1
    """What the fire that it takes seems to cost."""
    predatory: bool = False
    """Whether it hunts whatever is easiest to finish, and draws off once it has fired."""


TEMPERS = {
    "": Temper(),
    "brawler": Temper({"short": 2, "medium": 1, "long": 0.6}, caution=0.25),
    "sniper": Temper({"short": 0.55, "medium": 1, "long": 1.5}, caution=1.5),
    "raider": Temper(predatory=True),
}
