"""Random play in every way that a larger game's ships may fight."""

from tests.engine.duel import random_play as duel
from tests.engine.fleet import random_play as fleet
from tests.engine.variants.effort import random_play as effort
from tests.engine.variants.passes import random_play as passes

GUESTS = {"fleet": fleet, "duel": duel, "effort": effort, "pass": passes}
