"""The first turn of a career."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.voyage import auctions, crew, depths, posts, ships
from battledeck.voyage.ores import COMMON, added
from battledeck.voyage.stars import EARTH, sky_for
from battledeck.voyage.state import Captain, Career, Part, Setup, Standing, World


def new_captain(setup: Setup, seat: int, serial: int, dice: Dice) -> Captain:
    """Its officer has the id `serial`, and its modules those that follow."""
    figures = setup.tuning.ships
    return Captain(
        seat,
        EARTH,
        tuple(Part(id, type) for id, type in enumerate(figures.modules, serial + 1)),
        ore=added({}, {COMMON: figures.ore}),
        officers=(crew.new_officer(setup, serial, setup.profiles[seat].officer, dice),),
        credits=figures.credits,
    )


def start(setup: Setup, seed: int) -> Career:
    galaxy, tuning, seats = (
        seed if setup.galaxy is None else setup.galaxy,
        setup.tuning,
        range(len(setup.profiles)),
    )
    sky, deep = (Dice(galaxy, layer).below(10**9) for layer in ("sky", "depths"))
    each = len(tuning.ships.modules) + 1
    captains = [new_captain(setup, seat, seat * each, Dice(seed, "crew", seat)) for seat in seats]
    serial, ahead = len(seats) * each, tuning.trade.lots_ahead
    standing = Standing(score=ships.worth(setup, captains[0]) // tuning.credits_a_point)
    world = World(
        sky,
        tuple(captains),
        (standing,) * len(seats),
        posts.founded(setup, sky_for(sky, setup.catalogue.almanac), Dice(sky, "posts")),
        tuple(auctions.earths_lot(setup, deep, 1 + n, serial + n) for n in range(ahead)),
        serial + ahead,
        visits={EARTH: 1},
    )
    career = Career(setup, seed, deep, world, (None,) * len(seats))
    chart = {EARTH: depths.sighting(career, 0, EARTH)}
    charted = tuple(replace(captain, chart=chart) for captain in captains)
    return replace(career, world=replace(world, captains=charted))
