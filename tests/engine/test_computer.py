"""The computer in the built-in scenarios: it uses every rule, and cannot be second-guessed."""

from itertools import pairwise

import pytest

import battledeck
from battledeck.core.players import LEVELS
from battledeck.duel import events as duel
from battledeck.fleet import events as ev
from tests.engine.played import RANDOM_PLAY, SEED, events_of, opened, played

TRIES = 40
"""Seeds to look through. Each search stops at the first that will do."""


def any_event(kind, wanted=lambda *_: True):
    return lambda event, state: isinstance(event, kind) and wanted(event, state)


def primes(role):
    return any_event(ev.Primed, lambda e, state: state.ships[e.ship].modules[e.module].is_a(role))


def cuts_a_corner(event, state):
    grid = state.setup.board.grid
    return not event.card and any(grid.range(a, b) > 1 for (a, _), (b, _) in pairwise(event.path))


def has_a_condition(event, _):
    return any(getattr(card, "when", None) for card in event.deck)


USES = {
    "officer cards": ("first-blood", any_event(ev.Altered, lambda event, _: event.card)),
    "conditions": ("the-vault", any_event(ev.DeckLoaded, has_a_condition)),
    "critical dice": ("the-vault", any_event(ev.Altered, lambda event, _: not event.card)),
    "cloaks": ("the-vault", primes("cloak")),
    "sensors": ("the-vault", primes("sensor")),
    "tunnel drives": ("the-vault", any_event(ev.Moved, cuts_a_corner)),
    "Hack": ("the-vault", any_event(ev.Hacked)),
    "Treat": ("prize-crew", any_event(ev.Treated)),
    "aimed fire": ("gridlock", any_event(ev.Hit, lambda event, _: event.stripped)),
    "Capture": ("prize-crew", any_event(ev.Boarded, lambda event, _: event.taken)),
    "Jump out": ("last-ferry", any_event(ev.Jumped)),
    "counters": ("long-night", any_event(ev.Struck)),
    "Intercept": ("long-night", any_event(ev.Intercepted)),
    "holding cells": ("toll-gate", any_event(ev.Held)),
    "a duel's officer cards": ("affair-of-honour", any_event(ev.Altered)),
    "a duel's sensors": ("cloak-and-lantern", primes("sensor")),
    "a duel's cloaks": ("cloak-and-lantern", primes("cloak")),
    "a duel's Capture": ("the-lists", any_event(ev.Boarded)),
    "Open or Close": ("the-lists", any_event(duel.Raced)),
    "Cover": ("the-lists", any_event(duel.Covered)),
}


@pytest.mark.parametrize("rule", USES)
def test_it_uses_each_rule(rule):
    scenario, shows_it = USES[rule]
    games = (played(scenario, "normal", seed) for seed in range(SEED, SEED + TRIES))
    assert any(shows_it(event, game.state) for game in games for event in events_of(game))


@pytest.mark.parametrize("scenario", ["first-blood", "gridlock", "toll-gate", "the-lists"])
def test_its_opening_plan_varies_with_its_seed_and_with_nothing_else(scenario):
    game = opened(scenario)

    def plans(seed):
        return [battledeck.bot("normal", seed).choose(game.view(seat)) for seat in game.to_act]

    first = plans(0)
    assert plans(0) == first
    assert any(plans(seed) != first for seed in range(1, TRIES))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("scenario", ["first-blood", "affair-of-honour", "airlock"])
def test_its_orders_do_not_change_with_a_rivals_secrets_or_the_coming_dice(scenario, level):
    game, bot = played(scenario, "normal"), battledeck.bot(level, 3)
    ruleset, state = game.ruleset, game.state_at(min(3, len(game.history) - 2))
    seat = ruleset.status(state).to_act[0]
    other = RANDOM_PLAY[ruleset.name].with_other_secrets(state, seat)
    assert other.seed != state.seed
    orders = bot.choose(ruleset.view(state, seat))
    assert orders
    assert bot.choose(ruleset.view(other, seat)) == orders


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("scenario", ["first-blood", "affair-of-honour"])
def test_its_orders_are_the_same_before_and_after_a_rival_commits(scenario, level):
    game, bot = opened(scenario), battledeck.bot(level, 3)
    before = bot.choose(game.view(1))
    game.submit(0, *bot.choose(game.view(0)))
    assert bot.choose(game.view(1)) == before
