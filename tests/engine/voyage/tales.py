"""Episodes for tests, and rows of them."""

from msgspec.structs import replace

from battledeck.voyage.episodes import Adventure, Brawl, Cost, Episode, Reward, Risk
from battledeck.voyage.state import Sighting, Site
from tests.engine.voyage.staging import with_captain

TOLL = Episode("toll", "The Toll", 2, cost=Cost(credits=20, ore=3, months=4))
FALL = Episode("fall", "The Drop", 3, risk=Risk("injury", "A fall", 12))
BRAWL = Episode("brawl", "The Wolf", 5, fight=Brawl(("grey-wolf",)))
CASH = Episode("cash", "The Purse", -3, reward=Reward(credits=90))
ORE = Episode("ore", "The Seam", -2, reward=Reward(ore=10))
RECRUIT = Episode("recruit", "The Hermit", -2, reward=Reward(recruit=True))


def with_row(state, *episodes):
    """An adventure at the first ship's star."""
    row, catalogue = tuple(each.id for each in episodes), state.setup.catalogue
    catalogue = replace(
        catalogue,
        episodes=catalogue.episodes | {each.id: each for each in episodes},
        adventures=catalogue.adventures | {"outing": Adventure("outing", "An Outing", row)},
    )
    state = replace(state, setup=replace(state.setup, catalogue=catalogue))
    captain = state.world.captains[0]
    season = (old := captain.chart[captain.star].site) and old.season
    sighting = Sighting(state.world.turn, site=Site("outing", row, season or 0))
    return with_captain(state, chart={**captain.chart, captain.star: sighting})


def site_of(state):
    captain = state.world.captains[0]
    return captain.chart[captain.star].site
