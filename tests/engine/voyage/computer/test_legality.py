"""No computer captain's command is ever refused, whatever the numbers and however many play."""

from random import Random

import msgspec
import pytest
from msgspec import inspect
from msgspec.structs import replace

from battledeck.core.driver import make_bot
from battledeck.core.players import LEVELS
from battledeck.voyage.almanac import CALLINGS, MOST_CAPTAINS
from battledeck.voyage.computer.advice import suggest
from battledeck.voyage.laws import Laws
from battledeck.voyage.ores import every_ore
from battledeck.voyage.stars import id_at
from battledeck.voyage.state import Part
from battledeck.voyage.systems import SYSTEMS
from battledeck.voyage.tuning import VITAL, Tuning
from tests.engine.voyage import galaxy, random_play, staging
from tests.engine.voyage.staging import VOYAGES, view_of

_KEPT = ("youngest", "old", "oldest", "modules", "weights", "escort", "posts", "post_reach")
_KEPT += ("every", "omens", "raiders", "creeds", "cards", "titles", "cover_up", "pod_modules")
_KEPT += ("senator_cards", "office_cards")
"""These are checked against each other or the content, or would only make the test slow."""


def _figure(kind, value, random):
    """Now and then the least or the most that a tuning file may say."""
    match kind:
        case inspect.StructType(fields=fields):
            changed = (each for each in fields if each.name not in _KEPT)
            figures = {f.name: _figure(f.type, getattr(value, f.name), random) for f in changed}
            return replace(value, **figures)
        case inspect.VarTupleType(item_type=item):
            return tuple(_figure(item, each, random) for each in value)
        case inspect.DictType(value_type=item):
            return {key: _figure(item, each, random) for key, each in value.items()}
    return random.choice([kind.ge, kind.le, *[value] * 8])


def _tuning(tuning, random):
    tuning = _figure(inspect.type_info(Tuning), tuning, random)
    plain = replace(tuning.ships, modules=tuning.ships.modules[: tuning.most_modules])
    assert {*VITAL} <= {*plain.modules}
    return msgspec.convert(msgspec.to_builtins(replace(tuning, ships=plain)), Tuning)


def _knocked_about(state, seat, random):
    """With any modules, cards, cargo and purse, at Earth or some way out."""
    catalogue, world = state.setup.catalogue, state.world
    types = [*VITAL, *random.choices(sorted(catalogue.fleet.modules), k=random.randrange(14))]
    parts = tuple(
        Part(id, type, random.randint(1, 6), random.randint(0, 5))
        for id, type in enumerate(types, world.serial)
    )
    fitted = min(random.randint(len(VITAL), len(parts)), state.setup.tuning.most_modules)
    ores = random.sample(every_ore(catalogue.almanac.letters), random.randrange(6))
    state = staging.with_captain(
        staging.with_world(state, serial=world.serial + len(parts)),
        seat,
        parts=parts[:fitted],
        spares=parts[fitted:],
        ore={ore: random.randint(1, 60) for ore in sorted(ores)},
        credits=random.choice((0, 40, 3000, 10**7)),
    )
    return staging.moved(state, id_at(2 * random.randrange(2), 4 * random.randrange(2)), seat)


def _begun(random):
    captains = random.choice((2, 3, 5)) if random.random() < 0.9 else MOST_CAPTAINS
    rules = staging.setup(captains, without=tuple(s for s in SYSTEMS if random.random() < 0.15))
    tuning = _tuning(rules.tuning, random) if random.random() < 0.8 else rules.tuning
    catalogue, limit = replace(rules.catalogue, tuning=tuning), random.choice((None, 33, 100))
    if random.random() < 0.5:
        catalogue = replace(catalogue, laws=_figure(inspect.type_info(Laws), rules.laws, random))
    state = VOYAGES.start(replace(rules, catalogue=catalogue, turn_limit=limit), 1)
    for seat in range(len(rules.profiles)):
        state = staging.with_captain(_knocked_about(state, seat, random), seat, met=rules.systems)
        if "peoples" in rules.systems:
            star, temple = state.world.captains[seat].star, "religion" in rules.systems
            state = galaxy.with_pod(
                state,
                "romans",
                star,
                temple=temple,
                leaves=40,
                boon=random.choice(("join", "salvage")),
            )
            state = galaxy.with_influence(state, seat, romans=random.choice((-5, 3, 500)))
    return staging.with_world(state, turn=30)


def check_from(seed, turns=4):
    """The computer's orders are always checked, and are played about as often as random ones."""
    state = _begun(random := Random(seed))
    while state.world.turn < 30 + turns and not (state.outcome or state.world.fight):
        given = []
        for seat in range(len(state.world.captains)):
            view, level = view_of(state, seat), random.choice(list(LEVELS))
            bot = make_bot(VOYAGES, f"{level}:{random.choice(('', *CALLINGS))}", seed)
            (orders,) = bot.choose(view) if random.random() < 0.8 else [suggest(view).orders]
            VOYAGES.check(state, seat, orders)
            given.append(orders if random.random() < 0.6 else random_play.orders(view, random))
        state = staging.turn(state, *given).state


@pytest.mark.parametrize("seed", range(12))
def test_no_command_is_refused(seed):
    check_from(seed)
