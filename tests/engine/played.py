"""Whole games, by random play or by the computer. Each is played once, and shared."""

from functools import cache
from random import Random

from msgspec.structs import fields

import battledeck
from battledeck.files.games import begin, prepare
from battledeck.rulesets import RULESETS
from tests.engine.campaign import random_play as campaign
from tests.engine.conquest import random_play as conquest
from tests.engine.duel import random_play as duel
from tests.engine.fleet import random_play as fleet
from tests.engine.skirmish import random_play as skirmish
from tests.engine.variants.effort import random_play as effort
from tests.engine.variants.passes import random_play as passes
from tests.engine.voyage import random_play as voyage

RANDOM_PLAY = {
    "fleet": fleet,
    "duel": duel,
    "effort": effort,
    "pass": passes,
    "skirmish": skirmish,
    "campaign": campaign,
    "conquest": conquest,
    "voyage": voyage,
}

_DOCUMENTS = fleet.LIBRARY.documents("scenarios")
SCENARIOS = {id: document.kind.ruleset for id, document in _DOCUMENTS.items()}
GAMES = {**SCENARIOS, **{f"mustered-{name}": name for name in RANDOM_PLAY}}
SAMPLE = [
    *("gridlock", "grand-larceny", "last-ferry", "the-vault", "toll-gate", "mustered-fleet"),
    *("affair-of-honour", "mustered-duel"),
    *("smugglers-moon", "mustered-effort"),
    *("running-the-gauntlet", "mustered-pass"),
    *("airlock", "blackwater-fen", "the-pump-house"),
    "mustered-campaign",
    *("the-narrows", "mustered-conquest"),
    "mustered-voyage",
]
"""The games that costly tests run on. Between them, they have all the `features` of any game."""
WITH_DECKS = [id for id in SAMPLE if GAMES[id] in ("fleet", "duel")]
SEED = 11
MOST_STEPS = 2000


def opened(id, seed=SEED):
    if id in SCENARIOS:
        return begin(*prepare(_DOCUMENTS[id], fleet.LIBRARY), seed)
    return begin(RULESETS[GAMES[id]], RANDOM_PLAY[GAMES[id]].mustered(), seed)


def features(id):
    """A game's ruleset with its board's shape, each kind of goal, and each option that it sets."""
    game = opened(id)
    setup = game.ruleset.setup_of(game.state)
    options = {field.name for field in fields(setup) if _is_set(field, getattr(setup, field.name))}
    goals = {getattr(goal, "goal", type(goal).__name__) for goal in getattr(setup, "goals", ())}
    shape = setup.board.shape if hasattr(setup, "board") else "no board"
    crowd = ["more than two sides"] * (len(setup.sides) > 2)
    return {(GAMES[id], feature) for feature in (shape, *goals, *options, *crowd)}


def _is_set(field, value):
    return not field.required and field.name != "round_limit" and value != field.default


def step(game, player):
    """One seat acts. Its choice depends only on how far the game has got, so it can be repeated."""
    seed = game.seating.seed
    random = Random(f"{seed} {game.history.cursor}")
    seat = random.choice(game.to_act)
    if player == "random":
        view = game.view(seat)
        commands = RANDOM_PLAY[view.ruleset].commands(view, random)
    else:
        commands = battledeck.bot(player, seed + seat).choose(game.view(seat))
    game.submit(seat, *commands)


def played(id, player, seed=SEED):
    return _played(id, player, seed)


@cache
def _played(id, player, seed):
    game = opened(id, seed)
    while not game.finished and game.history.cursor < MOST_STEPS:
        step(game, player)
    return game


def events_of(game):
    return [event for step in range(len(game.history)) for event in game.history[step].events]


def sampled(items, count):
    """The first, the last, and others evenly between."""
    last = len(items) - 1
    return [items[index] for index in sorted({last * n // (count - 1) for n in range(count)})]


def digests():
    return {id: [played(id, p).digest() for p in ("random", "normal")] for id in SAMPLE}
