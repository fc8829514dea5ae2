"""Careers set up for a test, and turns played in them."""

from functools import cache

import msgspec
from msgspec.structs import replace

from battledeck.core.ruleset import Record
from battledeck.fleet.cards import Prime
from battledeck.rulesets import RULESETS
from battledeck.voyage import depths, ships
from battledeck.voyage.almanac import Profile
from battledeck.voyage.commands import Commit
from battledeck.voyage.folds import changed
from battledeck.voyage.scenario import Scenario, prepare
from battledeck.voyage.specialities import SPECIALITIES
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Grade, Part, Secret, Standing, sky_of
from battledeck.voyage.systems import SYSTEMS
from tests.engine.fleet.random_play import LIBRARY

VOYAGES = RULESETS["voyage"]


@cache
def setup(captains=2, without=SYSTEMS, **options):
    """By default with none of a living galaxy's systems."""
    reyes = Profile("Reyes", "Good Intentions")
    scenario = Scenario("Trial", (reyes,), captains - 1, without=without, **options)
    return prepare(scenario, LIBRARY)


def career(captains=2, seed=1, **options):
    return VOYAGES.start(setup(captains, **options), seed)


def tuned(state, section="", **figures):
    catalogue = state.setup.catalogue
    if section:
        figures = {section: replace(getattr(catalogue.tuning, section), **figures)}
    catalogue = replace(catalogue, tuning=replace(catalogue.tuning, **figures))
    return replace(state, setup=replace(state.setup, catalogue=catalogue))


def with_world(state, **changes):
    return replace(state, world=replace(state.world, **changes))


def with_captain(state, seat=0, **changes):
    return replace(state, world=changed(state.world, seat, **changes))


def moved(state, star, *seats):
    """With some ships, by default the first, at a star."""
    for seat in seats or (0,):
        chart = {**state.world.captains[seat].chart, star: depths.sighting(state, seat, star)}
        state = with_captain(state, seat, star=star, chart=chart)
    return state


def neighbour(state, star=EARTH, reach=12, wanted=lambda star: True):
    return next(s for s in sky_of(state).around(star, reach) if s.shines and s.id and wanted(s)).id


def with_parts(state, seat, *types, spare=False):
    """More modules, each a type or a type and a tech level."""
    pairs = [(each, 1) if isinstance(each, str) else each for each in types]
    parts = tuple(Part(id, *pair) for id, pair in enumerate(pairs, state.world.serial))
    captain, field = state.world.captains[seat], "spares" if spare else "parts"
    state = with_captain(state, seat, **{field: (*getattr(captain, field), *parts)})
    return with_world(state, serial=state.world.serial + len(parts))


def with_levels(state, seat=0, **levels):
    """Its first officer has those, and experience enough to keep them for a turn."""
    first, *rest = state.world.captains[seat].officers
    grades = {**first.grades, **{each: Grade(n, n) for each, n in levels.items()}}
    return with_captain(state, seat, officers=(replace(first, grades=grades), *rest))


def with_secret(state, kind, star, seat=0, **fields):
    """The secret is the last of the world's."""
    world = state.world
    secret = Secret(world.serial, kind, star, (seat,), fields.pop("until", 100), **fields)
    return with_world(state, secrets=(*world.secrets, secret), serial=world.serial + 1)


def primes(state, kind, count=1, seat=0):
    """Cards of the best module of a kind first."""
    parts = enumerate(state.world.captains[seat].parts)
    ranked = sorted(parts, key=lambda entry: -entry[1].tech)
    cards = [Prime(n) for n, p in ranked if ships.is_a(state.setup, p, kind) for _ in range(p.held)]
    return tuple(cards[:count])


def submit(state, *turns):
    """Each a seat and a command. Gives the record."""
    record = Record(state, VOYAGES.apply)
    for seat, command in turns:
        VOYAGES.check(record.state, seat, command)
        VOYAGES.execute(record, seat, command)
    return record


def turn(state, *orders):
    """By seat, each a Commit or a deck. The other captains hold."""
    given = [each if isinstance(each, Commit) else Commit(tuple(each)) for each in orders]
    given += [Commit()] * (len(state.world.captains) - len(given))
    return submit(state, *enumerate(given))


def told(record, kind, seat=0):
    """A record's events of a kind, leaving out those of other seats."""
    return [e for e in record.events if isinstance(e, kind) and getattr(e, "seat", seat) == seat]


def view_of(state, seat=0):
    return VOYAGES.view(state, seat)


def reloaded(state):
    """Encoded, decoded and verified, as a save's would be."""
    loaded = msgspec.json.decode(msgspec.json.encode(state), type=VOYAGES.state_type)
    VOYAGES.verify(loaded, loaded)
    return loaded


def reseeded(state, seed):
    """With other dice, in the same galaxy."""
    return replace(state, seed=seed)


def with_standings(state, scores, **tallies):
    """By seat. Each keyword is a speciality, with its table."""
    tables = [tallies.get(each, [0] * len(scores)) for each in SPECIALITIES]
    rows = zip(zip(*tables, strict=True), scores, strict=True)
    return with_world(state, standings=tuple(Standing(row, 0, score) for row, score in rows))
