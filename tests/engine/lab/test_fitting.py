import pickle
from itertools import combinations

import pytest
from msgspec.structs import replace

from battledeck.fleet.design import Shield
from battledeck.fleet.points import exact_points
from battledeck.lab.fitting import refit, repriced
from battledeck.lab.rates import Rate
from tests.engine.fleet.builders import BEAM, CATALOGUE, IMPULSE, TUNING, design, mount

PRICING = TUNING.pricing
DESIGNS = [
    design(IMPULSE, BEAM, **figures)
    for size in (2, 4, 6, 8)
    for figures in ({"armour": 3 * size}, {"shield": Shield(size, 2)})
]
PAIRS = [([a], [b]) for a, b in combinations(range(len(DESIGNS)), 2)]


def prices(pricing, designs=DESIGNS):
    return [exact_points(each, repriced(CATALOGUE, pricing)) for each in designs]


def results(truth, battles, sides=PAIRS):
    """What battles would give on average, if these weights were exactly right."""
    points, found = prices(truth), []
    for ours, theirs in sides:
        odds = (sum(points[place] for place in ours) / sum(points[place] for place in theirs)) ** 5
        found.append((ours, theirs, Rate(battles * odds / (1 + odds), battles)))
    return found


def error(pricing, truth):
    ratios = [ours / true for ours, true in zip(prices(pricing), prices(truth), strict=True)]
    return max(ratios) / min(ratios) - 1


@pytest.mark.parametrize("shield", [0.6, 3.0])
def test_prices_move_to_what_the_battles_show(shield):
    truth = replace(PRICING, shield=shield)
    fitted = refit(CATALOGUE, DESIGNS, results(truth, 100))
    assert error(fitted, truth) < error(PRICING, truth) / 2


def test_fleets_count_every_ship_and_every_twin():
    truth = replace(PRICING, shield=3.0)
    sides = [([a, a], [b, c]) for a in range(8) for b, c in ((0, 6), (1, 7), (2, 4), (3, 5))]
    fitted = refit(CATALOGUE, DESIGNS, results(truth, 100, sides))
    assert error(fitted, truth) < error(PRICING, truth) / 2


def test_a_few_battles_move_a_weight_less_than_many():
    truth = replace(PRICING, shield=3.0)
    few, many = (refit(CATALOGUE, DESIGNS, results(truth, n, PAIRS[:7])) for n in (1, 100))
    assert PRICING.shield < few.shield < many.shield


def test_a_weight_that_no_design_uses_stays_and_so_does_the_total_price():
    fitted = refit(CATALOGUE, DESIGNS, results(replace(PRICING, shield=3.0), 100))
    assert (fitted.cloak, fitted.troops) == (PRICING.cloak, PRICING.troops)
    assert sum(prices(fitted)) == pytest.approx(sum(prices(PRICING)), rel=0.01)


@pytest.mark.parametrize("nothing", [[], [([0], [1], Rate())]])
def test_no_battles_change_nothing(nothing):
    assert refit(CATALOGUE, DESIGNS, nothing) == PRICING


def test_perverse_results_never_make_a_module_or_an_arc_lower_the_price():
    designs = [design(mount("beam", arcs=["fore"])), design(BEAM, mount("cloak", 6))]
    fitted = refit(CATALOGUE, designs, [([0], [1], Rate(100, 100))] * 50)
    assert 0 <= fitted.cloak < PRICING.cloak
    assert list(fitted.arcs) == sorted(fitted.arcs)


def test_a_fit_can_be_sent_to_another_process():
    job = (refit, CATALOGUE, DESIGNS, results(PRICING, 4))
    assert pickle.loads(pickle.dumps(job)) == job
