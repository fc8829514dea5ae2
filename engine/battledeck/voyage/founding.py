"""The first turn of a career."""

from itertools import count

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.value import put
from battledeck.voyage import auctions, crew, depths, living, posts, ships
from battledeck.voyage.folds import changed
from battledeck.voyage.ores import COMMON, added, ore_of
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH, sky_for
from battledeck.voyage.starts import Deposit, Module, Start, Wreck
from battledeck.voyage.state import Captain, Career, Part, Secret, Standing, World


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


def _endowed(setup: Setup, world: World, seat: int, given: Start) -> World:
    captain, ids = world.captains[seat], count(world.serial)
    sky, until = sky_for(world.sky, setup.catalogue.almanac), setup.tuning.mining.secret_lasts

    def part(module: Module) -> Part:
        return Part(next(ids), module.type, module.tech)

    def deposit(each: Deposit) -> Secret:
        star = sky.nearest(*each.near)
        ore = ore_of(star.letter, each.level)
        return Secret(next(ids), "exploration", star.id, (seat,), until, ore, each.units)

    def wreck(each: Wreck) -> Secret:
        found, star = part(each), sky.nearest(*each.near)
        return Secret(found.id, "salvage", star.id, (seat,), until, part=found)

    world = changed(
        world,
        seat,
        parts=(*captain.parts, *map(part, given.modules)),
        spares=(*captain.spares, *map(part, given.spares)),
        ore=added(captain.ore, given.ore),
        credits=captain.credits + given.credits,
        truce=max(captain.truce, given.truce),
    )
    secrets = (*world.secrets, *map(deposit, given.deposits), *map(wreck, given.wrecks))
    return replace(world, secrets=secrets, serial=next(ids))


def _introduced(setup: Setup, world: World, seat: int, given: Start) -> World:
    """What is given in a system that is off counts for nothing."""
    known = (*world.captains[seat].met, *given.met)
    world = changed(world, seat, met=tuple(each for each in setup.systems if each in known))
    if "peoples" not in setup.systems:
        return world
    peoples = world.peoples
    gains = {id: peoples.standing(seat, id) + more for id, more in given.influence.items()}
    influence = put(peoples.influence, seat, peoples.influence[seat] | gains)
    return replace(world, peoples=replace(peoples, influence=influence))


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
    world = World(
        sky,
        tuple(captains),
        (),
        posts.founded(setup, sky_for(sky, setup.catalogue.almanac), Dice(sky, "posts")),
        tuple(auctions.earths_lot(setup, deep, 1 + n, serial + n) for n in range(ahead)),
        serial + ahead,
        visits={EARTH: 1},
    )
    for given in setup.starts:
        for seat in given.seats:
            world = _endowed(setup, world, seat, given)
    scores = (ships.worth(setup, captain) // tuning.credits_a_point for captain in world.captains)
    world = replace(world, standings=tuple(Standing(score=score) for score in scores))
    career = Career(setup, seed, deep, world, (None,) * len(seats))
    chart = {EARTH: depths.sighting(career, 0, EARTH)}
    charted = tuple(replace(captain, chart=chart) for captain in world.captains)
    career = replace(career, world=replace(world, captains=charted))
    world = living.founded(career)
    for given in setup.starts:
        for seat in given.seats:
            world = _introduced(setup, world, seat, given)
    return replace(career, world=world)
