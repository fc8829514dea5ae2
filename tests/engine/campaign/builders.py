"""Campaigns in any condition, made from the three chapters of the fixture, Errand."""

from msgspec.structs import replace

from battledeck.campaign import Launch, Leave
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.core.ruleset import Outcome
from battledeck.core.value import put
from battledeck.files.games import Match, begin, solo
from battledeck.files.saves import Saved
from battledeck.rulesets import RULESETS
from tests.engine.campaign.random_play import mustered

CAMPAIGNS = RULESETS["campaign"]
BIG, HOOK = 0, 1
ANN, BO, CY = 0, 1, 2


def errand(seed=1):
    return begin(CAMPAIGNS, mustered(), seed)


def resumed(state):
    return Match(Saved(Game(CAMPAIGNS, History(Moment((), state))), solo(2, 0, 0), {}))


def company(game):
    return game.state.progress.company


def ship_of(game, place=BIG):
    return company(game).vessels[place].ship


def with_company(game, **changes):
    progress = replace(game.state.progress, company=replace(company(game), **changes))
    return resumed(replace(game.state, progress=progress))


def fought(game, *, won=True, changes=None, **more):
    """At the dock after the next chapter, which ended with these changes to its units, by id."""
    game.submit(0, Launch())
    battle = game.state.battle
    inner = battle.state.inner
    on_foot = hasattr(inner, "scene")
    field, key = (inner.scene, "fighters") if on_foot else (inner, "ships")
    units = getattr(field, key)
    for id, change in (changes or {}).items():
        units = put(units, id, replace(units[id], **change))
    field = replace(
        field, outcome=Outcome((0 if won else 1,), "So it went."), **{key: units}, **more
    )
    inner = replace(inner, scene=field) if on_foot else field
    over = replace(battle, state=replace(battle.state, inner=inner))
    game = resumed(replace(game.state, battle=over))
    game.submit(0, Leave())
    return game


def news(game):
    return [(item.topic, item.subject) for item in game.state.progress.log[-1].news]


def with_module(ship, place, **changes):
    return put(ship.modules, place, replace(ship.modules[place], **changes))
