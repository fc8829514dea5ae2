from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.fleet.apply import apply
from battledeck.fleet.attack import salvos, strike
from battledeck.fleet.design import Shield
from battledeck.fleet.odds import volley_odds
from battledeck.fleet.officers import Officers
from battledeck.fleet.ship import Layer
from battledeck.fleet.targeting import line_of_fire
from tests.engine.fleet.builders import MODULES, battle, gunship, mount, primed, ship
from tests.engine.fleet.oracle import oracle

HERE = (2, 5)


def mounts(role, least):
    types = [id for id, module in MODULES.items() if module.role == role]
    return st.lists(
        st.builds(mount, st.sampled_from(types), st.integers(1, 3)), min_size=least, max_size=3
    )


@st.composite
def engagements(draw):
    weapons, defences = draw(mounts("weapon", 1)), draw(mounts("defence", 0))
    attacker = ship(0, HERE, *weapons, officers=Officers(draw(st.integers(1, 3))))
    target = ship(
        1,
        (2 + draw(st.sampled_from([5, 2, 8])), 5),
        *defences,
        hull=draw(st.integers(1, 12)),
        ecm=draw(st.integers(0, 2)),
        deflector=draw(st.integers(3, 7)),
        shield=Shield(2, draw(st.integers(0, 2))),
    )
    if target.layers_left("aft"):
        target = replace(target, shields=(Layer(0, draw(st.integers(0, 2))),) * 4)
    ships = primed(attacker, *range(len(weapons))), primed(target, *range(len(defences)))
    return battle(*ships).state


def volley_of(state):
    attacker, target = state.ships
    line = line_of_fire(state.setup, attacker.pose, target.cell)
    return salvos(state.setup.tuning, attacker, target, line)


def odds_of(state):
    return volley_odds(volley_of(state), state.ships[1], "aft")


@settings(max_examples=30)
@given(engagements())
def test_odds_agree_with_icepool(state):
    odds, expected = odds_of(state), oracle(volley_of(state), state.ships[1], "aft")
    chances = [float(expected.probability(n)) for n in range(len(odds.pmf))]
    assert list(odds.pmf) == pytest.approx(chances, abs=1e-9)
    assert odds.pmf.sum() == pytest.approx(1)
    assert odds.mean == pytest.approx(float(expected.mean()), abs=1e-9)
    assert odds.kill == pytest.approx(
        float(expected.probability(">=", state.ships[1].boxes)), abs=1e-9
    )


@settings(max_examples=20)
@given(engagements())
def test_odds_agree_with_the_real_attack(opening):
    samples, volley, dice, counts = 1000, volley_of(opening), Dice(1), Counter()
    for _ in range(samples):
        state, through = opening, 0
        for salvo in volley:
            hit = strike(0, *state.ships, "aft", salvo, dice)
            state, through = apply(state, hit), through + hit.through
        counts[through] += 1
    pmf = odds_of(opening).pmf
    assert all(pmf[damage] > 0 for damage in counts)
    sampled = np.cumsum([counts[damage] / samples for damage in range(len(pmf))])
    # Honest samples stray this far less than once in 5,000 tries.
    assert np.abs(sampled - np.cumsum(pmf)).max() < 0.07


def test_the_summary_of_a_certain_volley():
    target = primed(ship(1, (7, 5), mount("screen"), shield=Shield(2, 1), hull=5), 0)
    odds = odds_of(battle(gunship(0, HERE, 10), target).state)
    assert (odds.mean, odds.kill, odds.stopped) == pytest.approx((5, 1, 5))
    assert odds.spread() == (5, 5)


def test_an_empty_volley_does_nothing():
    odds = volley_odds([], ship(1, HERE), "fore")
    assert (list(odds.pmf), odds.mean, odds.kill) == ([1], 0, 0)
