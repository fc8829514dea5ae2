"""A galaxy with nothing in it but gate companies, and three captains of means."""

from functools import cache

from msgspec.structs import replace

from battledeck.voyage.gates.records import Mark
from battledeck.voyage.stars import EARTH, id_at
from battledeck.voyage.state import sky_of
from battledeck.voyage.systems import SYSTEMS
from tests.engine.voyage.galaxy import business, living
from tests.engine.voyage.staging import neighbour, turn, with_captain, with_world

RICH = 5000


@cache
def _start(captains, turn_limit):
    without = tuple(each for each in SYSTEMS if each != "gates")
    return living(captains, without=without, turn_limit=turn_limit)


def start(*credits, turn_limit=None):
    """By seat."""
    state = _start(len(credits := credits or (RICH,) * 3), turn_limit)
    for seat, each in enumerate(credits):
        state = with_captain(state, seat, credits=each)
    return state


def _plain_star(x, y):
    markets = {post.star for post in start().world.posts}
    return neighbour(start(), id_at(x, y), wanted=lambda star: star.id not in markets)


NEAR, EAST, WEST = _plain_star(1, 1), _plain_star(14, 0), _plain_star(-14, 0)
FEE = start().setup.laws.gates.fee
POST = next(post for post in start().world.posts if post.star != EARTH)


def name_of(star):
    return sky_of(start()).star(star).name


def meeting(state, *orders):
    """A turn of business, by seat: an order, or a list of any number."""
    lists = (each if isinstance(each, list) else [each] for each in orders)
    return turn(state, *(business(*each) for each in lists))


def company(record, name="Acme"):
    """Of a record or a state."""
    return getattr(record, "state", record).world.exchange.company(name)


def gains(before, record):
    """In credits, by seat."""
    pairs = zip(before.world.captains, record.state.world.captains, strict=True)
    return [now.credits - then.credits for then, now in pairs]


def with_past(state, name, takings, turns):
    """With a chart on which a company has taken so much on each of its last turns."""
    state = with_world(state, turn=max(state.world.turn, turns + 2))
    exchange, now, old = state.world.exchange, state.world.turn, company(state, name)
    marks = tuple(
        Mark(now - 1 - turns + n, old.worth, old.shares, old.price, n * takings)
        for n in range(turns + 1)
    )
    new = replace(old, takings=turns * takings)
    companies = tuple(new if each is old else each for each in exchange.companies)
    charts = {**exchange.charts, name: marks}
    return with_world(state, exchange=replace(exchange, companies=companies, charts=charts))
