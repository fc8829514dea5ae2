"""Random careers, crowded and oddly tuned, in which some things must hold after every step."""

from collections import Counter
from random import Random

import pytest

from battledeck.voyage import events as ev
from battledeck.voyage.forecast import forecast
from tests.engine.voyage import random_play
from tests.engine.voyage import staging as s
from tests.engine.voyage.staging import VOYAGES

TUNINGS = {
    "usual": {"": {"truce": 0, "battle_rounds": 3}},
    "fleeting": {
        "": {"truce": 0, "battle_rounds": 1, "credits_a_point": 1},
        "space": {"lapse": 1, "hidden": 100, "wormholes": 100, "stride": 1, "beacons": 1},
        "mining": {"secret_lasts": 1, "exhaustion": 1, "difficulty": (0, 0, 0), "deposit": 1},
        "trade": {"history": 1, "lots_ahead": 1, "rungs": 1, "reserve": 0, "scrap": 0},
        "crew": {"season": 1, "window": 1, "sites": 100, "months": 400, "escort": ()},
        "ships": {"hold": 1, "jury_rig": 1},
    },
    "lavish": {
        "": {"truce": 1, "battle_rounds": 2, "turn_ticks": 10_000},
        "mining": {"common": 10_000, "rare": 10_000, "deposit": 10_000, "refined": 1000},
        "trade": {"ore": (10_000,) * 6, "lot": 10_000, "post_bias": 1000},
        "ships": {"hold": 10_000, "ore": 10_000, "credits": 10_000, "rads_kept": 100},
    },
}


def crowded(tuning, seed):
    """Four ships at one star, armed to take each other's modules."""
    state = s.career(4, seed, skill_tree=True)
    for section, figures in TUNINGS[tuning].items():
        state = s.tuned(state, section, **figures)
    state = s.moved(state, s.neighbour(state, reach=6), *range(4))
    for seat in range(4):
        state = s.with_parts(state, seat, ("commando", 3 + seat), ("sensor", 2), ("warp", 2))
        state = s.with_parts(state, seat, "beam", spare=True)
    return state


def owned(world):
    """The modules' ids, each ore and the credits, of captains and posts together."""
    parts = (part for each in world.captains for part in (*each.parts, *each.spares))
    goods = Counter((part.id, part.type, part.tech) for part in parts)
    for captain in world.captains:
        goods.update({**captain.ore, "credits": captain.credits})
    for post in world.posts:
        goods.update({post.ore: post.stock, "credits": post.takings})
    return goods


def check_conserved(before, event, after):
    was, now = owned(before.world), owned(after.world)
    made, lost = now - was, was - now
    if isinstance(event, ev.Fought):  # Upkeep burns ore, and a vital module is rigged anew.
        assert all(isinstance(each, str) and each != "credits" for each in lost)
        assert all(id >= before.world.serial and tech == 1 for id, _, tech in made)
    elif not isinstance(event, ev.Auctioned) or event.lot.seller is not None:
        assert not (made or lost)


def check_imagined(state, seat, random):
    view = VOYAGES.view(state, seat)
    if view.ruleset == VOYAGES.name and not state.battle:
        VOYAGES.verify(imagined := VOYAGES.imagine(view, random.randrange(99)), imagined)
        assert VOYAGES.view(imagined, seat) == view


def play(state, random, turns):
    """Yields the record of each step."""
    while state.world.turn <= turns:
        seat = random.choice(VOYAGES.status(state).to_act)
        view = VOYAGES.view(state, seat)
        if view.ruleset in random_play.GUESTS:
            commands = random_play.GUESTS[view.ruleset].commands(view, random)
        elif state.world.fight:
            commands = random_play.commands(view, random)
        else:
            commands = [random_play.orders(view, random)]
            forecast(view, *commands)
        yield state, (record := s.submit(state, *((seat, each) for each in commands)))
        state = record.state


def check_career(tuning, seed, turns):
    random, kinds = Random(seed), Counter()
    for state, record in play(crowded(tuning, seed), random, turns):
        for event in record.events:
            before, state = state, VOYAGES.apply(state, event)
            if isinstance(event, ev.Traded | ev.Auctioned | ev.Refitted | ev.Fought):
                check_conserved(before, event, state)
        kinds.update(found := set(map(type, record.events)))
        if found & {ev.TurnEnded, ev.Challenged, ev.Engaged}:
            VOYAGES.verify(s.reloaded(state), tuple(record.events))
            check_imagined(state, random.randrange(4), random)
    return kinds


@pytest.mark.parametrize("tuning", TUNINGS)
def test_goods_are_conserved_and_every_state_can_be_saved_and_imagined(tuning):
    kinds = check_career(tuning, 1, 6)
    assert kinds[ev.Fought] and kinds[ev.Arrived]
