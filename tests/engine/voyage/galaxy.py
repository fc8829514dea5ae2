"""Living galaxies set up for a test."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.value import put
from battledeck.voyage import crew
from battledeck.voyage.commands import Commit
from battledeck.voyage.events import Thwarted
from battledeck.voyage.gates.records import GATE, PAR, Company
from battledeck.voyage.invasions.records import Invasion, Raider
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.senate.records import Holder, Office, Senator
from tests.engine.voyage import staging
from tests.engine.voyage.staging import told, turn, with_captain, with_world


def living(captains=2, seed=1, without=(), **options):
    """With every system on, and met by everyone."""
    state = staging.career(captains, seed, without=without, **options)
    for seat in range(captains):
        state = with_captain(state, seat, met=state.setup.systems)
    return state


def legislated(state, section, **figures):
    """With some of the laws' numbers changed."""
    laws = state.setup.laws
    laws = replace(laws, **{section: replace(getattr(laws, section), **figures)})
    catalogue = replace(state.setup.catalogue, laws=laws)
    return replace(state, setup=replace(state.setup, catalogue=catalogue))


def with_pod(state, people="athenians", star=None, **fields):
    """At the first captain's star by default. It is the last of the world's."""
    world = state.world
    star = world.captains[0].star if star is None else star
    wish = next(each.id for each in state.setup.gazetteer.wishes if each.role == "sensor")
    pod = replace(Pod(world.serial, people, star, world.turn + 9, wish, "navigation"), **fields)
    peoples = replace(world.peoples, pods=(*world.peoples.pods, pod))
    return with_world(state, peoples=peoples, serial=world.serial + 1)


def with_influence(state, seat=0, **peoples):
    old = state.world.peoples
    influence = put(old.influence, seat, old.influence[seat] | peoples)
    return with_world(state, peoples=replace(old, influence=influence))


def with_officers(state, seat, count):
    """So many more."""
    ids = range(state.world.serial, state.world.serial + count)
    new = (crew.new_officer(state.setup, id, "science", Dice(id, "crew")) for id in ids)
    state = with_captain(state, seat, officers=(*state.world.captains[seat].officers, *new))
    return with_world(state, serial=ids.stop)


def with_senate(state, **changes):
    return with_world(state, senate=replace(state.world.senate, **changes))


def with_mood(state, people, **changes):
    moods = state.world.senate.moods
    return with_senate(state, moods=moods | {people: moods[people]._replace(**changes)})


def _hired(state, seat):
    state = with_officers(state, seat, 1)
    officer = state.world.captains[seat].officers[-1]
    return state, Holder(seat, officer.id, officer.name)


def with_senators(state, **seats):
    """By people, from the most senior. Each is a new officer of a captain's."""
    for people, seat in seats.items():
        state, holder = _hired(state, seat)
        state = with_senate(state, senators=(*state.world.senate.senators, Senator(people, holder)))
    return state


def with_office(state, title="Consul", seat=0, purse=0):
    state, holder = _hired(state, seat)
    return with_senate(state, offices=(*state.world.senate.offices, Office(title, holder, purse)))


def with_company(state, name="Acme", holdings=None, gates=(), **fields):
    """Its capital is whatever backs its shares. Its chair is the first of its holders."""
    holdings = holdings or {0: 10 * len(gates) + 1}
    capital = PAR * sum(holdings.values()) - GATE * len(gates)
    exchange = state.world.exchange
    fields = {"gates": tuple(gates), "livery": len(exchange.companies), **fields}
    company = Company(name, next(iter(holdings)), holdings, capital, **fields)
    return with_world(state, exchange=replace(exchange, companies=(*exchange.companies, company)))


def invaded(state, *stars, tech=4):
    """By a fleet that has just come, with a raider at each of some stars."""
    now, raiders = state.world.turn, tuple(Raider(n, star) for n, star in enumerate(stars, 1))
    return with_world(state, invasion=Invasion("Reaper", tech, now, now, raiders, len(raiders)))


def business(*orders):
    return Commit(business=orders)


def doing(state, *orders, seat=0):
    """A turn in which one captain does some business. Gives the record."""
    return turn(state, *[Commit()] * seat, business(*orders))


def thwarted(record, seat=0):
    return [event.reason for event in told(record, Thwarted, seat)]
