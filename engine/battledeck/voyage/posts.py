"""Trading posts, whose prices move with their stock."""

from functools import lru_cache
from math import ceil, floor

from battledeck.core.dice import Dice
from battledeck.mechanics.market import Order
from battledeck.voyage.ores import COMMON, every_ore, level_of, ore_of
from battledeck.voyage.setup import Setup
from battledeck.voyage.ships import ore_worth
from battledeck.voyage.stars import EARTH, Sky
from battledeck.voyage.state import Post, Scene
from battledeck.voyage.tuning import Dealers

_NEAREST = 5
"""Parsecs from Earth."""
_FATHOMS = 4
"""A price is never halved or doubled more often than this."""
_COMMON_DEPTH = 5
"""X1 comes in bulk, so its lots and its dealers' depth are so many times larger."""
_KEPT = 512
"""Ladders. Every computer captain reads every post's, each turn."""


def founded(setup: Setup, sky: Sky, dice: Dice) -> tuple[Post, ...]:
    """Earth's, and then the others. Every second one pays well, for an ore from elsewhere."""
    trade, letters = setup.tuning.trade, setup.catalogue.almanac.letters

    def post(star: int, ore: str, percent: int) -> Post:
        usual = (trade.earth if star == EARTH else trade.post).stock[level_of(ore) - 1]
        return Post(star, ore, max(1, ore_worth(setup, ore) * percent), usual, usual)

    posts = [post(EARTH, ore, 100) for ore in every_ore(letters)]
    near = sky.around(EARTH, trade.post_reach)
    stars = dice.shuffled(s for s in near if s.shines and s.distance(sky.star(EARTH)) >= _NEAREST)
    for number, star in enumerate(stars[: trade.posts]):
        level = 2 + dice.below(2)
        if number % 2:
            posts.append(post(star.id, ore_of(star.letter, level), 100**2 // trade.post_bias))
        else:
            wanted = dice.choice(letters.replace(star.letter, "") or letters)
            posts.append(post(star.id, ore_of(wanted, level), trade.post_bias))
    return tuple(posts)


def post_at(scene: Scene, star: int, ore: str) -> Post | None:
    return next((post for post in scene.world.posts if post.star == star and post.ore == ore), None)


def bulk_of(ore: str) -> int:
    return _COMMON_DEPTH if ore == COMMON else 1


def ladder(setup: Setup, post: Post) -> tuple[list[Order], list[Order]]:
    """Its bids and its offers, each from the best. Every lot moves the price of the next."""
    trade = setup.tuning.trade
    dealers = trade.earth if post.star == EARTH else trade.post
    bids, offers = _ladder(post, dealers, trade.lot, trade.rungs)
    return list(bids), list(offers)


@lru_cache(_KEPT)
def _ladder(post: Post, dealers: Dealers, lot: int, rungs: int) -> tuple[list[Order], list[Order]]:
    lot *= (bulk := bulk_of(post.ore))

    def price(stock: int, margin: int) -> float:
        fathoms = max(-_FATHOMS, min(_FATHOMS, (post.usual - stock) / (dealers.depth * bulk)))
        return float(post.worth * 2**fathoms * (100 + margin) / 100**2)

    steps = range(0, rungs * lot, lot)
    bids = [(lot, floor(price(post.stock + step, -dealers.spread))) for step in steps]
    offers = [
        (min(lot, post.stock - step), ceil(price(post.stock - step, dealers.spread)))
        for step in steps
        if step < post.stock
    ]
    return [bid for bid in bids if bid[1]], offers


def restocked(scene: Scene) -> dict[int, int]:
    """Each stock drifts back to the usual: this is where ore enters and leaves the markets."""
    recovery, stocks = scene.setup.tuning.trade.recovery, {}
    for place, post in enumerate(scene.world.posts):
        if gap := post.usual - post.stock:
            step = max(1, abs(gap) * recovery // 100)
            stocks[place] = post.stock + (step if gap > 0 else -step)
    return stocks
