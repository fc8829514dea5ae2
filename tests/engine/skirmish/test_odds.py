"""Exact odds, against a model written from the rulebook alone and against real attacks."""

from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d6, d10

from battledeck.core.ruleset import Record
from battledeck.skirmish import Use, abilities
from battledeck.skirmish import events as ev
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.odds import attack_odds, chance_to_pass
from battledeck.skirmish.state import Skirmish
from tests.engine.skirmish.builders import BOOK, EAST, RULESET, WEST, at, foe, only, scene

DAMAGE = (1, 0.75, 1, 1, 1, 1, 1, 1, 1, 1)
PAIN = (1.5, 0.75, 1, 1, 1, 1.25, 2, 1, 1, 1)
LIMBS, VEST = (3, 4, 8, 9), (1, 2, 5)
SHOT = BOOK.equipment["rifle"].attack


class Case(NamedTuple):
    skill: int = 2
    reflexes: int = 2
    cover: bool = False
    behind: bool = False
    vest: bool = False
    gritty: bool = False
    stress: int = 50
    advantages: int = 0
    theirs: int = 0
    ours: int = 0
    """Disadvantages."""


def staged(case):
    shooter = at((0, 0), "rifle", changes={"rca": case.skill - 2}, disadvantages=case.ours)
    target = foe(
        (4, 0),
        *["vest"] * case.vest,
        facing=EAST if case.behind else WEST,
        changes={"ref": case.reflexes - 2},
        stress_lost=50 - case.stress,
        advantages=case.advantages,
        disadvantages=case.theirs,
    )
    return scene(shooter, target, rows=("....=" if case.cover else ".....",), gritty=case.gritty)


def odds_of(case):
    pair = staged(case)
    return attack_odds(exchange(pair, *pair.fighters, SHOT))


def model(case):
    """The Stress lost, the Injury, and whether it falls, for a shot of 14 at an average body."""

    def after(damage, location):
        damage = max(0, damage + 5 * case.theirs - 5 * case.ours)
        if case.vest and location in VEST:
            damage = 0 if damage <= 15 else damage if damage > 20 else damage // 2
        damage = int(damage * DAMAGE[location])
        stress = 0 if case.gritty else min(damage, case.stress)
        injury = max(0, damage - stress - 5 * case.advantages)
        falls = (injury >= 20 and location not in LIMBS) or injury * PAIN[location] >= 50
        return stress, injury, falls

    def result(margin):
        if margin < 0:
            return 0, 0, False
        locations = (d6 if case.cover else d10) - 1
        return Die([14 + margin @ d6]).map(lambda n: locations.map(lambda at: after(n, at)))

    margin = d10 + 2 * case.skill - 3 * case.cover + 2 * case.behind - (d10 + 2 * case.reflexes)
    return margin.probability(">=", 0), margin.map(result)


flags, tokens = st.booleans(), st.integers(0, 3)
skills = st.integers(0, 4)
cases = st.builds(Case, skills, skills, *[flags] * 4, st.integers(0, 50), tokens, tokens, tokens)


@settings(max_examples=15)
@given(cases)
def test_the_odds_equal_the_models(case):
    odds, (hit, outcomes) = odds_of(case), model(case)
    losses = outcomes.map(lambda outcome: outcome[0] + outcome[1], star=False)
    expected = {loss: float(losses.probability(loss)) for loss in losses.outcomes()}
    assert {loss: p for loss, p in odds.pmf.items() if p > 1e-15} == pytest.approx(
        {loss: p for loss, p in expected.items() if p > 1e-15}
    )
    stress, injury, falls = (outcomes.marginals[n] for n in range(3))
    figures = hit, stress.mean(), injury.mean(), injury.probability(">", 0), falls.mean()
    assert (odds.hit, odds.stress, odds.injury, odds.injures, odds.fells) == pytest.approx(
        tuple(map(float, figures))
    )


def sampled(first, command, kind, count=1000):
    for seed in range(count):
        RULESET.execute(record := Record(Skirmish(first, seed), RULESET.apply), 0, command)
        yield only(kind, record.events)


@pytest.mark.parametrize(
    "case", [Case(3, cover=True, vest=True, stress=12, theirs=1), Case(gritty=True, advantages=1)]
)
def test_real_attacks_agree_with_the_odds(case):
    odds, shots = (
        odds_of(case),
        list(sampled(staged(case), Use(0, "shoot", ((4, 0),)), ev.Attacked)),
    )
    blows = [shot.blow for shot in shots if shot.blow]
    assert len(blows) / len(shots) == pytest.approx(odds.hit, abs=0.045)
    assert sum(b.stress + b.injury for b in blows) / len(shots) == pytest.approx(odds.mean, abs=1.5)
    felled = sum(blow.fate != "standing" for blow in blows)
    assert felled / len(shots) == pytest.approx(odds.fells, abs=0.04)
    assert {blow.location for blow in blows} == set(range(6 if case.cover else 10))


def test_the_chance_of_panic_and_of_a_transformation():
    pair = scene(at((0, 0)), foe((4, 0), stress_lost=39))
    dread, hex = (
        exchange(pair, *pair.fighters, BOOK.abilities[a].attack) for a in ("dread", "hex")
    )
    # It has 11 Stress, so a hit of 10 needs a margin.
    assert attack_odds(dread).panics == pytest.approx(0.45)
    assert attack_odds(hex)[:2] == (pytest.approx(0.55), {0: 1})


def test_the_chance_to_pass_a_test_agrees_with_real_ones():
    pair = scene(at((0, 0), changes={"cca": 1}), foe((1, 0)))
    unopposed, feint = abilities.Test("cca"), BOOK.abilities["feint"].test
    assert chance_to_pass(pair, pair.fighters[0], unopposed, None) == pytest.approx(0.7)
    assert chance_to_pass(pair, pair.fighters[0], feint, pair.fighters[0]) == pytest.approx(0.7)
    assert chance_to_pass(pair, pair.fighters[0], feint, pair.fighters[1]) == pytest.approx(0.72)
    passed = sum(test.passed for test in sampled(pair, Use(0, "feint", ((1, 0),)), ev.Tested, 500))
    assert passed / 500 == pytest.approx(0.72, abs=0.05)
